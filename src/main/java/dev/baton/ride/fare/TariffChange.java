package dev.baton.ride.fare;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.TimeOfDay;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

@Schema(example = """
            {"baseFeeFen": 3500, "includedMeters": 8000, "perKmFen": 350, "commissionBps": 2000,
             "bands": [{"from": "22:00", "until": "06:00", "baseFeeFen": 5000}],
             "freeWaitSeconds": 600, "perWaitMinuteFen": 100}""")
public record TariffChange(
        @Nullable @Min(1) @Max(Fen.LIMIT) Long baseFeeFen,
        @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer includedMeters,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long perKmFen,
        @Nullable @Min(0) @Max(10_000) Integer commissionBps,
        @Nullable @Size(max = 48) List<RideTerms.@NotNull @Valid Band> bands,
        @Nullable @Min(0) @Max(Tariff.MAX_WAIT_SECONDS) Integer freeWaitSeconds,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long perWaitMinuteFen,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long cancelFeeFen,
        @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer arriveWithinMeters,
        @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer reviewAboveMeters,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long reviewExtrasAboveFen,
        @Nullable @Min(0) @Max(1000) Integer maxUnpaid,
        @Nullable @Min(0) @Max(30 * 86_400) Integer holdEarningsSeconds,
        @Nullable @Min(0) @Max(86_400) Integer askAfterSeconds) {

    Tariff onto(Optional<Tariff> stored) {
        return new Tariff(
                Fen.of(Fields.required(
                        "baseFeeFen",
                        baseFeeFen,
                        stored,
                        old -> old.baseFeeFen().value())),
                Fields.required("includedMeters", includedMeters, stored, Tariff::includedMeters),
                Fen.of(Fields.required(
                        "perKmFen", perKmFen, stored, old -> old.perKmFen().value())),
                Fields.required("commissionBps", commissionBps, stored, Tariff::commissionBps),
                onto(stored.map(Tariff::terms).orElse(RideTerms.DEFAULTS)));
    }

    private RideTerms onto(RideTerms stored) {
        return new RideTerms(
                bands == null ? stored.bands() : inOrder(bands),
                requireNonNullElse(freeWaitSeconds, stored.freeWaitSeconds()),
                Fen.orElse(perWaitMinuteFen, stored.perWaitMinuteFen()),
                Fen.orElse(cancelFeeFen, stored.cancelFeeFen()),
                requireNonNullElse(arriveWithinMeters, stored.arriveWithinMeters()),
                requireNonNullElse(reviewAboveMeters, stored.reviewAboveMeters()),
                Fen.orElse(reviewExtrasAboveFen, stored.reviewExtrasAboveFen()),
                requireNonNullElse(maxUnpaid, stored.maxUnpaid()),
                requireNonNullElse(holdEarningsSeconds, stored.holdEarningsSeconds()),
                requireNonNullElse(askAfterSeconds, stored.askAfterSeconds()));
    }

    private static List<RideTerms.Band> inOrder(List<RideTerms.Band> bands) {
        var byTime = new TreeMap<LocalTime, RideTerms.Band>();
        for (RideTerms.Band band : bands) {
            if (byTime.put(band.from().time(), band) != null) {
                throw Refusal.invalid(
                        "bands",
                        "中有两个时段都从 %s 开始",
                        "has two that begin at %s",
                        band.from().value());
            }
        }
        bands.forEach(band -> requireAnEnd(band, bands));
        return List.copyOf(byTime.values());
    }

    private static void requireAnEnd(RideTerms.Band band, List<RideTerms.Band> all) {
        TimeOfDay until = band.until();
        if (until == null ? all.size() == 1 : until.equals(band.from())) {
            throw Refusal.invalid(
                    "bands",
                    "中从 %s 开始的时段会持续全天，请填写结束时刻",
                    "has a band from %s that would last all day; give it an end",
                    band.from().value());
        }
        if (until != null
                && all.stream()
                        .anyMatch(other -> !other.equals(band)
                                && !band.isOverAt(other.from().time()))) {
            throw Refusal.invalid(
                    "bands",
                    "中 %s 至 %s 的时段与下一个重叠",
                    "has a band from %s to %s that overlaps the next",
                    band.from().value(),
                    until.value());
        }
    }
}
