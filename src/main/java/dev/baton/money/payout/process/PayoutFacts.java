package dev.baton.money.payout.process;

import static java.util.Objects.requireNonNull;

import dev.baton.money.payout.Withdrawal;
import dev.baton.money.payout.Withdrawals;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** The values that {@code payout.bpmn} reads from the withdrawal's row. */
@Component
public class PayoutFacts {
    private final Withdrawals withdrawals;

    PayoutFacts(Withdrawals withdrawals) {
        this.withdrawals = withdrawals;
    }

    public boolean needsReview(DelegateExecution execution) {
        return withdrawals.get(execution.getProcessBusinessKey()).status() == Withdrawal.Status.IN_REVIEW;
    }

    public Date deadline(DelegateExecution execution) {
        return Date.from(requireNonNull(
                withdrawals.get(execution.getProcessBusinessKey()).deadline()));
    }
}
