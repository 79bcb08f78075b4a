package dev.baton.ride;

import dev.baton.courier.Position;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A point in GCJ-02, with the address that the customer gave for it. */
public record Place(
        @NotNull Double lng,
        @NotNull Double lat,
        @NotNull @Size(min = 1, max = 200) String address) {

    Position position() {
        return new Position(lng, lat);
    }

    static Place read(ResultSet row, String prefix) throws SQLException {
        Position at = Position.read(row, prefix);
        return new Place(at.lng(), at.lat(), row.getString(prefix + "address"));
    }
}
