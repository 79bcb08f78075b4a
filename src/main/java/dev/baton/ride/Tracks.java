package dev.baton.ride;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.parties.courier.Position;
import dev.baton.parties.courier.ServiceArea;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.ride.store.RideTable;
import dev.baton.ride.track.Track;
import dev.baton.ride.track.TrackDrawing;
import dev.baton.ride.track.TrackPoint;
import dev.baton.ride.track.TrackTable;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes the positions of a ride's driver, and measures the trip with them. */
@Service
public class Tracks {
    private static final Duration CLOCKS_MAY_DIFFER = Duration.ofMinutes(5);

    /** How long after a ride's end a phone that was offline may still upload. */
    private static final Duration LATE_POINTS_FOR = Duration.ofDays(1);

    @Schema(example = """
            {"points": [{"lng": 116.397, "lat": 39.909, "at": "2027-03-01T22:30:05+08:00"}]}""")
    public record NewPoints(
            @NotNull @Size(min = 1, max = 600) List<@NotNull @Valid TrackPoint> points) {}

    public record StoredPoints(
            int stored,
            int duplicates,

            @Schema(description = "Outside the service area or the time of the ride")
            int skipped) {}

    @Schema(name = "TripMeasures")
    public record Measures(
            @Schema(description = "Null without a track") @Nullable Integer trackMeters,

            int straightMeters,

            @Schema(description = "What FINISH said, whatever has been billed since. Null before") @Nullable Integer typedMeters,

            @Schema(description = "An SVG, as a data address")
            String drawing) {}

    private final RideTable rides;
    private final TrackTable table;
    private final ServiceArea area;
    private final Clock clock;

    Tracks(RideTable rides, TrackTable table, ServiceArea area, Clock clock) {
        this.rides = rides;
        this.table = table;
        this.area = area;
        this.clock = clock;
    }

    public StoredPoints add(Caller driver, OrderNo no, NewPoints request) {
        Ride ride = rides.get(no);
        Order order = ride.order();
        Instant now = clock.instant();
        if (!order.isAssignedTo(driver)) {
            throw Code.NOT_YOUR_ORDER.because("该订单不归您负责", "This order is not yours");
        }
        if (order.status().isFinal() && now.isAfter(order.state().since().plus(LATE_POINTS_FOR))) {
            throw order.outOfOrder("positions").at(order.status());
        }
        Instant first = order.createdAt().minus(CLOCKS_MAY_DIFFER);
        Instant last = requireNonNullElse(
                ride.progress().finishedAt(),
                order.status().isFinal() ? order.state().since() : now.plus(CLOCKS_MAY_DIFFER));
        // A bad fix must not cost the rest of its batch.
        List<TrackPoint> usable = request.points().stream()
                .filter(point -> area.contains(point.position())
                        && !point.at().isBefore(first)
                        && !point.at().isAfter(last))
                .toList();
        if (usable.isEmpty()) {
            area.require("points", request.points().get(0).position());
            throw Refusal.invalid(
                    "points", "的时间都不在本次行程之内，请检查手机的时钟", "are all dated outside this ride; check the phone's clock");
        }
        int stored = table.add(order.no(), driver.subject(), usable);
        return new StoredPoints(stored, usable.size() - stored, request.points().size() - usable.size());
    }

    /** As reported by the ride's last driver, with their approach and any jumps. */
    public Page<TrackPoint> reported(OrderNo no, Paging paging) {
        Order order = rides.get(no).order();
        Instant from =
                Instant.EPOCH.plus(paging.afterNumber(), ChronoUnit.MICROS).plus(1, ChronoUnit.MICROS);
        return paging.page(
                order.courierId() == null
                        ? List.of()
                        : table.since(order.no(), order.assignee(), from, paging.rowsToFetch()),
                point -> ChronoUnit.MICROS.between(Instant.EPOCH, point.at()));
    }

    /** A driver sees the track of their own ride, while they may see its passenger. */
    public Measures measureFor(Caller caller, OrderNo no) {
        if (!rides.get(no).order().showsPersonalDataTo(caller)) {
            throw OrderTable.notFound();
        }
        return measure(no);
    }

    public Measures measure(OrderNo no) {
        Ride ride = rides.get(no);
        Track track = ofTrip(ride);
        return new Measures(
                track.meters().orElse(null),
                ride.straightMeters(),
                rides.typedMeters(ride.order().no()).orElse(null),
                TrackDrawing.of(
                        track, ride.pickup(), ride.booking().destination().position()));
    }

    /**
     * The driver's approach is not the passenger's to pay. If the phone's clock puts the car far from the pickup at
     * START, the clock may be off. The trip then begins where the car came nearest to it.
     */
    public Track ofTrip(Ride ride) {
        Instant startedAt = ride.progress().startedAt();
        if (startedAt == null) {
            return Track.through(List.of());
        }
        List<TrackPoint> around = table.since(
                ride.order().no(),
                ride.order().assignee(),
                startedAt.minus(CLOCKS_MAY_DIFFER),
                TrackTable.MAX_FOR_A_RIDE);
        Track byTheClock = Track.through(
                around.stream().filter(point -> !point.at().isBefore(startedAt)).toList());
        Position pickup = ride.pickup();
        return byTheClock.beginsAt(pickup)
                ? byTheClock
                : Track.through(around).from(pickup, startedAt.plus(CLOCKS_MAY_DIFFER));
    }

    /** Empty unless a driver is on the way or at the wheel. */
    public Optional<TrackPoint> whereIsTheDriver(Order order) {
        return order.status().occupiesCourier() ? table.latest(order.no(), order.assignee()) : Optional.empty();
    }
}
