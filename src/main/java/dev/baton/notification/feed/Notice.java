package dev.baton.notification.feed;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.order.Order;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell one person.
 *
 * @param orderNo Baton's number or a merchant's own, where it is about an order
 * @param resent marks a copy that a dispatcher asked for
 */
public record Notice(
        Caller recipient, String type, @Nullable String orderNo, Sentence text, boolean resent) {

    public Notice(Caller recipient, String type, OrderNo orderNo, Sentence text) {
        this(recipient, type, orderNo.value(), text, false);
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
