package dev.baton.order.command;

import dev.baton.core.OrderNo;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.platform.idempotency.RequestKey;
import org.jspecify.annotations.Nullable;

/**
 * Something that a caller asks of one order.
 *
 * @param subject what its key remembers, such as the number of the refund that it makes
 * @param kind null if the route takes an order of any kind
 * @param seenVersion the order's version when a member of staff looked at it
 */
public record Command<M extends OrderMessage>(
        RequestKey key,
        OrderNo no,
        M message,
        String subject,
        @Nullable OrderKind kind,
        @Nullable Integer seenVersion) {

    public Command(RequestKey key, OrderNo no, M message, String subject) {
        this(key, no, message, subject, null, null);
    }

    public Command<M> onVersion(@Nullable Integer seen) {
        return new Command<>(key, no, message, subject, kind, seen);
    }
}
