package dev.baton.order.command;

import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import java.util.function.Consumer;

/**
 * Handles a message that changes an order without moving its process, so no delegate runs. Declare one bean for each
 * such message.
 */
public record InPlace<M extends OrderMessage>(Class<M> message, Consumer<Step<M>> change) {
    void apply(Step<?> step) {
        change.accept(step.of(message));
    }
}
