package dev.baton.money.settlement;

import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import java.time.Duration;

/** How long money from an order cannot be withdrawn, by the terms under which it was placed. */
public interface EarningsHold {
    OrderKind kind();

    Duration holdOf(Order order);
}
