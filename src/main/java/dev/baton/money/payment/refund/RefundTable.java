package dev.baton.money.payment.refund;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.Payment;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

@Repository
record RefundTable(Jdbc jdbc, Clock clock) {

    private static final String REFUNDS =
            "select refund.*, order_no, provider, payment.amount_fen as paid_fen from refund join payment using (transaction_id) ";

    private static final RowMapper<Refund> REFUND =
            new RecordMapper<>(Refund.class, "deadline_at as deadline", "liable_account as liable");

    /**
     * A trigger adds the amount to the payment's refunded total, which the schema does not allow to exceed the
     * payment's amount.
     */
    void insert(String refundNo, Payment payment, Fen amount, @Nullable Account liable) {
        jdbc.sql("""
                        insert into refund (refund_no, transaction_id, amount_fen, status, deadline_at, created_at, liable_account)
                        values (?, ?, ?, 'PENDING', ?, ?, ?) on conflict do nothing""")
                .params(refundNo, payment.transactionId(), amount, clock.instant(), clock.instant(), liable)
                .queue();
    }

    /** Returns false if an attempt is already waiting for the provider's result, or the refund has succeeded. */
    boolean beginAttempt(String refundNo, Instant deadline) {
        return jdbc.sql("""
                                update refund set status = 'PENDING', attempts = attempts + 1, deadline_at = ?
                                where refund_no = ? and (attempts = 0 or status in ('UNKNOWN', 'FAILED'))""", deadline, refundNo).update() == 1;
    }

    /** Returns false if the refund already has that status or has succeeded. */
    boolean move(String refundNo, Refund.Status to) {
        return jdbc.sql(
                                "update refund set status = ?, failures = failures + ? where refund_no = ? and status not in (?, 'SUCCEEDED')")
                        .params(to, to == Refund.Status.FAILED ? 1 : 0, refundNo, to)
                        .update()
                == 1;
    }

    /** Returns false if this failure notification was already recorded. */
    boolean noteFailure(String refundNo, String noticeId) {
        return jdbc.sql(
                                "update refund set failure_notices = array_append(failure_notices, ?::text) where refund_no = ? and ? <> all (failure_notices)")
                        .params(noticeId, refundNo, noticeId)
                        .update()
                == 1;
    }

    void setDeadline(String refundNo, Instant deadline) {
        jdbc.sql("update refund set deadline_at = ? where refund_no = ?", deadline, refundNo)
                .update();
    }

    void markAccepted(String refundNo, Instant at, Instant deadline) {
        jdbc.sql("update refund set accepted_at = ?, deadline_at = greatest(deadline_at, ?) where refund_no = ?")
                .params(at, deadline, refundNo)
                .update();
    }

    Optional<Refund> find(String refundNo) {
        return jdbc.sql(REFUNDS + "where refund_no = ?", refundNo).optional(REFUND);
    }

    List<Refund> unanswered(Provider provider) {
        return jdbc.sql(
                        REFUNDS
                                + "where status <> 'SUCCEEDED' and status <> 'FAILED' and attempts > 0 and provider = ? order by refund.id")
                .param(provider)
                .list(REFUND);
    }

    List<Refund> of(OrderNo orderNo) {
        return jdbc.sql(REFUNDS + "where payment.known_order_no = ? order by refund.id", orderNo)
                .list(REFUND);
    }
}
