package dev.baton.ride.track;

import dev.baton.parties.courier.Position;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures a track without its drift. Summing every step would add up to kilometres for a phone that stands still. */
final class Odometer {
    /** A fix within this distance of a waypoint is still at that waypoint. */
    static final int DRIFT_METERS = 250;
    /** A jump does not count as travel if the phone is back where it was within this time. */
    private static final Duration BOUNCE = Duration.ofSeconds(65);

    /** {@code meters} is the way up to here. */
    private record Waypoint(
            Position place,
            Instant lastSeen,
            int meters,
            @Nullable Waypoint before) {
        boolean holds(TrackPoint point) {
            return place.metersTo(point.position()) <= DRIFT_METERS;
        }

        Waypoint seenAt(Instant time) {
            return new Waypoint(place, time, meters, before);
        }
    }

    private Odometer() {}

    static int along(List<TrackPoint> points) {
        var here = new Waypoint(points.get(0).position(), points.get(0).at(), 0, null);
        for (TrackPoint point : points) {
            here = next(here, point);
        }
        return here.meters()
                + here.place().metersTo(points.get(points.size() - 1).position());
    }

    private static Waypoint next(Waypoint here, TrackPoint point) {

        Instant recently = point.at().minus(BOUNCE);
        for (Waypoint earlier = here.before();
                earlier != null && earlier.lastSeen().isAfter(recently);
                earlier = earlier.before()) {
            if (earlier.holds(point)) {
                return earlier.seenAt(point.at());
            }
        }
        return here.holds(point)
                ? here.seenAt(point.at())
                : new Waypoint(
                        point.position(),
                        point.at(),
                        here.meters() + here.place().metersTo(point.position()),
                        here);
    }
}
