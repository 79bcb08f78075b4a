package dev.baton.ride;

import dev.baton.core.Id;
import dev.baton.order.EventLog;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Writes a ride's steps to the event log, each with the deadline of the wait that follows it. A method returns false if
 * the step was already written or is not allowed in this status; the caller must then do nothing more.
 */
@Component
class RideEvents {

    private final EventLog events;
    private final RideDeadlines deadlines;

    RideEvents(EventLog events, RideDeadlines deadlines) {
        this.events = events;
        this.deadlines = deadlines;
    }

    boolean advance(Step<?> step, Ride ride, OrderStatus to, @Nullable Id driver, String outcome) {
        return write(step, deadlines.enter(to, ride, driver, step.at()), outcome);
    }

    /** With the same driver. */
    boolean advance(Step<?> step, Ride ride, OrderStatus to, String outcome) {
        return advance(step, ride, to, step.order().courierId(), outcome);
    }

    boolean write(Step<?> step, OrderState to, String outcome) {
        return events.appendIfTaken(step, to, outcome);
    }
}
