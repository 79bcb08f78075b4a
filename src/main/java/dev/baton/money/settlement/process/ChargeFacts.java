package dev.baton.money.settlement.process;

import dev.baton.money.payment.charge.ChargeTable;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** What {@code charge.bpmn} reads from the charge's row. */
@Component
public class ChargeFacts {

    private final ChargeTable charges;

    ChargeFacts(ChargeTable charges) {
        this.charges = charges;
    }

    public Date deadline(DelegateExecution execution) {
        return Date.from(charges.get(execution.getProcessBusinessKey()).deadline());
    }

    /** Also true for money that the customer has offered for goods. Running instances call it by this name. */
    public boolean isATip(DelegateExecution execution) {
        return charges.get(execution.getProcessBusinessKey()).offered();
    }
}
