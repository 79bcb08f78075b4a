package dev.baton.notification.feed;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import org.jspecify.annotations.Nullable;

/**
 * A notification for one person.
 *
 * @param orderNo Baton's order number or a merchant's own, if the notice is about an order
 * @param resent true for a copy that a dispatcher asked to send again
 */
public record Notice(
        Caller recipient, String type, @Nullable String orderNo, Bilingual text, boolean resent) {

    public Notice {
        // Only tests run with assertions. In production, an unlisted notice must not fail its order's step.
        assert NoticeTypes.include(type, orderNo) : type + " is not in NoticeTypes";
    }

    public Notice(Caller recipient, String type, OrderNo orderNo, Bilingual text) {
        this(recipient, type, orderNo.value(), text, false);
    }

    /**
     * Builds a notice whose text is "Order …" followed by {@code news}, and whose type is prefixed with the order's
     * kind.
     */
    public static Notice about(Order order, Caller recipient, String type, Bilingual news) {
        return new Notice(
                recipient,
                order.kind().key() + "." + type,
                order.no(),
                new Bilingual("订单 %s %s", "Order %s %s").with(order.no(), news));
    }

    public Notice asResent() {
        return new Notice(recipient, type, orderNo, text, true);
    }
}
