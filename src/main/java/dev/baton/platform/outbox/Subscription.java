package dev.baton.platform.outbox;

import dev.baton.platform.support.Json;
import java.util.function.Consumer;

/** Declared as a bean for each type of outbox message that Baton consumes. A message can arrive more than once. */
public record Subscription<T>(String type, Class<T> body, Consumer<T> consumer) {

    void receive(String json) {
        consumer.accept(Json.read(json, body));
    }
}
