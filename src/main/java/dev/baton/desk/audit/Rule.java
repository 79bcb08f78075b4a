package dev.baton.desk.audit;

import dev.baton.core.Bilingual;
import dev.baton.order.OrderStatus;
import dev.baton.order.photo.Photos;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.ride.track.TrackTable;

/**
 * The audit's rules. Each is a single SQL statement, so it reads one snapshot and never reports a half-finished step.
 * It selects the order's number, if there is one, and a few details. {@link Audit} provides the tables {@code audited}
 * (the orders to check), {@code forward_message} (what the diagrams wait for at each status), {@code open_work} and
 * {@code clock}.
 */
public enum Rule {
    STATUS_IS_LAST_EVENT("订单状态与最后一个事件不符", "The status is not that of the last event", """
            select order_no, concat(status, ' / ', last.to_status) from audited
            left join lateral (select seq, to_status from order_event where order_no = audited.order_no order by seq desc limit 1) last on true
            where (status, event_count) is distinct from (last.to_status, last.seq)"""),

    ENGINE_WAITS_FOR_NEXT_STEP(
            "流程没有停在订单状态对应的位置", "The process is not at the step that the order's status calls for", """
            select order_no, concat(status, ' / ', message) from audited
            join forward_message awaited on (awaited.kind, place) = (audited.kind, coalesce(interim_wait, status))
            where 1 <> (select count(*) from %s engine where number = order_no and awaits = message and running)
            union
            select order_no, status from %s engine join orders on order_no = number where deadline_at is null
            union select order_no, status from audited
            where deadline_at is not null and (kind, coalesce(interim_wait, status)) not in (select kind, place from forward_message)
              and not exists (select from %s engine where number = order_no and running and (interim_wait is null or interim_wait in (element, regexp_replace(element, '[.](call|person)$', ''))))""".formatted(
                            EngineTables.AWAITED_MESSAGES, EngineTables.INSTANCES, EngineTables.TOKENS)),

    OPEN_WORK_HAS_A_PROCESS(
            "未结束的退款、费用、投诉、取消申请、入驻申请、提现、后续流程或小票没有流程实例",
            "An open refund, charge, complaint, request to cancel, application, withdrawal, follow-up or ticket has no process",
            """
            select order_no, business_key from open_work
            where business_key is distinct from order_no and not\s""" + EngineTables.has(EngineTables.INSTANCES, "business_key")),

    RATING_FITS_ORDER("评价与订单不符", "The rating does not fit its order", """
            select order_no, concat(status, ' ', audited.courier_id, ' / ', rating.courier_id) from audited join rating using (order_no)
            where status <> 'COMPLETED' or (audited.courier_id, audited.merchant_id) is distinct from (rating.courier_id, rating.merchant_id)"""),

    APPLICATION_WAS_DECIDED("申请已通过，却没有管理员的决定", "An application is approved without an admin's decision", """
            select null, application_no from application
            where status = 'APPROVED' and not exists (select from decision where subject = application_no and outcome = 'APPROVE')"""),

    ONE_COURIER("订单的接单记录或挂单与状态不符", "The live assignment or the listing does not fit the status", """
            select order_no, concat(status, ' ', audited.courier_id, ' / ', live.courier_id) from audited
            left join (select order_no, courier_id from assignment where parting is null) live using (order_no)
            left join listing using (order_no)
            where live.courier_id is distinct from case when status in %s then audited.courier_id end
               or (listing.stage is not null) <> (status in %s and interim_wait is null)""".formatted(
            OrderStatus.sqlList(OrderStatus::occupiesCourier), OrderStatus.sqlList(OrderStatus::awaitsCourier))),

