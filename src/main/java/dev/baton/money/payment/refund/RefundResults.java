package dev.baton.money.payment.refund;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.money.bill.Difference;
import dev.baton.money.bill.Differences;
import dev.baton.money.ledger.CallbackAnswer;
import dev.baton.money.ledger.Provider;
import dev.baton.order.OrderTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DeferredMessages;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.task.Decisions;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/** Delivers a provider's refund result to the refund process. */
@Service
public class RefundResults {
    /** {@code noticeId} is null for a success. */
    record Result(
            Provider from,
            String refundNo,
            Refund.Status status,
            @Nullable String noticeId) {
        static final String TYPE = "refund.answer";
    }

    private final Transactions transactions;
    private final OrderTable orders;
    private final Refunds refunds;
    private final RefundTable table;
    private final Processes processes;
    private final Decisions decisions;
    private final Differences differences;
    private final Correlator correlator;
    private final DeferredMessages deferred;

    RefundResults(
            Transactions transactions,
            OrderTable orders,
            Refunds refunds,
            RefundTable table,
            Processes processes,
            Decisions decisions,
            Differences differences,
            Correlator correlator,
            DeferredMessages deferred) {
        this.transactions = transactions;
        this.orders = orders;
        this.refunds = refunds;
        this.table = table;
        this.processes = processes;
        this.decisions = decisions;
        this.differences = differences;
        this.correlator = correlator;
        this.deferred = deferred;
    }

    public CallbackAnswer succeeded(Provider from, String refundNo) {
        return knows(refundNo)
                ? receive(new Result(from, refundNo, Refund.Status.SUCCEEDED, null))
                : noteUnknown(refundNo, null);
    }

    public boolean knows(String refundNo) {
        return table.find(refundNo).isPresent();
    }

    /** Money has left for a refund that Baton has no record of, as after a restore. An admin must look at it. */
    public CallbackAnswer noteUnknown(String refundNo, @Nullable Fen amount) {
        return CallbackAnswer.at(
                Refund.Status.UNKNOWN,
                !differences.raise(new Difference(Difference.Kind.REFUND_MISSING_HERE, refundNo, null, null, amount)));
    }

    /**
     * @param noticeId identifies one failed attempt: repeated notifications share it, and the next attempt has a
     *     different one
     */
    public CallbackAnswer failed(Provider from, String refundNo, String noticeId) {
        return receive(new Result(from, refundNo, Refund.Status.FAILED, noticeId));
    }

    private CallbackAnswer receive(Result result) {
        return deferred.applyOrDefer(
                () -> apply(result),
                () -> CallbackAnswer.at(
                        refunds.get(result.refundNo()).status(),
                        !deferred.defer(Result.TYPE, result.refundNo(), result)));
    }

    @Bean
    DeferredMessages.Handler<Result> keptRefundAnswers() {
        return new DeferredMessages.Handler<>(Result.TYPE, Result.class, this::apply);
    }

    private CallbackAnswer apply(Result result) {
        Refund refund = lock(result.from(), result.refundNo());
        return result.noticeId() == null || table.noteFailure(result.refundNo(), result.noticeId())
                ? take(refund, result.status())
                : CallbackAnswer.at(refund.status(), true);
    }

    private Refund lock(Provider from, String refundNo) {
        orders.lock(refunds.get(refundNo).orderNo());
        Refund refund = refunds.get(refundNo);
        if (refund.provider() != from) {
            throw Refunds.notFound();
        }
        return refund;
    }

    private CallbackAnswer take(Refund refund, Refund.Status result) {
        Refund.Status status = refund.status();
        if (decisions.include(refund.refundNo(), "REFUNDED")) {
            return CallbackAnswer.at(status, !differences.raise(lateResultDifference(refund, result)));
        }
        if (status != result
                && !correlator
                        .correlate(RefundProcess.ID, refund.refundNo(), "REFUND_" + result)
                        .orRefuse()) {
            throw Code.OUT_OF_ORDER.because("这笔退款已是 %s 状态", "This refund is %s already", status);
        }
        return CallbackAnswer.at(result, status == result);
    }

    /**
     * Builds the difference for a result that arrives after a dispatcher marked the refund as paid. Only the dispatcher
     * knows whether they paid by hand or assumed that the provider had paid.
     */
    private static Difference lateResultDifference(Refund refund, Refund.Status result) {
        boolean paid = result == Refund.Status.SUCCEEDED;
        return new Difference(
                paid ? Difference.Kind.REFUND_MAYBE_TWICE : Difference.Kind.REFUND_FAILED_THERE,
                refund.refundNo(),
                refund.orderNo().value(),
                refund.amountFen(),
                paid ? refund.amountFen() : null);
    }

    /**
     * Hands the refund to a dispatcher without waiting for the deadline, because the provider can neither complete nor
     * cancel it.
     */
    public void escalate(String refundNo) {
        transactions.run(() -> {
            orders.lock(refunds.get(refundNo).orderNo());
            refunds.stopWaiting(refundNo);
            processes.refreshTimers(refundNo);
            return refundNo;
        });
    }
}
