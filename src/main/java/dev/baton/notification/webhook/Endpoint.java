package dev.baton.notification.webhook;

import dev.baton.core.Id;
import java.net.URI;
import java.util.List;

/** A webhook's receiver. If {@code types} is empty, it receives every event type. */
public record Endpoint(Id id, URI url, List<String> types, boolean enabled, String secret) {

    @Override
    public String toString() {
        return "Endpoint[" + id + "]";
    }
}
