package dev.baton.grab;

/** How a courier's assignment to an order ended. */
public enum AssignmentEnd {
    /** The order was delivered, or it ended, while they held it. */
    FINISHED,
    GAVE_BACK,
    /** By a dispatcher or a deadline. */
    TAKEN_AWAY
}
