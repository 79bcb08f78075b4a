package dev.baton.grab.claim;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.grab.AssignmentRules;
import dev.baton.grab.Eligibility;
import dev.baton.grab.PoolChanges;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.command.RefusalLog;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.BackgroundJob;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/**
 * Refuses the losers of a race with one read and no transaction. There can be many, so their refusal log entries and
 * pushes are written in one batch a moment later. If the node dies first, only that batch is lost.
 */
@Repository
class ClaimLosses {

    private record Loss(OrderNo orderNo, OrderStatus status, Caller courier, Instant at, Refusal refusal) {}

    private final Queue<Loss> unwritten = new ConcurrentLinkedQueue<>();

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final RefusalLog refusals;
    private final PoolChanges poolChanges;
    private final Clock clock;

    ClaimLosses(Jdbc jdbc, Transactions transactions, RefusalLog refusals, PoolChanges poolChanges, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.refusals = refusals;
        this.poolChanges = poolChanges;
        this.clock = clock;
    }

    static Refusal beingTaken() {
        return Code.BEING_TAKEN.because("有人正在抢该订单，请稍后再试", "Someone is taking this order; try again in a moment");
    }

    /**
     * Leaves three cases to the full checks: a replay, a courier who has claimed or held the order, and one who is not
     * eligible for it.
     */
    void refuseIfLost(RequestKey key, OrderNo no) {
        Instant now = clock.instant();
        List<Optional<Loss>> found = jdbc.sql("""
                select courier.*, order_no, status, orders.courier_id is not null as taken,
                       (select campus_id from errand where order_no = orders.order_no) as orders_campus
                from orders, courier
                where upper(order_no) = upper(?) and courier.id = ?
                  and (orders.courier_id is not null and status not in ('CANCELLED', 'FAILED')
                       or exists (select from listing where order_no = orders.order_no and leased_until > ?))
                  and not exists (select from assignment where order_no = orders.order_no and courier_id = courier.id)
                  and not exists (select from claim where courier_id = courier.id and status = 'PENDING')
                  and not exists (select from request_key where caller = ? and key = ?)""")
                .params(no, key.caller().subject(), now, key.caller(), key.key())
                .list((row, n) ->
                        Eligibility.serves(Couriers.COURIER.mapRow(row, n), Rows.orNull(row, "orders_campus", Id::new))
                                ? Optional.of(new Loss(
                                        Rows.orderNo(row),
                                        OrderStatus.valueOf(row.getString("status")),
                                        key.caller(),
                                        now,
                                        row.getBoolean("taken") ? AssignmentRules.alreadyTaken() : beingTaken()))
                                : Optional.<Loss>empty());
        found.stream().flatMap(Optional::stream).findAny().ifPresent(loss -> {
            unwritten.add(loss);
            throw loss.refusal();
        });
    }

    /** For a claim that the full checks have refused. */
    void note(Step<?> claim, Refusal refusal) {
        if (Set.of(Code.BEING_TAKEN, Code.ALREADY_TAKEN, Code.OUT_OF_ORDER).contains(refusal.code())) {
            unwritten.add(new Loss(claim.orderNo(), claim.order().status(), claim.sender(), claim.at(), refusal));
        } else {
            refusals.note(claim, refusal);
        }
    }

    @Scheduled(fixedDelay = 200)
    void write() {
        List<Loss> losses =
                Stream.generate(unwritten::poll).takeWhile(Objects::nonNull).toList();
        if (!losses.isEmpty()) {
            BackgroundJob.runAndLogFailure(() -> transactions.run(() -> {
                for (Loss loss : losses) {
                    refusals.insert(
                            loss.orderNo(),
                            loss.status(),
                            loss.courier(),
                            new Claim.Accept(""),
                            loss.at(),
                            loss.refusal());
                    poolChanges.announceTo(loss.courier().subject(), loss.orderNo());
                }
                return losses;
            }));
        }
    }
}
