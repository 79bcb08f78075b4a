package dev.baton.order;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.support.Json;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One message for one order, as the order stood when it was locked. */
public record Step<M extends OrderMessage>(Order order, Actor actor, M message, Instant at) {

    public OrderNo orderNo() {
        return order.no();
    }

    /** Call only for a step that a person has sent. */
    public Caller sender() {
        return (Caller) actor;
    }

    /** The same step, for the order after something else has changed it. */
    public Step<M> on(Order changed) {
        return new Step<>(changed, actor, message, at);
    }

    /** The message's own fields come after the change. What was typed is kept apart, so that it can be erased. */
    StaffAction asStaffAction(OrderState to) {
        record Stands(OrderStatus status, @Nullable Id courierId) {}
        ObjectNode after = Json.read(EventLog.factsOf(message), ObjectNode.class);
        String reason = after.path(after.has("reason") ? "reason" : "note").textValue();
        after.remove(List.of("reason", "note")).setAll(Json.tree(new Stands(to.status(), to.courierId())));
        return StaffAction.of(StaffAction.Kind.MESSAGE, message.name(), order.no())
                .because(reason)
                .changing(new Stands(order.status(), order.courierId()), after);
    }

    public <N extends OrderMessage> Step<N> with(N other) {
        return new Step<>(order, actor, other, at);
    }

    public <N extends OrderMessage> Step<N> of(Class<N> type) {
        return new Step<>(order, actor, type.cast(message), at);
    }
}
