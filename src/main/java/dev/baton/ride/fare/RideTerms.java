package dev.baton.ride.fare;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Fen;
import dev.baton.core.TimeOfDay;
import dev.baton.platform.support.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The optional parts of a tariff. Zero switches a number off.
 *
 * @param bands earliest first. Outside them the tariff's base fee applies.
 * @param cancelFeeFen for a no-show, or a passenger who cancels after the driver's arrival
 * @param arriveWithinMeters how near the pickup a driver must be to arrive or start
 * @param reviewAboveMeters how far the typed distance may exceed the measured one without a review
 * @param maxUnpaid with this many unpaid fares or fees, a passenger can order no ride
 * @param askAfterSeconds how long a ride may look for a driver before a dispatcher is asked
 */
public record RideTerms(
        List<Band> bands,
        int freeWaitSeconds,
        Fen perWaitMinuteFen,
        Fen cancelFeeFen,
        int arriveWithinMeters,
        int reviewAboveMeters,
        Fen reviewExtrasAboveFen,
        int maxUnpaid,
        int holdEarningsSeconds,
        int askAfterSeconds) {
    /** What the first tariff gets. Prices, the one for waiting among them, are the operator's to give. */
    public static final RideTerms DEFAULTS =
            new RideTerms(List.of(), 600, Fen.ZERO, Fen.of(2000), 1000, 3000, Fen.of(5000), 1, 3 * 86_400, 180);

    /** The values for rules that are missing from stored terms. */
    public static final RideTerms OFF = new RideTerms(List.of(), 0, Fen.ZERO, Fen.ZERO, 0, 0, Fen.ZERO, 0, 0, 0);

    /** Without {@code until} it lasts until the next band begins. It may pass midnight. */
    @Schema(name = "TariffBand")
    public record Band(
            @NotNull TimeOfDay from,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TimeOfDay until,

            @NotNull @Min(1) @Max(Fen.LIMIT) Long baseFeeFen) {
        boolean isOverAt(LocalTime time) {
            return until != null && secondsTo(time) >= secondsTo(until.time());
        }

        int secondsTo(LocalTime time) {
            return Math.floorMod(time.toSecondOfDay() - from.time().toSecondOfDay(), 86_400);
        }
    }

    /** A rule that the stored JSON does not mention is off. */
    public static RideTerms of(String json) {
        return Json.readOver(OFF, json, RideTerms.class);
    }

    /** The band that began last, unless it has ended. */
    Optional<Band> bandAt(LocalTime time) {
        return bands.stream()
                .min(Comparator.comparingInt(band -> band.secondsTo(time)))
                .filter(band -> !band.isOverAt(time));
    }
}
