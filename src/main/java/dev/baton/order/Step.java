package dev.baton.order;

import dev.baton.core.Actor;
import dev.baton.core.OrderNo;
import java.time.Instant;

/** One message for one order, as the order stood when it was locked. */
public record Step<M extends OrderMessage>(Order order, Actor actor, M message, Instant at) {

    public OrderNo orderNo() {
        return order.no();
    }

    /** The same step, for the order after something else has changed it. */
    public Step<M> on(Order changed) {
        return new Step<>(changed, actor, message, at);
    }

    public <N extends OrderMessage> Step<N> with(N other) {
        return new Step<>(order, actor, other, at);
    }

    public <N extends OrderMessage> Step<N> of(Class<N> type) {
        return new Step<>(order, actor, type.cast(message), at);
    }
}
