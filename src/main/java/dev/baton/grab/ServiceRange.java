package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.parties.courier.Position;
import org.jspecify.annotations.Nullable;

/** Which couriers an order can be offered to. */
public sealed interface ServiceRange {

    default boolean purchase() {
        return false;
    }

    /** The riders of one campus, wherever they are. A {@code purchase} is closed to those whose wallet is in debt. */
    record OnCampus(Id campusId, boolean purchase) implements ServiceRange {}

    /** The drivers around a point. {@code preferred} is the customer's choice, or else the driver offered it first. */
    record Around(Position point, @Nullable Id preferred) implements ServiceRange {}
}