    ONE_EARNING("收入与订单不符（应为 / 实为，分）", "The earning does not fit the order (due / booked, in fen)", """
            select order_no, concat(due, ' / ', entry.amount_fen, ' ', entry.to_account) from (
                select order_no, courier_id, case when status = 'COMPLETED' or kind = 'RIDE' and status = 'FAILED' and exists (
                          select from order_event where order_no = audited.order_no and type = 'PAY')
                      then nullif(greatest(0, coalesce(fee_fen - commission_fen + tip_fen,
                          amount_fen - greatest(0, amount_fen - extras_fen) * commission_bps / 10000 - (
                              select coalesce(sum(amount_fen), 0) from ledger_entry where order_no = audited.order_no and kind = 'SHARE'))), 0)
                      end as due
                from audited left join errand using (order_no) left join ride using (order_no)) earned
            left join (select order_no, amount_fen, to_account from ledger_entry where kind = 'EARNING') entry using (order_no)
            where entry.amount_fen is distinct from due or entry.to_account <> 'COURIER:' || courier_id"""),

    BOOKS_ADD_UP("账目与收款、退款不符（差额，分）", "The books differ from the payments and refunds (in fen)", """
            select order_no, concat(account, ' ', sum(fen)) from (
                select order_no, account, fen from audited join ledger_entry entry using (order_no),
                    lateral (values (to_account, entry.amount_fen), (from_account, -entry.amount_fen)) as side (account, fen)
                where account in ('HELD', 'REFUNDS_DUE', 'CASHIER', 'WECHAT') and entry.kind <> 'KEPT'
                union all
                select audited.order_no, account, fen from audited join payment on known_order_no = audited.order_no,
                    lateral (values (provider, payment.amount_fen),
                                    ('HELD', case when purpose = 'DUE' and deadline_at is not null or purpose = 'WAITING'
                    or purpose = 'WRONG_AMOUNT' and refunded_fen = 0
                                                  then -payment.amount_fen else 0 end)) as side (account, fen)
                union all
                select audited.order_no, 'HELD', refund.amount_fen
                from audited join payment on known_order_no = audited.order_no join refund using (transaction_id)
                where purpose = 'DUE' and liable_account is null and audited.deadline_at is not null
                  and exists (select from errand where errand.order_no = audited.order_no and goods_cost_fen < goods_fen + goods_added_fen)
                union all
                select audited.order_no, case when refund.status = 'SUCCEEDED' then provider else 'REFUNDS_DUE' end, -refund.amount_fen
                from audited join payment on known_order_no = audited.order_no join refund using (transaction_id)) lines
            group by order_no, account having sum(fen) <> 0"""),

    CHARGE_FITS_PAYMENT("费用的状态与收款或订单不符", "A charge does not fit its payment or its order", """
            select audited.order_no, concat(charge.charge_no, ' ', charge.status)
            from audited join charge using (order_no)
            left join payment on payment.charge_no = charge.charge_no and purpose = 'DUE'
            where payment.amount_fen is distinct from case when charge.status = 'PAID' then charge.amount_fen end
               or charge.status = 'DUE' and audited.deadline_at is null and (charge.kind, audited.status) not in (('GOODS', 'COMPLETED'), ('CANCEL_FEE', 'CANCELLED'))
               or charge.status = 'PAID' and not (offered and charge.kind = 'GOODS') and (audited.status = 'COMPLETED' or charge.kind = 'CANCEL_FEE') and not exists (
                   select from ledger_entry where kind in ('TIP', 'TOP_UP', 'CANCEL_FEE') and reference = charge.charge_no
                      and (kind = 'TOP_UP' or wallet = 'COURIER:' || audited.courier_id) and amount_fen = charge.amount_fen)"""),

    DELIVERY_HAS_PROOF("送达缺少订单要求的凭证", "A delivery lacks the proof that its terms ask for", """
            select order_no, terms ->> 'deliveryProof' from audited join errand using (order_no)
            where status in ('DELIVERED', 'COMPLETED') and terms ->> 'deliveryProof' <> 'NONE'
              and (proof is null or proof = 'CODE' and cardinality(wrong_codes) = 5)"""),

