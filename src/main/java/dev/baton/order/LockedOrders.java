package dev.baton.order;

import dev.baton.core.OrderNo;
import dev.baton.platform.database.PerTransaction;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.transaction.support.TransactionSynchronization;

/** The orders that the current transaction has locked. Nobody else can change them, so each is read only once. */
final class LockedOrders implements TransactionSynchronization {
    private final Map<OrderNo, Order> orders = new HashMap<>();

    /** The current transaction's locked orders. Outside a transaction, a new empty instance. */
    static LockedOrders now() {
        return PerTransaction.of(LockedOrders.class, LockedOrders::new).orElseGet(LockedOrders::new);
    }

    Optional<Order> find(OrderNo no) {
        return Optional.ofNullable(orders.get(no));
    }

    Order keep(Order order) {
        orders.put(order.no(), order);
        return order;
    }

    void forget(OrderNo no) {
        orders.remove(no);
    }
}
