package dev.baton.notification;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.order.Order;

/** Something to tell one person about one order. {@code resent} marks a copy that a dispatcher asked for. */
public record Notice(Caller recipient, String type, OrderNo orderNo, Sentence text, boolean resent) {

    public Notice(Caller recipient, String type, OrderNo orderNo, Sentence text) {
        this(recipient, type, orderNo, text, false);
    }

    /** "Order … " and then the news, under a type that begins with the order's kind. */
    public static Notice about(Order order, Caller recipient, String type, Sentence news) {
        return new Notice(
                recipient,
                order.kind().key() + "." + type,
                order.no(),
                new Sentence("订单 %s %s", "Order %s %s").with(order.no(), news));
    }

    public Notice again() {
        return new Notice(recipient, type, orderNo, text, true);
    }
}
