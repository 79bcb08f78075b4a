package dev.baton.ride;

import dev.baton.order.OrderDecision;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderProcess;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import java.time.Clock;
import org.springframework.stereotype.Component;

@Component
class RideProcess extends OrderProcess {
    private final RideDispatch dispatch;
    private final OrderDiagrams diagrams;

    RideProcess(Orders orders, Clock clock, RideDispatch dispatch, OrderDiagrams diagrams) {
        super(OrderKind.RIDE, RideMessage.class, orders, clock);
        this.dispatch = dispatch;
        this.diagrams = diagrams;
    }

    /** Cancels a ride that has not started. One that has started fails, and no fare is charged. */
    @Override
    public void end(Step<OrderDecision> step) {
        if (diagrams.takes("CANCEL", step.order())) {
            dispatch.cancel(step.with(new RideMessage.Cancel(step.message().reason(), null)));
        } else {
            dispatch.fail(step);
        }
    }
}
