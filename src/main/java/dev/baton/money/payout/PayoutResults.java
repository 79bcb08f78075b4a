package dev.baton.money.payout;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.bill.Difference;
import dev.baton.money.bill.Differences;
import dev.baton.money.ledger.CallbackAnswer;
import dev.baton.money.ledger.Provider;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DeferredMessages;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.task.Decisions;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/** Delivers a provider's payout result to the payout process. */
@Service
public class PayoutResults {
    record Result(Provider from, String withdrawalNo, Withdrawal.Status status) {
        static final String TYPE = "payout.answer";
    }

    private final Transactions transactions;
    private final WithdrawalTable table;
    private final Processes processes;
    private final Decisions decisions;
    private final Differences differences;
    private final Correlator correlator;
    private final DeferredMessages deferred;

    PayoutResults(
            Transactions transactions,
            WithdrawalTable table,
            Processes processes,
            Decisions decisions,
            Differences differences,
            Correlator correlator,
            DeferredMessages deferred) {
        this.transactions = transactions;
        this.table = table;
        this.processes = processes;
        this.decisions = decisions;
        this.differences = differences;
        this.correlator = correlator;
        this.deferred = deferred;
    }

    /** Lets a provider integration read a withdrawal. It cannot use {@link Withdrawals}, which depends on it. */
    public Withdrawal about(String no) {
        return table.get(no);
    }

    /**
     * {@code result} is SUCCEEDED or FAILED. A success is booked even if a failure was booked earlier, because the
     * money has been sent.
     */
    public CallbackAnswer receive(Provider from, String no, Withdrawal.Status result) {
        if (result == Withdrawal.Status.SUCCEEDED && !knows(no)) {
            return noteUnknown(no, null);
        }
        var message = new Result(from, no, result);
        try {
            return deferred.applyOrDefer(
                    () -> apply(from, no, result),
                    () -> CallbackAnswer.at(table.get(no).status(), !deferred.defer(Result.TYPE, no, message)));
        } catch (Refusal neverAsked) {
            if (result == Withdrawal.Status.SUCCEEDED) {
                differences.raise(new Difference(
                        Difference.Kind.PAYOUT_NOT_ASKED,
                        no,
                        null,
                        table.get(no).amountFen(),
                        null));
            }
            throw neverAsked;
        }
    }

    public boolean knows(String no) {
        return table.exists(no);
    }

    /** Money has left for a withdrawal that Baton has no record of, as after a restore. An admin must look at it. */
    public CallbackAnswer noteUnknown(String no, @Nullable Fen amount) {
        return CallbackAnswer.at(
                Withdrawal.Status.UNKNOWN,
                !differences.raise(new Difference(Difference.Kind.PAYOUT_MISSING_HERE, no, null, null, amount)));
    }

    @Bean
    DeferredMessages.Handler<Result> keptPayoutAnswers() {
        return new DeferredMessages.Handler<>(
                Result.TYPE, Result.class, result -> apply(result.from(), result.withdrawalNo(), result.status()));
    }

    private CallbackAnswer apply(Provider from, String no, Withdrawal.Status result) {
        Withdrawal withdrawal = table.lock(no);
        if (withdrawal.provider() != from) {
            throw WithdrawalTable.notFound();
        }
        Withdrawal.Status status = withdrawal.status();
        if (decisions.include(no, "PAID_OUT")) {
            // Only the admin knows whether they paid by hand, or assumed that the provider had.
            Fen amount = withdrawal.amountFen();
            return CallbackAnswer.at(
                    status,
                    !differences.raise(
                            result == Withdrawal.Status.SUCCEEDED
                                    ? new Difference(Difference.Kind.PAYOUT_MAYBE_TWICE, no, null, amount, amount)
                                    : new Difference(Difference.Kind.PAYOUT_FAILED_THERE, no, null, amount, null)));
        }
        if (status == result) {
            return CallbackAnswer.at(status, true);
        }
        boolean wasAsked = withdrawal.deadline() != null;
        if (wasAsked && status == Withdrawal.Status.FAILED) {
            processes.startAt("PAID_AFTER_ALL", no, Map.of());
        } else if (!wasAsked
                || !correlator
                        .correlate(PayoutProcess.ID, no, "PAYOUT_" + result)
                        .orRefuse()) {
            throw Code.OUT_OF_ORDER.because("这笔提现是 %s 状态", "This withdrawal is %s", status);
        }
        return CallbackAnswer.at(result, false);
    }

    /**
     * Tells the process that the payee must confirm the transfer. Does nothing while an admin has the task or the
     * process is stopped; the next query to the provider reports it again.
     */
    public void needsConfirmation(String no, Withdrawal.Confirmation confirmation) {
        transactions.run(() -> table.lock(no).status() == Withdrawal.Status.PENDING
                && correlator.correlate(PayoutProcess.ID, no, "CONFIRMATION_NEEDED", confirmation)
                        instanceof Correlation.Applied);
    }

    /** Call it before a failure is passed on, so that the payee's notice can say why. */
    public void explain(String no, String reason, Bilingual advice) {
        table.explain(no, reason, advice);
    }
}
