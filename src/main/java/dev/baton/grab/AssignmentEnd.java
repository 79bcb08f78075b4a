package dev.baton.grab;

import dev.baton.core.Caller;
import dev.baton.order.Step;

/** How a courier's assignment to an order ended. */
public enum AssignmentEnd {
    /** The order was delivered, or it ended, while it was theirs. */
    FINISHED,
    GAVE_BACK,
    /** By a dispatcher or a deadline. */
    TAKEN_AWAY;

    public static AssignmentEnd ofRelease(Step<?> release) {
        return release.actor().equals(Caller.courier(release.order().assignee())) ? GAVE_BACK : TAKEN_AWAY;
    }
}
