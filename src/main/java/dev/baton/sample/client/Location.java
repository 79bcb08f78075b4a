package dev.baton.sample.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;

/** A point on the map. */
public record Location(double lng, double lat) {

    private static final double METERS_IN_A_DEGREE = 111_195;

    public Location north(int meters) {
        return new Location(lng, lat + meters / METERS_IN_A_DEGREE);
    }

    public ObjectNode json() {
        return Client.json("lng", lng, "lat", lat);
    }

    /** The body of a ride from here to 12 km north. */
    public ObjectNode ride() {
        return Client.json(
                "pickup",
                json().put("address", "饭店门口"),
                "destination",
                north(12_000).json().put("address", "小区南门"),
                "phone",
                "13800001234");
    }

    /** A point of a ride's track. */
    public ObjectNode at(Instant time) {
        return json().put("at", time.toString());
    }

    public Reply report(Client driver) {
        return driver.put("/couriers/me/presence", Client.json("online", true, "position", json()));
    }
}