    SETTLED_AS_AGREED("结算不符合订单的条款", "An order was settled against its terms", """
            select order_no, 'riderMaySettle' from audited join errand using (order_no) join order_event using (order_no)
            where terms ->> 'riderMaySettle' = 'false' and order_event.type = 'SETTLE' and actor_role = 'COURIER'
            union
            select order_no, concat(entry.kind, ' ', wallet) from audited join errand using (order_no) join ledger_entry entry using (order_no)
            where entry.kind = 'CANCEL_FEE' and entry.amount_fen > least(fee_fen, coalesce((terms ->> 'cancelFeeFen')::bigint, 0))
               or entry.kind in ('EARNING', 'GOODS') and (terms ->> 'holdEarningsSeconds')::int > 0
                  and coalesce(held_until, '-infinity') < since + (terms ->> 'holdEarningsSeconds')::int * interval '1 second'
            union select order_no, concat(entry.kind, ' ', wallet) from audited join ride using (order_no) join ledger_entry entry using (order_no)
            where entry.kind = 'EARNING' and (terms ->> 'holdEarningsSeconds')::int > 0
              and coalesce(held_until, '-infinity') < since + (terms ->> 'holdEarningsSeconds')::int * interval '1 second'"""),

    FARE_ADDS_UP(
            "车费与明细不符，或未经调度员调整", "A fare differs from the sum of its lines, or was changed without a dispatcher", """
            select order_no, concat(amount_fen, ' / ', billed) from audited join ride using (order_no), lateral (
                select coalesce(sum((line ->> 'amountFen')::bigint), 0) as billed, bool_or(line ->> 'kind' = 'ADJUSTMENT') as changed
                from jsonb_array_elements(fare -> 'lines') line) lines
            where amount_fen <> billed
               or changed and not exists (select from order_event where order_no = audited.order_no and type = 'ADJUST_FARE')"""),

    // A late point can change a track's length, so the distance is checked only on rides without a track.
    DOUBTFUL_FARE_WAS_REVIEWED("可疑的车费未经核对", "A doubtful fare was not reviewed", """
            select order_no, concat(distance_meters, ' m, ', extras_fen) from audited join ride using (order_no)
            where not erased and exists (select from order_event where order_no = audited.order_no and type = 'FINISH' and to_status <> 'IN_REVIEW')
              and (extras_fen > nullif((terms ->> 'reviewExtrasAboveFen')::bigint, 0)
                or not exists (select from track where order_no = audited.order_no)
                   and distance_meters > nullif((terms ->> 'reviewAboveMeters')::int, 0) + 2 * 112000
                       * (point(pickup_lng, pickup_lat) <-> point(destination_lng, destination_lat)))"""),

    WAITING_FOLLOWS_ARRIVAL(
            "司机未到达却收了等候费或取消费", "Waiting or a cancellation was charged without the driver's arrival", """
            select order_no, status from audited join ride using (order_no)
            where arrived_at is null and fare -> 'lines' @> '[{"kind": "WAITING"}]'
            union select order_no, charge_no from audited join ride using (order_no) join charge using (order_no)
            where charge.kind = 'CANCEL_FEE' and (arrived_at is null or charge.amount_fen is distinct from (terms ->> 'cancelFeeFen')::bigint)"""),

    BOOKING_IS_DISPATCHED_IN_TIME("预约单到时仍未开始派单", "A booking is not dispatched before its time", """
            select order_no, appointment_at from audited join ride using (order_no), clock
            where status = 'BOOKED' and (appointment_at is null or appointment_at < greatest(deadline_at, long_ago))"""),

    WRITTEN_OFF_FARE_IS_OWED(
            "核销的车费与欠款记录不符",
            "A written-off fare counts as a debt although it is paid, or does not although it is unpaid",
            """
            select order_no, amount_fen from audited
            where kind = 'RIDE' and status = 'FAILED' and owed is distinct from (
                select bool_or(type = 'WRITE_OFF') and not bool_or(type in ('PAY', 'FORGIVE')) from order_event where order_no = audited.order_no)"""),

