package dev.baton.ride;

import static dev.baton.core.Role.COURIER;
import static dev.baton.core.Role.CUSTOMER;
import static dev.baton.core.Role.DISPATCHER;
import static dev.baton.order.OrderStatus.AWAIT_CAR;
import static dev.baton.order.OrderStatus.AWAIT_PAYMENT;
import static dev.baton.order.OrderStatus.DISPATCHING;
import static dev.baton.order.OrderStatus.IN_SERVICE;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.order.MessageRule;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

public enum RideMessageName implements MessageRule {
    /** Left by a won claim; nobody sends it. */
    ACCEPT(Set.of(), Set.of(DISPATCHING)),
    REASSIGN(Set.of(DISPATCHER), Set.of(DISPATCHING)),
    RELEASE(Set.of(COURIER, DISPATCHER), Set.of(AWAIT_CAR)),
    START(Set.of(COURIER), Set.of(AWAIT_CAR)),
    FINISH(Set.of(COURIER, DISPATCHER), Set.of(IN_SERVICE)),
    PAY(Set.of(), Set.of(AWAIT_PAYMENT)),
    CANCEL(Set.of(CUSTOMER, DISPATCHER), Set.of(DISPATCHING, AWAIT_CAR));

    private final Set<Role> senders;
    private final Set<OrderStatus> statuses;

    RideMessageName(Set<Role> senders, Set<OrderStatus> statuses) {
        this.senders = senders;
        this.statuses = statuses;
    }

    static List<RideMessageName> allowed(Caller caller, Order order) {
        return Stream.of(values())
                .filter(name -> order.concerns(caller) && name.isOpenTo(caller.role()) && name.fits(order.status()))
                .toList();
    }

    @Override
    public Set<Role> senders() {
        return senders;
    }

    @Override
    public Set<OrderStatus> statuses() {
        return statuses;
    }
}
