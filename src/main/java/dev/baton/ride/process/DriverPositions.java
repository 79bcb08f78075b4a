package dev.baton.ride.process;

import dev.baton.grab.GrabLimits;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.Position;
import dev.baton.parties.courier.ServiceArea;
import dev.baton.ride.Ride;
import dev.baton.ride.Tracks;
import java.time.Clock;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds out where a driver is who says that they are at the pickup. */
@Component
record DriverPositions(Couriers couriers, Tracks tracks, ServiceArea area, GrabLimits limits, Clock clock) {

    /** What the message says, or else the later of the driver's presence and their track, if that is fresh. */
    @Nullable Position of(Ride ride, @Nullable Position sent) {
        if (ride.terms().arriveWithinMeters() == 0) {
            return null;
        }
        if (sent != null) {
            return area.require("position", sent);
        }
        return Stream.of(
                        couriers.find(ride.order().assignee()).map(Courier::lastSeen),
                        tracks.whereIsTheDriver(ride.order())
                                .map(point -> new Courier.Sighting(point.position(), point.at())))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(Courier.Sighting::at))
                .filter(seen -> seen.at().plus(limits.positionFreshFor()).isAfter(clock.instant()))
                .map(Courier.Sighting::position)
                .orElse(null);
    }
}
