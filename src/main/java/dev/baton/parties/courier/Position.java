package dev.baton.parties.courier;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** A point on the map. {@link ServiceArea} decides which points a request may use. */
public record Position(
        @Schema(description = Gcj02.LNG) @NotNull Double lng,
        @Schema(description = Gcj02.LAT) @NotNull Double lat) {

    private static final double EARTH_RADIUS_METERS = 6_371_000;

    @JsonCreator
    static Position sent(
            @JsonProperty("lng") Double lng,
            @JsonProperty("lat") Double lat,
            @Schema(hidden = true) @JsonAlias({"coordType", "coordinateSystem", "crs"}) @JsonProperty("type") @Nullable Gcj02 system) {
        return new Position(lng, lat);
    }

    /** Returns the straight-line (great-circle) distance. */
    public int metersTo(Position other) {
        double haversine = Math.pow(Math.sin(Math.toRadians(other.lat - lat) / 2), 2)
                + Math.cos(Math.toRadians(lat))
                        * Math.cos(Math.toRadians(other.lat))
                        * Math.pow(Math.sin(Math.toRadians(other.lng - lng) / 2), 2);
        return (int) Math.round(2 * EARTH_RADIUS_METERS * Math.asin(Math.sqrt(haversine)));
    }

    /**
     * Returns a PostgreSQL {@code box} that encloses the circle around this point, because an index can search a box.
     */
    public String boxWithin(int meters) {
        double north = Math.toDegrees((meters + 1) / EARTH_RADIUS_METERS);
        double east = north / Math.cos(Math.toRadians(Math.min(89, Math.abs(lat) + north)));
        return "(%s,%s),(%s,%s)".formatted(lng - east, lat - north, lng + east, lat + north);
    }
}
