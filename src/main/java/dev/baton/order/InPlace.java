package dev.baton.order;

import java.util.function.Consumer;

/** Declared as a bean for each message that moves no token. It does what a delegate would. */
public record InPlace<M extends OrderMessage>(Class<M> message, Consumer<Step<M>> change) {
    void apply(Step<?> step) {
        change.accept(step.of(message));
    }
}
