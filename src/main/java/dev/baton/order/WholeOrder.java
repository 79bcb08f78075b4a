package dev.baton.order;

import dev.baton.core.OrderNo;
import java.time.Duration;

/** An order together with the row of its kind: an errand or a ride. */
public interface WholeOrder {

    Order order();

    WholeOrder with(Order changed);

    /** How long money from the order cannot be withdrawn, by the terms under which it was placed. */
    Duration earningsHold();

    /** Whether its terms say how long its first wait lasts, whatever the diagram says. */
    default boolean hasItsOwnFirstDeadline() {
        return false;
    }

    /** Whether the customer can still give the courier more money for goods. */
    default boolean takesMoreForGoods() {
        return false;
    }

    default OrderNo no() {
        return order().no();
    }

    default OrderStatus status() {
        return order().status();
    }
}
