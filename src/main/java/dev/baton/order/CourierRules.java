package dev.baton.order;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The rules about whose order it is. Implemented in the package {@code grab}. */
public interface CourierRules {
    /** Refuses a courier to whom the order is not assigned, unless they may take it now. Runs for replays too. */
    void admitOutsider(Step<?> step, Caller courier, boolean replay);

    /** Everyone to whom the order has been assigned, the latest first. */
    List<Id> couriersOf(OrderNo orderNo);

    /** The order's courier at that time, or the last before it. */
    Optional<Id> courierAt(OrderNo orderNo, Instant at);

    /** Whoever has paid for an errand's goods by picking them up, or else has the order and is going to. */
    Optional<Caller> buyerOf(Order order);

    /** Whether a courier to whom the order is not assigned is offered this message. */
    boolean offersToOutsider(String message, Order order, Caller courier);
}
