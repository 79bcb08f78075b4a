package dev.baton.money.payment;

import dev.baton.order.Order;

/** Whether a customer can still give the rider more money for an order's goods. */
public interface GoodsBudget {
    boolean takesMore(Order order);
}
