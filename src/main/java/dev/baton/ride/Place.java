package dev.baton.ride;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.parties.courier.Gcj02;
import dev.baton.parties.courier.Position;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A point in GCJ-02, with the address that the customer gave for it. */
public record Place(
        @Schema(description = Gcj02.LNG) @NotNull Double lng,
        @Schema(description = Gcj02.LAT) @NotNull Double lat,

        @Schema(description = "Empty once it has been erased") @NotNull @Size(max = 200) String address) {

    private static final Pattern UP_TO_THE_STREET = Pattern.compile(".+?(大道|路|街|巷|弄|胡同)");
    private static final Pattern A_DOOR = Pattern.compile(
            "[A-Za-z]?\\p{Nd}[\\p{Nd}A-Za-z-]*(号楼|号|栋|幢|单元|室|楼|座|层)?|[一二三四五六七八九十百零]+(号楼|号|栋|幢|单元|室|楼|座|层)");

    @JsonCreator
    static Place sent(
            @JsonProperty("lng") Double lng,
            @JsonProperty("lat") Double lat,
            @JsonProperty("address") String address,
            @Schema(hidden = true) @JsonAlias({"coordType", "coordinateSystem", "crs"}) @JsonProperty("type") @Nullable Gcj02 system) {
        return new Place(lng, lat, address);
    }

    /** For drivers who have not taken the ride: where about, but not which door. */
    String street() {
        Matcher street = UP_TO_THE_STREET.matcher(address);
        return A_DOOR.matcher(street.lookingAt() ? street.group() : address)
                .replaceAll("")
                .strip();
    }

    Position position() {
        return new Position(lng, lat);
    }
}
