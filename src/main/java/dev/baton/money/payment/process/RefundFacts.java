package dev.baton.money.payment.process;

import dev.baton.money.payment.refund.Refunds;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** The values that {@code refund.bpmn} reads from the refund's row. */
@Component
public class RefundFacts {

    private final Refunds refunds;

    RefundFacts(Refunds refunds) {
        this.refunds = refunds;
    }

    public Date deadline(DelegateExecution execution) {
        return Date.from(refunds.get(execution.getProcessBusinessKey()).deadline());
    }
}
