package dev.baton.errand;

import static dev.baton.core.Role.COURIER;
import static dev.baton.core.Role.CUSTOMER;
import static dev.baton.core.Role.DISPATCHER;
import static dev.baton.core.Role.MERCHANT;
import static dev.baton.order.OrderStatus.ACCEPTED;
import static dev.baton.order.OrderStatus.COMPLETED;
import static dev.baton.order.OrderStatus.CREATED;
import static dev.baton.order.OrderStatus.DELIVERED;
import static dev.baton.order.OrderStatus.PAID;
import static dev.baton.order.OrderStatus.PICKED;

import dev.baton.core.Role;
import dev.baton.order.MessageRule;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import java.util.Set;

public enum MessageName implements MessageRule {
    PAY(Set.of(), Set.of(CREATED)),
    ACCEPT(Set.of(COURIER), Set.of(PAID)),
    RELEASE(Set.of(COURIER, DISPATCHER), Set.of(ACCEPTED)),
    PICKUP(Set.of(COURIER), Set.of(ACCEPTED)),
    SORT(Set.of(COURIER), Set.of(PICKED)),
    UNREACHABLE(Set.of(COURIER), Set.of(PICKED)),
    DELIVER(Set.of(COURIER, DISPATCHER), Set.of(PICKED)),
    SETTLE(Set.of(COURIER, DISPATCHER), Set.of(DELIVERED)),
    RESCHEDULE(Set.of(CUSTOMER, DISPATCHER), Set.of(CREATED, PAID, ACCEPTED, PICKED)),
    CANCEL(Set.of(CUSTOMER, MERCHANT, DISPATCHER), Set.of(CREATED, PAID, ACCEPTED)),
    REPORT_PROBLEM(Set.of(COURIER, CUSTOMER), Set.of(ACCEPTED, PICKED, DELIVERED)),
    REASSIGN(Set.of(DISPATCHER), Set.of(PAID, ACCEPTED, PICKED)),
    CORRECT(Set.of(DISPATCHER), Set.of(CREATED, PAID, ACCEPTED, PICKED)),
    RESEND_NOTICE(Set.of(DISPATCHER), Set.of(DELIVERED, COMPLETED));

    private final Set<Role> senders;
    private final Set<OrderStatus> statuses;

    MessageName(Set<Role> senders, Set<OrderStatus> statuses) {
        this.senders = senders;
        this.statuses = statuses;
    }

    static MessageName of(OrderMessage message) {
        return valueOf(message.name());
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
