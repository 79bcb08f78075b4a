package dev.baton.errand.web;

import dev.baton.campus.Campuses;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.errand.Consignment;
import dev.baton.errand.Price;
import dev.baton.http.Allowed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Errands")
class QuoteRoutes {

    @Schema(description = "The body of an errand will do.", example = """
            {"campusId": "sample", "parcelCount": 2, "tipFen": 100}""")
    record QuoteRequest(
            @NotNull Id campusId,
            @NotNull @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long tipFen,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long goodsFen) {}

    record Quote(Fen amountFen, Fen feeFen, Fen tipFen, Fen goodsFen) {}

    private final Campuses campuses;

    QuoteRoutes(Campuses campuses) {
        this.campuses = campuses;
    }

    @PostMapping("/quotes")
    @Allowed({})
    @Operation(summary = "Price an errand without placing it")
    Quote quote(@Valid @RequestBody QuoteRequest request) {
        Price price = Price.of(
                campuses.named(request.campusId()),
                request.parcelCount(),
                Fen.orZero(request.tipFen()),
                Fen.orZero(request.goodsFen()));
        return new Quote(price.amount(), price.fee(), price.tip(), price.goods());
    }
}
