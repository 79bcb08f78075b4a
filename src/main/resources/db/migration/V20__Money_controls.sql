-- Grants
create table money_grant (
    id              bigint generated always as identity primary key,
    order_no        text not null references orders,
    -- Whose daily limit it counts against: a member of staff, or the merchant whom Baton paid by itself.
    grantor         text not null,
    amount_fen      bigint not null check (amount_fen > 0),
    -- The limits at the time, for the audit.
    order_limit_fen bigint,
    daily_limit_fen bigint,
    at              timestamptz not null
);
create index on money_grant (order_no);
create index on money_grant (grantor, at);

insert into money_grant (order_no, grantor, amount_fen, at)
select order_no, 'UNKNOWN', amount_fen, at from ledger_entry where kind = 'LIABILITY' order by id;

create trigger append_only before update or delete or truncate on money_grant
    for each statement execute function refuse_change();

create table referral (
    task_id     text primary key,
    referred_by text not null,
    outcome     text not null,
    reason      text not null,
    details     text not null,
    at          timestamptz not null
);

-- Withdrawals
alter table withdrawal
    add review_cause     text check (review_cause in ('DAILY_TOTAL', 'OWNER_BARRED')),
    -- The limit at the time, for the audit.
    add review_above_fen bigint;
update withdrawal set review_cause = 'DAILY_TOTAL' where status = 'IN_REVIEW';

-- Purchases
-- An offered charge is the customer's own idea, and so no debt.
alter table charge add offered boolean not null default false;
update charge set offered = true where kind = 'TIP';
drop index one_goods_charge;
create unique index one_goods_charge on charge (order_no) where kind = 'GOODS' and not offered;
create index charges_owed on charge (order_no) where status = 'DUE' and not offered;

alter table errand
    add goods_added_fen bigint not null default 0 check (goods_added_fen >= 0),
    -- The price that the rider reported last, if it was over the budget.
    add goods_asked_fen bigint;

alter table listing add purchase boolean not null default false;
update listing set purchase = true from errand join orders using (order_no)
where errand.order_no = listing.order_no and merchant_id is null and (type = 'BUY' or goods_fen > 0);

create index dropped_assignments on assignment (courier_id, ended_at) where parting = 'GAVE_BACK' or missed_deadline is not null;

-- Requests to cancel
alter table errand
    -- Set for a takeaway order only.
    add paid_at         timestamptz,
    add cancel_no       text,
    add cancel_status   text check (cancel_status in ('OPEN', 'GRANTED', 'DECLINED', 'LAPSED')),
    add cancel_asked_at timestamptz,
    add constraint whole_cancel_request check (num_nulls(cancel_no, cancel_status, cancel_asked_at) in (0, 3));
create unique index cancel_request_no on errand (cancel_no) where cancel_no is not null;
create index open_cancel_requests on errand (cancel_no) where cancel_status = 'OPEN';

update errand set paid_at = event.at from orders join order_event event using (order_no)
where orders.order_no = errand.order_no and merchant_id is not null and deadline_at is not null and event.type = 'PAY';

create or replace function campus_of(sought text) returns text language plpgsql stable as $$
declare
    campus text;
begin
    select campus_id into campus from orders join errand using (order_no) where upper(orders.order_no) = upper(sought);
    if found then
        return campus;
    end if;
    sought := coalesce(
        (select business_key_ from act_ru_task task join act_ru_execution instance on instance.id_ = task.proc_inst_id_
         where task.id_ = sought),
        (select subject from decision where task_id = sought),
        sought);
    return coalesce(
        (select campus_id from errand where order_no = coalesce(
            (select baton_order_no from print_task task join ticket on ticket.id = ticket_id where task.id = sought),
            (select known_order_no from payment where review_no = sought or transaction_id = sought limit 1),
            (select known_order_no from refund join payment using (transaction_id) where refund_no = sought),
            (select order_no from charge where charge_no = sought),
            (select order_no from complaint where complaint_no = sought),
            (select order_no from stray_parcel where case_no = sought),
            (select order_no from errand where cancel_no = sought),
            (select order_no from claim where id = sought),
            sought)),
        (select campus_id from withdrawal join courier on courier.id = substr(wallet, 9)
         where withdrawal_no = sought and wallet like 'COURIER:%'));
end
$$;

-- Complaints
alter table complaint add filed_by text not null default 'CUSTOMER' check (filed_by in ('CUSTOMER', 'MERCHANT'));
drop index one_open_complaint;
create unique index one_open_complaint on complaint (order_no, filed_by) where status = 'OPEN';

-- Proof of delivery
alter table photo add after_pickup boolean not null default false, add shorter_side int;
update photo set after_pickup = true from order_event event
where event.order_no = photo.order_no and event.type = 'PICKUP' and event.at <= photo.at;

-- What customers owe. A cancellation fee is no debt while its customer's complaint is open.
create view debt as
select order_no, customer_id, 'FARE' as kind from orders where kind = 'RIDE' and (status = 'AWAIT_PAYMENT' or owed)
union all
select order_no, customer_id, charge.kind from charge join orders using (order_no)
where charge.status = 'DUE' and not offered and (charge.kind = 'GOODS' or not exists (
    select from complaint where order_no = charge.order_no and filed_by = 'CUSTOMER' and status = 'OPEN'));