    TRACK_WITHIN_LIMITS(
            "轨迹点过多，或未随个人信息清除", "A ride has too many track points, or kept them after its erasure", """
            select order_no, points from audited join track using (order_no) where erased or points > %s""".formatted(
                            TrackTable.MAX_FOR_A_RIDE)),

    MERCHANT_ACCEPTED_FIRST("商家未接单，订单却已出票或派出", "An order was printed or assigned before its merchant accepted it", """
            select order_no, status from audited join errand using (order_no)
            where accept_within_seconds > 0 and merchant_accepted_at is null
              and (exists (select from ticket where baton_order_no = audited.order_no)
                or exists (select from assignment where order_no = audited.order_no))"""),

    MERCHANT_GETS_THE_GOODS(
            "商家的货款与订单不符（应为 / 实为，分）",
            "A merchant's goods less commission do not fit the order (due / booked, in fen)",
            """
            select audited.order_no, concat(coalesce(goods_cost_fen, goods_fen) - goods_commission_fen, ' / ', entry.amount_fen) from audited join errand using (order_no)
            left join ledger_entry entry on entry.kind = 'GOODS' and reference = audited.order_no and wallet = 'MERCHANT:' || merchant_id
            where merchant_id is not null and status = 'COMPLETED' and coalesce(entry.amount_fen, 0) <> coalesce(goods_cost_fen, goods_fen) - goods_commission_fen"""),

    SURCHARGES_ARE_IN_THE_FEE(
            "加价超过了跑腿费（加价 / 跑腿费，分）", "The surcharges are not part of the fee (surcharges / fee, in fen)", """
            select order_no, concat(added, ' / ', fee_fen) from audited join errand using (order_no), lateral (
                select sum("amountFen") as added, min("amountFen") as least from jsonb_to_recordset(surcharges) as line ("amountFen" bigint)) lines
            where added > fee_fen or least <= 0"""),

    EXTERNAL_TASK_ENDS_AT_A_PERSON(
            "外部任务没有转给人工的时限", "An external task has no time after which a person is asked", """
            select coalesce(follow_up.order_no, number), topic from %s task left join follow_up on follow_up_no = number
            where not exists (select from %s job where job.number = task.number and timer and configuration like '%%.late%%')""".formatted(
                            EngineTables.EXTERNAL_TASKS, EngineTables.JOBS)),

    FOLLOW_UP_HAS_ITS_EVENT(
            "后续流程没有对应的订单事件", "A follow-up is running without the order event that should have started it", """
            select order_no, follow_up_no from audited join follow_up using (order_no) where event_seq > event_count"""),

    GOODS_ARE_THE_ITEMS(
            "外卖订单的货款与菜品不符（货款 / 菜品合计，分）", "A takeaway order's goods differ from its items (goods / items, in fen)", """
            select order_no, concat(coalesce(goods_cost_fen, goods_fen), ' / ', ordered - refunded) from audited join errand using (order_no), lateral (
                select sum("priceFen" * quantity) as ordered, sum("priceFen" * coalesce(refunded, 0)) as refunded
                from jsonb_to_recordset(items) as item ("priceFen" bigint, quantity int, refunded int)) lines
            where merchant_id is not null and (goods_fen, coalesce(goods_cost_fen, goods_fen)) <> (ordered, ordered - refunded)"""),

    PORTIONS_FIT_ORDER("订单的菜品或价格与扣减的库存不符", "An order's dishes or prices differ from the portions that it holds", """
            select order_no, concat('items[', line, ']') from audited join errand using (order_no), lateral (
                select line from (
                    select (number - 1)::int as line, item ->> 'dishId' as dish_id, (item ->> 'quantity')::int as quantity, (item ->> 'priceFen')::bigint
                        - (select coalesce(sum((option ->> 'priceFen')::bigint), 0) from jsonb_array_elements(item -> 'options') option) as price_fen
                    from jsonb_array_elements(items) with ordinality as listed (item, number)
                    where item ->> 'dishId' is not null and status <> 'CANCELLED') ordered
                full join (select * from portion where order_no = audited.order_no) held using (line)
                where (ordered.dish_id, ordered.quantity, ordered.price_fen) is distinct from (held.dish_id, held.quantity, held.price_fen)) differing
            where audited.merchant_id is not null"""),

