package dev.baton.ride;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.parties.courier.Gcj02;
import dev.baton.parties.courier.Position;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A point in GCJ-02, with the address that the customer gave for it. */
public record Place(
        @Schema(description = Gcj02.LNG) @NotNull Double lng,
        @Schema(description = Gcj02.LAT) @NotNull Double lat,

        @Schema(description = "Empty once it has been erased") @NotNull @Size(max = 200) String address) {

    @JsonCreator
    static Place sent(
            @JsonProperty("lng") Double lng,
            @JsonProperty("lat") Double lat,
            @JsonProperty("address") String address,
            @Schema(hidden = true) @JsonAlias({"coordType", "coordinateSystem", "crs"}) @JsonProperty("type") @Nullable Gcj02 system) {
        return new Place(lng, lat, address);
    }

    Position position() {
        return new Position(lng, lat);
    }

    public static Place read(ResultSet row, String prefix) throws SQLException {
        Position at = Position.read(row, prefix);
        return new Place(at.lng(), at.lat(), row.getString(prefix + "address"));
    }
}
