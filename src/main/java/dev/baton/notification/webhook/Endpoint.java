package dev.baton.notification.webhook;

import dev.baton.core.Editable;
import dev.baton.core.Id;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A webhook's receiver. If {@code types} is empty, it receives every event type. */
public record Endpoint(Id id, URI url, List<String> types, boolean enabled, String secret) implements Editable {

    /** Published in the transaction of the PUT. */
    public record Saved(Endpoint endpoint, @Nullable Endpoint before) {
        public boolean beginsToReceive(String type) {
            return endpoint.receives(type) && (before == null || !before.receives(type));
        }
    }

    /** All but the secret. */
    public record Settings(URI url, List<String> types, boolean enabled) {}

    @Override
    public Settings settings() {
        return new Settings(url, types, enabled);
    }

    private boolean receives(String type) {
        return enabled && (types.isEmpty() || types.contains(type));
    }

    @Override
    public String toString() {
        return "Endpoint[" + id + "]";
    }
}
