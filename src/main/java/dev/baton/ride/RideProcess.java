package dev.baton.ride;

import dev.baton.order.OrderKind;
import dev.baton.order.OrderProcess;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.order.Verdict;
import java.time.Clock;
import org.springframework.stereotype.Component;

@Component
class RideProcess extends OrderProcess {
    private final Dispatching dispatching;

    RideProcess(Orders orders, Clock clock, Dispatching dispatching) {
        super(OrderKind.RIDE, orders, clock);
        this.dispatching = dispatching;
    }

    /** Cancelled before its start, and without a fare after it. */
    @Override
    public void end(Step<Verdict> step) {
        if (RideMessageName.CANCEL.fits(step.order().status())) {
            dispatching.cancel(step.with(new RideMessage.Cancel(step.message().reason(), null)));
        } else {
            dispatching.fail(step);
        }
    }
}
