package dev.baton.errand;

import dev.baton.core.Id;
import dev.baton.order.EventLog;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Writes an errand's steps to the event log. A method returns false if the step was already written or is not allowed
 * in this status; the caller must then do nothing more.
 */
@Component
public class ErrandEvents {

    private final EventLog events;
    private final ErrandDeadlines deadlines;

    ErrandEvents(EventLog events, ErrandDeadlines deadlines) {
        this.events = events;
        this.deadlines = deadlines;
    }

    /** A step into another status, with the same courier. */
    boolean advance(Step<?> step, Errand errand, OrderStatus to, String outcome) {
        return advance(step, errand, to, step.order().courierId(), outcome);
    }

    boolean advance(Step<?> step, Errand errand, OrderStatus to, @Nullable Id courierId, String outcome) {
        return write(step, deadlines.enter(to, errand, courierId, step.at()), outcome);
    }

    /** A step that leaves the status and its deadline as they are. */
    public boolean note(Step<?> step, String outcome) {
        return write(step, step.order().state(), outcome);
    }

    boolean write(Step<?> step, OrderState to, String outcome) {
        return events.appendIfTaken(step, to, outcome);
    }
}
