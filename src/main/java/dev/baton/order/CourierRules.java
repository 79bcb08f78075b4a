package dev.baton.order;

import dev.baton.core.Caller;

/** The rules about who holds an order. Implemented in the package {@code grab}. */
public interface CourierRules {
    /** Refuses a courier who does not hold the order, unless they may take it now. Runs for replays too. */
    void admitNonHolder(Step<?> step, Caller courier, boolean replay);

    /** Whether the message asks for an assignment, or a release, that has been made already. */
    boolean isAlreadyDone(Step<?> step, Caller caller);

    /** Whether a courier who does not hold the order is offered this message. */
    boolean offersToNonHolder(String message, Order order, Caller courier);
}