    // Portions that were taken while the dish had no limit are left out: they took no lock, so their order is not
    // certain.
    DISH_IS_NOT_OVERSOLD("菜品卖出的份数超过了当日库存", "More of a dish was sold than its stock for the day", """
            select order_no, concat(dish_id, ' ', sold, ' / ', daily_stock) from (
                select *, sum(quantity) over (partition by merchant_id, business_day, dish_id order by position) as sold from portion
                where daily_stock is not null and business_day >= (select min(created_at)::date - 1 from audited)) taken
            where sold > daily_stock"""),

    DAY_NUMBERS_RUN_ON("商家的当日流水号有跳号或重号", "A merchant's order numbers for one day skip or repeat a number", """
            select order_no, concat(business_day, ' #', day_no) from (
                select order_no, business_day, day_no, rank() over (partition by merchant_id, business_day order by day_no, order_no) as due
                from errand join orders using (order_no)
                where day_no is not null and business_day >= (select min(created_at)::date - 1 from audited)) numbered
            where day_no <> due"""),

    CANCELLED_TICKET_HAS_A_SLIP(
            "已取消订单的小票缺少取消单，或取消单多余",
            "A cancelled order has no cancellation slip, or a slip belongs to an order that is not cancelled",
            """
            select order_no, task.printer_id from (select order_no, status, since from audited) ended
            join (select id, baton_order_no from ticket) ticket on baton_order_no = order_no join print_task task on ticket_id = ticket.id
            join printer on (printer.merchant_id, printer.id) = (task.merchant_id, task.printer_id)
            where case when kind = 'CANCELLATION' then ended.status not in ('CANCELLED', 'FAILED')
                else ended.status = 'CANCELLED' and cancel_slips_since < since and task.status in ('CONFIRMED', 'UNKNOWN') and sent_at is not null
                    and not exists (select from print_task where ticket_id = ticket.id and printer_id = task.printer_id and kind = 'CANCELLATION') end"""),

    TICKET_WAITS_FOR_ITS_TIME("预约单的小票提前打印了", "A booked order's ticket was sent before its time", """
            select baton_order_no, task.id from audited join ticket on baton_order_no = audited.order_no
            join print_task task on ticket_id = ticket.id where sent_at < due_at"""),

    COMPLAINT_HOLDS_EARNINGS(
            "投诉与收入的冻结不符", "Earnings are held without an open complaint, or are not held during one", """
            select order_no, coalesce(complaint_no, '-')
            from (select * from complaint where status = 'OPEN') open full join disputed_order held using (order_no)
            where open.order_no is null or held.order_no is null"""),

    LIABILITY_OF_A_PARTY("承担方与订单无关", "Someone bears a liability for an order that was never theirs", """
            select order_no, wallet from audited join ledger_entry entry using (order_no)
            where entry.kind = 'LIABILITY' and wallet is not null and wallet is distinct from 'MERCHANT:' || merchant_id
              and not exists (select from assignment where order_no = audited.order_no and 'COURIER:' || courier_id = wallet)"""),

    GRANTS_ARE_ON_RECORD(
            "额外支出与记录不符（账目 / 记录，分）",
            "What was paid out beyond the order's money is not on record (booked / granted, in fen)",
            """
            select order_no, concat(booked, ' / ', granted) from audited,
                lateral (select sum(amount_fen) as booked from ledger_entry where order_no = audited.order_no and kind = 'LIABILITY') entries,
                lateral (select sum(amount_fen) as granted from money_grant where order_no = audited.order_no) grants
            where booked is distinct from granted"""),

