package dev.baton.ride;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.grab.GrabLimits;
import dev.baton.notification.feed.Feed;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.Position;
import dev.baton.parties.courier.ServiceArea;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.BusinessZone;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The driver at the pickup: the arrival, the wait and the start. */
@Service
public class Arrivals {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("HH:mm");

    private final Rides rides;
    private final RideEvents events;
    private final RideDeadlines deadlines;
    private final Tracks tracks;
    private final Couriers couriers;
    private final ServiceArea area;
    private final GrabLimits limits;
    private final Processes processes;
    private final Feed feed;
    private final BusinessZone zone;

    Arrivals(
            Rides rides,
            RideEvents events,
            RideDeadlines deadlines,
            Tracks tracks,
            Couriers couriers,
            ServiceArea area,
            GrabLimits limits,
            Processes processes,
            Feed feed,
            BusinessZone zone) {
        this.rides = rides;
        this.events = events;
        this.deadlines = deadlines;
        this.tracks = tracks;
        this.couriers = couriers;
        this.area = area;
        this.limits = limits;
        this.processes = processes;
        this.feed = feed;
        this.zone = zone;
    }

    public boolean hasArrived(OrderNo no) {
        return rides.get(no).progress().arrivedAt() != null;
    }

    /** The wait counts from Baton's clock, since an earlier time would raise the fare. */
    public void arrive(Step<RideMessage.Arrive> step) {
        Ride ride = rides.get(step.orderNo());
        requireNear(ride, step.message().position(), step.at());
        Instant freeUntil =
                ride.notBeforeTheBookedTime(step.at()).plusSeconds(ride.terms().freeWaitSeconds());
        if (events.write(step, deadlines.extended(step.order(), freeUntil), "arrived")) {
            rides.record(step.orderNo(), new Ride.Progress(step.at(), null, null));
            processes.refreshTimers(step.orderNo().value());
            Fen rate = ride.terms().perWaitMinuteFen();
            feed.send(
                    rate.isZero()
                            ? ride.toCustomer("arrived", "司机已到达", "has its driver at the pickup")
                            : ride.toCustomer(
                                    "arrived",
                                    "司机已到达，%s 起每分钟等候费 %s 元",
                                    "has its driver at the pickup. From %s, waiting costs %s yuan a minute",
                                    zone.local(freeUntil).format(MINUTE),
                                    rate.yuan()));
        }
    }

    public void start(Step<RideMessage.Start> step) {
        Ride ride = rides.get(step.orderNo());
        requireNear(ride, step.message().position(), step.at());
        if (events.advance(step, ride, OrderStatus.IN_SERVICE, "started")) {
            rides.record(step.orderNo(), new Ride.Progress(ride.progress().arrivedAt(), startOf(ride, step), null));
            feed.send(ride.toCustomer("started", "行程已开始", "has started"));
        }
    }

    /**
     * A START from an underground car park arrives late, and the passenger must not pay for that as waiting. So the
     * phone's time counts, but only where it lowers the fare.
     */
    private Instant startOf(Ride ride, Step<RideMessage.Start> step) {
        Instant earliest = requireNonNullElse(
                ride.progress().arrivedAt(), step.order().state().since());
        Instant claimed = requireNonNullElse(step.message().occurredAt(), step.at());
        Instant possible = Collections.min(List.of(step.at(), Collections.max(List.of(earliest, claimed))));
        return Collections.min(
                List.of(step.at(), possible),
                Comparator.comparing(
                        start -> ride.fareFrom(start, 0, Fen.ZERO, zone).total().value()));
    }

    private void requireNear(Ride ride, @Nullable Position sent, Instant now) {
        int allowed = ride.terms().arriveWithinMeters();
        if (allowed == 0) {
            return;
        }
        Optional<Position> position =
                sent == null ? lastSeen(ride.order(), now) : Optional.of(area.require("position", sent));
        if (position.isEmpty() && ride.progress().arrivedAt() == null) {
            throw Code.TOO_FAR.because("不知道您在哪里，请打开定位后重试", "Your position is not known; send it and try again");
        }
        int meters = position.map(ride.pickup().position()::metersTo).orElse(0);
        if (meters > allowed) {
            throw Code.TOO_FAR.because(
                    "您距上车点 %s 米，须在 %s 米之内", "You are %s m from the pickup, and must be within %s m", meters, allowed);
        }
    }

    /** The later of the driver's presence and their track, if it is fresh. */
    private Optional<Position> lastSeen(Order order, Instant now) {
        return Stream.of(
                        couriers.find(order.holder()).map(Courier::lastSeen),
                        tracks.whereIsTheDriver(order).map(point -> new Courier.Sighting(point.position(), point.at())))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(Courier.Sighting::at))
                .filter(seen -> seen.at().plus(limits.positionFreshFor()).isAfter(now))
                .map(Courier.Sighting::position);
    }
}
