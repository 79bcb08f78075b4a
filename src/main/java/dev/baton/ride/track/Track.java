package dev.baton.ride.track;

import dev.baton.parties.courier.Position;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The way that a car went, without the jumps of its GPS. */
public record Track(List<TrackPoint> points) {
    private static final double MAX_METERS_A_SECOND = 200 / 3.6;

    /** The longest run of jumps that can be bridged. It bounds the work for each point. */
    private static final int MOST_JUMPS_IN_A_ROW = 60;

    /** A sequence of points that a car could have followed, linked from its end. */
    private record Way(
            TrackPoint last,
            int points,
            int meters,
            @Nullable Way before) {}

    /**
     * Drops impossible GPS jumps, by keeping the longest sequence of points that a car could have driven through.
     * Comparing each point only with the one before would not do: the first is often the wrong one, since a phone
     * begins with a stale position.
     *
     * @param reported oldest first
     */
    public static Track through(List<TrackPoint> reported) {
        var ways = new ArrayList<Way>();
        for (TrackPoint point : reported) {
            ways.add(bestWayTo(point, ways.subList(Math.max(0, ways.size() - MOST_JUMPS_IN_A_ROW - 1), ways.size())));
        }
        var kept = new ArrayDeque<TrackPoint>();
        for (Way way = ways.stream().reduce(Track::better).orElse(null); way != null; way = way.before()) {
            kept.addFirst(way.last());
        }
        return new Track(List.copyOf(kept));
    }

    private static Way bestWayTo(TrackPoint point, List<Way> earlier) {
        var best = new Way(point, 1, 0, null);
        // Start with the latest point. It is nearly always the best, and then the others need no measuring.
        for (int i = earlier.size() - 1; i >= 0; i--) {
            Way way = earlier.get(i);
            if (way.points() + 1 >= best.points()) {
                int meters = way.last().position().metersTo(point.position());
                if (meters
                        <= MAX_METERS_A_SECOND
                                * Duration.between(way.last().at(), point.at()).toMillis()
                                / 1000) {
                    best = better(best, new Way(point, way.points() + 1, way.meters() + meters, way));
                }
            }
        }
        return best;
    }

    private static Way better(Way one, Way other) {
        return other.points() > one.points() || (other.points() == one.points() && other.meters() < one.meters())
                ? other
                : one;
    }

    public boolean beginsAt(Position place) {
        return !points.isEmpty() && place.metersTo(points.get(0).position()) <= Odometer.DRIFT_METERS;
    }

    /** The rest of the way from where it comes nearest to this place, up to this time. */
    public Track from(Position place, Instant latest) {
        int first = IntStream.range(0, points.size())
                .filter(i -> i == 0 || !points.get(i).at().isAfter(latest))
                .boxed()
                .min(Comparator.comparingInt(i -> place.metersTo(points.get(i).position())))
                .orElse(0);
        return new Track(points.subList(first, points.size()));
    }

    /** Empty with fewer than two points. */
    public Optional<Integer> meters() {
        return Optional.of(points).filter(all -> all.size() > 1).map(Odometer::along);
    }
}
