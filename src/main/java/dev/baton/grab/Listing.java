package dev.baton.grab;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An order as couriers see it before one of them has it: nothing about its customer or recipient. */
public record Listing(
        OrderNo orderNo,
        ServiceRange range,
        Sentence summary,
        @Nullable Fen earning,
        @Nullable Pickup pickup) {

    /** Where an errand's parcels are, and how long a rider has to fetch them. */
    public record Pickup(String point, @Nullable Instant appointmentAt, Duration within) {
        Instant deadlineIfTakenAt(Instant now) {
            return (appointmentAt != null && appointmentAt.isAfter(now) ? appointmentAt : now).plus(within);
        }
    }
}
