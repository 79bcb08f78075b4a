package dev.baton.ride;

import dev.baton.core.Id;
import dev.baton.order.EventLog;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Writes a ride's steps to the event log, each with the deadline of the wait that follows it. */
@Component
class RideEvents {

    private final EventLog events;
    private final OrderDiagrams diagrams;

    RideEvents(EventLog events, OrderDiagrams diagrams) {
        this.events = events;
        this.diagrams = diagrams;
    }

    /** False if the step was already written or is not allowed in this status. The caller must then do nothing more. */
    boolean advance(Step<?> step, OrderStatus to, @Nullable Id driver, String outcome) {
        return events.appendIfTaken(step, diagrams.enter(OrderKind.RIDE, to, driver, step.at()), outcome);
    }

    /** With the same driver. */
    boolean advance(Step<?> step, OrderStatus to, String outcome) {
        return advance(step, to, step.order().courierId(), outcome);
    }
}
