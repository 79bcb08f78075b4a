package dev.baton.app.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.errand.Consignment;
import dev.baton.errand.ErrandPricing;
import dev.baton.errand.ErrandType;
import dev.baton.errand.NewItem;
import dev.baton.errand.ParcelSize;
import dev.baton.errand.Price;
import dev.baton.parties.courier.Position;
import dev.baton.parties.courier.ServiceArea;
import dev.baton.platform.engine.diagram.table.Surcharge;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Fields;
import dev.baton.print.paper.Item;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.fare.Tariff;
import dev.baton.ride.fare.Tariffs;
import dev.baton.ride.fare.Trip;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Quotes")
record QuoteRoutes(ErrandPricing errands, Tariffs tariffs, ServiceArea area, BusinessZone zone, Clock clock) {

    @Schema(
            description =
                    "The body of an errand or of a ride will do. For a ride, `distanceMeters` from your map is better.",
            example = """
            {"campusId": "sample", "parcelCount": 2, "tipFen": 100}""")
    record QuoteRequest(
            @Nullable ErrandType type,
            @Nullable Id campusId,
            @Nullable @Size(max = 64) String buildingId,
            @Nullable ParcelSize size,

            @Schema(description = "Whose order it would be, if staff or a merchant ask") @Nullable Id customerId,

            @Nullable @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long tipFen,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long goodsFen,

            @Nullable @Size(min = 1, max = Item.MAX_ON_A_TICKET) List<@NotNull @Valid NewItem> items,

            @Schema(description = "Whose dishes the items are") @Nullable Id merchantId,

            @Nullable @Valid Position pickup,
            @Nullable @Valid Position destination,
            @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,

            @Schema(description = "When it is wanted, if not now") @Nullable Instant appointmentAt,

            @Nullable @Min(0) @Max(Tariff.MAX_WAIT_SECONDS) Integer waitSeconds,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long extrasFen)
            implements ErrandPricing.Request {}

    /** A ride's quote is an estimate; the final fare depends on the distance actually driven. */
    record Quote(
            Fen amountFen,
            Fen feeFen,
            @Schema(description = "Part of feeFen") List<Surcharge> surcharges,
            Fen tipFen,
            Fen goodsFen,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer distanceMeters,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Fare.Line> fare) {}

    @PostMapping("/quotes")
    @Allowed({})
    @Operation(summary = "Price an errand or a ride without placing it")
    Quote quote(Caller caller, @Valid @RequestBody QuoteRequest request) {
        boolean ride = request.pickup() != null || request.destination() != null || request.distanceMeters() != null;
        if (ride && request.campusId() != null) {
            throw Refusal.invalid("campusId", "不能与代驾的字段同时填写", "cannot be given together with a ride's fields");
        }
        return ride ? ride(request) : errand(request, caller);
    }

    private Quote errand(QuoteRequest request, Caller caller) {
        Id customer = switch (caller.role()) {
            case CUSTOMER -> caller.subject();
            case COURIER -> null;
            case MERCHANT, DISPATCHER, ADMIN -> request.customerId();
        };
        Price price = errands.quote(request, customer);
        return new Quote(price.amount(), price.fee(), price.surcharges(), price.tip(), price.goods(), null, null);
    }

    private Quote ride(QuoteRequest request) {
        int meters = request.distanceMeters() != null
                ? request.distanceMeters()
                : place("pickup", request.pickup()).metersTo(place("destination", request.destination()));
        Fare fare = tariffs.get()
                .fare(new Trip(
                        zone.local(requireNonNullElse(request.appointmentAt(), clock.instant()))
                                .toLocalTime(),
                        meters,
                        Duration.ofSeconds(requireNonNullElse(request.waitSeconds(), 0)),
                        Fen.orZero(request.extrasFen())));
        return new Quote(fare.total(), fare.total(), List.of(), Fen.ZERO, Fen.ZERO, meters, fare.lines());
    }

    private Position place(String field, @Nullable Position sent) {
        return area.require(field, Fields.required(field, sent));
    }
}
