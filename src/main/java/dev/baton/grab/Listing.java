package dev.baton.grab;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import io.swagger.v3.oas.annotations.media.Schema;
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
        @Nullable Pickup pickup,
        @Nullable Details details) {

    /** What the summary says in prose. An errand has the first six, and a ride the rest. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Details(
            @Schema(allowableValues = {"PICKUP", "BUY", "ERRAND"}) @Nullable String type,

            @Schema(description = "True for a takeaway order") @Nullable Boolean meal,

            @Nullable String buildingName,
            @Nullable Integer parcelCount,

            @Schema(allowableValues = {"SMALL", "MEDIUM", "LARGE"}) @Nullable String size,

            @Schema(description = "What the rider lays out for a purchase, and gets back") @Nullable Fen goodsFen,

            @Schema(description = "Without a house number") @Nullable String fromStreet,

            @Nullable String toStreet,

            @Schema(description = "For the straight line") @Nullable Fen estimatedFareFen) {

        public static Details ofErrand(
                String type, boolean meal, String buildingName, int parcelCount, String size, @Nullable Fen goods) {
            return new Details(type, meal, buildingName, parcelCount, size, goods, null, null, null);
        }

        public static Details ofRide(String from, String to, Fen fare) {
            return new Details(null, null, null, null, null, null, from, to, fare);
        }
    }

    /** Where an errand's parcels are, and how long a rider has to fetch them. */
    public record Pickup(String point, Duration within) {
        Instant deadlineIfTakenAt(Instant now, @Nullable Instant appointmentAt) {
            return (appointmentAt != null && appointmentAt.isAfter(now) ? appointmentAt : now).plus(within);
        }
    }
}