    GRANTS_WITHIN_LIMITS("额外支出超过了当时的限额", "A grant exceeded the limits that applied when it was made", """
            select order_no, grantor from audited join money_grant made using (order_no)
            where order_limit_fen < (select sum(amount_fen) from money_grant where order_no = made.order_no and id <= made.id)
                or daily_limit_fen < (select sum(amount_fen) from money_grant
                    where grantor = made.grantor and id <= made.id and at > made.at - interval '24 hours')"""),

    ADJUSTMENTS_HAVE_A_NAME("钱包的调账与员工记录不符", "A wallet's adjustments differ from the staff's log", """
            select null, wallet
            from (select wallet, sum(case when to_account = wallet then amount_fen else -amount_fen end) as booked
                  from ledger_entry where kind = 'ADJUSTMENT' group by wallet) entries
            full join (select subject as wallet, sum(amount_fen) as logged from staff_action where kind = 'ADJUSTMENT' group by subject) log using (wallet)
            where booked is distinct from logged"""),

    // A withdrawal that was returned to its wallet at any time may not have counted, so it is left out.
    WITHDRAWAL_WAS_REVIEWED("须审批的提现未经审批即已发起", "A withdrawal that needed an admin was sent without one", """
            select null, concat(wallet, ' ', withdrawal_no) from withdrawal sent
            where deadline_at is not null and created_at >= (select min(created_at) from audited)
                and not exists (select from decision where subject = withdrawal_no and outcome = 'APPROVE')
                and (review_cause is not null or review_above_fen < (
                    select sum(amount_fen) from withdrawal
                    where wallet = sent.wallet and position <= sent.position and created_at > sent.created_at - interval '24 hours'
                        and not exists (select from ledger_entry where kind = 'WITHDRAWAL_RETURNED' and reference = withdrawal_no)))"""),

    CANCEL_REQUEST_FITS_ORDER("取消申请的状态与订单不符", "A request to cancel does not fit its order", """
            select order_no, concat(cancel_status, ' / ', status) from audited join errand using (order_no)
            where cancel_status = 'OPEN' and status not in ('PAID', 'ACCEPTED') or cancel_status = 'GRANTED' and status <> 'CANCELLED'"""),

    // Orders that ended before migration 20 have no paid_at, and are left out.
    STARTED_MEAL_IS_PAID(
            "商家已备餐，却未经同意被取消且没有货款", "A started meal was cancelled without its merchant's consent or payment", """
            select order_no, actor_role from audited join errand using (order_no) join order_event cancel using (order_no)
            where cancel.type = 'CANCEL' and actor_role in ('CUSTOMER', 'SYSTEM') and paid_at is not null and coalesce(goods_cost_fen, goods_fen) > goods_commission_fen
                and (coalesce(merchant_accepted_at, ready_at) is not null or accept_within_seconds = 0 and cancel.at > paid_at + interval '2 minutes')
                and not exists (select from ledger_entry where order_no = audited.order_no and kind = 'SHARE')
                and not exists (select from complaint where order_no = audited.order_no and filed_by = 'MERCHANT')"""),

    // Orders from before migration 20 had no such limit.
    GOODS_WITHIN_BUDGET("商品实付远超顾客的预付", "Goods were bought far above what the customer had paid", """
            select order_no, concat(goods_cost_fen, ' / ', budget) from audited join errand using (order_no),
                lateral (select goods_fen + goods_added_fen as budget) paid
            where goods_cost_fen - budget > greatest(2000, budget / 2.0)
                and created_at > (select installed_on at time zone 'UTC' from flyway_schema_history where version = '20')"""),

    // An order whose transaction began just before the block may still commit.
    BLOCKED_CUSTOMER_ORDERS_NOTHING("被暂停的顾客下了单", "A blocked customer has placed an order", """
            select order_no, customer_id from audited join customer on customer.id = customer_id
            where blocked and created_at > changed_at + interval '1 minute'"""),

