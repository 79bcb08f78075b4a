package dev.baton.order.process;

import dev.baton.core.OrderNo;
import dev.baton.order.OrderTable;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** Timers in the diagrams read {@code ${deadline.of(execution)}}. */
@Component
public class Deadline {

    private final OrderTable orders;

    Deadline(OrderTable orders) {
        this.orders = orders;
    }

    public static OrderNo orderNo(DelegateExecution execution) {
        return new OrderNo(execution.getProcessBusinessKey());
    }

    public Date of(DelegateExecution execution) {
        return Date.from(orders.get(orderNo(execution)).deadline());
    }
}
