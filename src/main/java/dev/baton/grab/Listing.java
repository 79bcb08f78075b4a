package dev.baton.grab;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An order as couriers see it before one of them has it: nothing about its customer or recipient. */
public record Listing(
        OrderNo orderNo,
        ServiceRange range,
        Bilingual summary,
        @Nullable Fen earning,
        @Nullable Instant appointmentAt,
        @Nullable Pickup pickup) {

    /** Where an errand's parcels are, and how long a rider has to fetch them. */
    public record Pickup(String point, Duration within) {
        Instant deadlineIfTakenAt(Instant now, @Nullable Instant appointmentAt) {
            return (appointmentAt != null && appointmentAt.isAfter(now) ? appointmentAt : now).plus(within);
        }
    }
}