    PHOTOS_WITHIN_LIMITS(
            "有人为一个订单添加了过多照片，或照片未随个人信息清除",
            "Someone has added too many photos to an order, or it kept them after its erasure",
            """
            select order_no, count(*) from audited join photo using (order_no)
            group by order_no, erased, taken_by having count(*) > case when erased then 0 else %s end""".formatted(Photos.MAX_FOR_EACH_PERSON)),

    WALLETS_ADD_UP("钱包与流水或提现不符", "A wallet differs from its entries or its withdrawals", """
            select null, account from wallet
            full join (select wallet as account, sum(case when to_account = wallet then amount_fen else -amount_fen end) as fen
                       from ledger_entry where wallet is not null group by wallet) entries using (account)
            full join (select wallet as account, sum(amount_fen) as fen from withdrawal
                       where status not in ('SUCCEEDED', 'FAILED') group by wallet) open using (account)
            where (available_fen, reserved_fen) is distinct from (coalesce(entries.fen, 0), coalesce(open.fen, 0))"""),

    NO_STUCK_LETTER("消息超过 5 分钟未发出", "An outbox message has not left for 5 minutes", """
            select order_no, concat(type, ' ', outbox.id) from outbox left join orders on order_no = subject, clock
            where state = 'PENDING' and case when channel = 'bus' and attempts > 1 then outbox.created_at else due_at end < long_ago"""),

    NO_STUCK_CLAIM("抢单超过 5 分钟没有结果", "A claim has had no result for 5 minutes", """
            select order_no, id from claim, clock where status = 'PENDING' and made_at < long_ago"""),

    NO_STUCK_DEADLINE(
            "时限已过 5 分钟仍未处理", "A deadline passed 5 minutes ago and nothing happened", """
            select order_no, concat(process, ' ', number) from %s job left join orders on order_no = number, clock
            where retries > 0 and due < long_ago""".formatted(EngineTables.JOBS)),

    // A timer that waits for a retry may be due after its deadline, but at most five minutes from now.
    // The timer that asks about an untaken order is no deadline, and neither is one at an interim wait.
    TIMER_KEEPS_DEADLINE("定时器晚于它的时限", "A timer is set later than its deadline", """
            select order_no, concat(number, ' ', due) from %s job, clock, lateral (
                select order_no, deadline_at from orders where order_no = number and interim_wait is null
                union all select order_no, deadline_at from refund join payment using (transaction_id) where refund_no = number
                union all select order_no, deadline_at from charge where charge_no = number
                union all select null, deadline_at from withdrawal where withdrawal_no = number
                union all select null, deadline_at from print_task where id = number and interim_wait is null) owner
            where timer and configuration not like 'Event_Untaken%%' and due > greatest(deadline_at, soon)""".formatted(EngineTables.JOBS)),

    SHIPMENT_IS_REPORTED("微信支付已超过 48 小时，仍未上报发货", "A WeChat payment has not been reported as shipped in 48 hours", """
            select order_no, transaction_id from shipping_report join payment using (transaction_id), clock
            where state in ('NEW', 'DUE', 'REFUSED') and coalesce(promised_for, paid_at + interval '48 hours') < long_ago
                and not exists (select from refunded_there where transaction_id = payment.transaction_id and done_fen + pending_fen = amount_fen)"""),

    NO_STUCK_KEPT_MESSAGE(
            "款项或回执已保留 5 分钟仍未生效", "A payment or a provider's result has waited 5 minutes to be applied", """
            select order_no, concat(type, ' ', business_key) from kept_message
            left join orders on order_no = business_key, clock
            where kept_at < long_ago and (order_no is null or interim_wait is null and since < long_ago or diagram is null)""");

    final Bilingual broken;
    final String query;

    Rule(String zh, String en, String query) {
        this.broken = new Bilingual(zh, en);
        this.query = query;
    }
}
