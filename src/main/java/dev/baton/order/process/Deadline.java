package dev.baton.order.process;

import static java.util.Objects.requireNonNull;

import dev.baton.core.OrderNo;
import dev.baton.order.Orders;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** Timers in the diagrams read {@code ${deadline.of(execution)}}. */
@Component
public class Deadline {

    private final Orders orders;

    Deadline(Orders orders) {
        this.orders = orders;
    }

    public static OrderNo orderNo(DelegateExecution execution) {
        return new OrderNo(execution.getProcessBusinessKey());
    }

    public Date of(DelegateExecution execution) {
        return Date.from(
                requireNonNull(orders.get(orderNo(execution)).state().deadline(), "A finished order has no deadline"));
    }
}
