package dev.baton.parties.courier;

import dev.baton.core.Editable;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A rider or a driver. {@code capacity} is how many orders they may hold at once. */
public record Courier(
        Id id,
        String name,
        Phone phone,
        Kind kind,
        @Nullable Id campusId,
        boolean approved,
        boolean enabled,
        boolean takesOnlineOrders,
        boolean accountBlocked,
        int capacity,
        boolean online,
        @Nullable Sighting lastSeen)
        implements Editable {

    @Override
    public Courier settings() {
        return new Courier(
                id,
                name,
                phone,
                kind,
                campusId,
                approved,
                enabled,
                takesOnlineOrders,
                accountBlocked,
                capacity,
                false,
                null);
    }

    /** The last position that the courier reported. */
    public record Sighting(Position position, Instant at) {}

    /** The courier's details that a customer may see. */
    public record Contact(String name, Phone phone) {}

    @Schema(name = "CourierKind")
    public enum Kind {
        RIDER(10),
        DRIVER(1);

        private final int usualCapacity;

        Kind(int usualCapacity) {
            this.usualCapacity = usualCapacity;
        }

        int usualCapacity() {
            return usualCapacity;
        }
    }
}
