package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.parties.courier.Position;
import org.jspecify.annotations.Nullable;

/** Whom an order is for. */
public sealed interface ServiceRange {

    /** The riders of one campus, wherever they are. */
    record OnCampus(Id campusId) implements ServiceRange {}

    /** The drivers around a point. {@code preferred} is the one who was asked for, or who was asked first. */
    record Around(Position point, @Nullable Id preferred) implements ServiceRange {}
}
