package dev.baton.order;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The rules about who holds an order. Implemented in the package {@code grab}. */
public interface CourierRules {
    /** Refuses a courier who does not hold the order, unless they may take it now. Runs for replays too. */
    void admitNonHolder(Step<?> step, Caller courier, boolean replay);

    /** Whether the message asks for an assignment, or a release, that has been made already. */
    boolean isAlreadyDone(Step<?> step, Caller caller);

    /** Everyone who has held the order, the latest first. */
    List<Id> holdersOf(OrderNo orderNo);

    /** Whoever held the order at that time, or last before it. */
    Optional<Id> holderAt(OrderNo orderNo, Instant at);

    /** Whoever has paid for an errand's goods by picking them up, or else holds it and is going to. */
    Optional<Caller> buyerOf(Order order);

    /** Whether a courier who does not hold the order is offered this message. */
    boolean offersToNonHolder(String message, Order order, Caller courier);
}
