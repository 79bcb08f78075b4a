package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.parties.courier.Position;
import org.jspecify.annotations.Nullable;

/** Which couriers an order can be offered to. */
public sealed interface ServiceRange {

    /** The riders of one campus, wherever they are. */
    record OnCampus(Id campusId) implements ServiceRange {}

    /** The drivers around a point. {@code preferred} is the customer's choice, or else the driver offered it first. */
    record Around(Position point, @Nullable Id preferred) implements ServiceRange {}
}
