package dev.baton.ride.track;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.baton.parties.courier.Gcj02;
import dev.baton.parties.courier.Position;
import dev.baton.platform.http.input.TimeReader;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where a driver was, and when by their phone's clock. */
public record TrackPoint(
        @Schema(description = Gcj02.LNG) @NotNull Double lng,
        @Schema(description = Gcj02.LAT) @NotNull Double lat,
        @NotNull Instant at) {
    @JsonCreator
    static TrackPoint sent(
            @JsonProperty("lng") Double lng,
            @JsonProperty("lat") Double lat,
            @JsonProperty("at") @JsonDeserialize(using = TimeReader.InAnyYear.class) Instant at,
            @Schema(hidden = true) @JsonAlias({"coordType", "coordinateSystem", "crs"}) @JsonProperty("type") @Nullable Gcj02 system) {
        return new TrackPoint(lng, lat, at);
    }

    public Position position() {
        return new Position(lng, lat);
    }
}
