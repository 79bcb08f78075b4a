package dev.baton.ride.fare.web;

import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.core.TimeOfDay;
import dev.baton.platform.http.Allowed;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.fare.Tariff;
import dev.baton.ride.fare.TariffChange;
import dev.baton.ride.fare.Tariffs;
import dev.baton.ride.fare.Trip;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/ride-tariff")
@Tag(name = "Rides")
record TariffRoutes(Tariffs tariffs) {
    @Schema(example = """
            {"tariff": {"perKmFen": 400}, "start": "22:30", "distanceMeters": 10200, "waitSeconds": 780}""")
    record WorkedTrip(
            @NotNull @Valid TariffChange tariff,
            @NotNull TimeOfDay start,
            @NotNull @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,
            @NotNull @Min(0) @Max(Tariff.MAX_WAIT_SECONDS) Integer waitSeconds) {}

    record WorkedFare(List<Fare.Line> fare, Fen amountFen, Fen earningFen) {}

    @PutMapping
    @Allowed(Role.ADMIN)
    @Operation(summary = "Set the ride tariff", description = "Rides that are ordered already keep theirs.")
    Tariff putTariff(@Valid @RequestBody TariffChange change) {
        return tariffs.put(change);
    }

    @GetMapping
    @Allowed({})
    @Operation(summary = "Read the ride tariff")
    Tariff getTariff() {
        return tariffs.get();
    }

    @PostMapping("/previews")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Work out a fare under a changed tariff", description = "It stores nothing.")
    WorkedFare previewTariff(@Valid @RequestBody WorkedTrip trip) {
        Tariff tariff = tariffs.preview(trip.tariff());
        Fare fare = tariff.fare(
                new Trip(trip.start().time(), trip.distanceMeters(), Duration.ofSeconds(trip.waitSeconds()), Fen.ZERO));
        return new WorkedFare(fare.lines(), fare.total(), fare.driversShare(tariff.commissionBps()));
    }
}
