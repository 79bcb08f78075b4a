package dev.baton.ride.rules;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Timetable;
import dev.baton.ride.Ride;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes a ride's deadlines from its timetable, its booked time and its tariff. */
public final class RideDeadlines {

    private static final int DAYS_AHEAD = 30;

    /** A ride must not lapse just as its dispatcher is asked. */
    private static final Duration TIME_TO_DECIDE = Duration.ofMinutes(5);

    private RideDeadlines() {}

    /** Refuses a booking that is in the past or too far ahead. */
    public static OrderState placed(
            Timetable timetable, @Nullable Instant appointmentAt, Duration dispatchAhead, Instant now) {
        if (appointmentAt != null
                && (appointmentAt.isBefore(now) || appointmentAt.isAfter(now.plus(Duration.ofDays(DAYS_AHEAD))))) {
            throw Refusal.invalid(
                    "appointmentAt", "须在从现在起 %s 天之内", "must be between now and %s days ahead", DAYS_AHEAD);
        }
        return appointmentAt != null && appointmentAt.minus(dispatchAhead).isAfter(now)
                ? new OrderState(OrderStatus.BOOKED, null, now, appointmentAt.minus(dispatchAhead))
                : timetable.begin(OrderStatus.DISPATCHING, now);
    }

    /** The ride in a wait that begins now, with the same driver. */
    static Ride enter(Ride ride, OrderStatus status, Instant now) {
        return enter(ride, status, ride.order().courierId(), now);
    }

    /** A review is due at once, and no timer ends it. */
    static Ride enter(Ride ride, OrderStatus status, @Nullable Id driver, Instant now) {
        Instant start = ride.timetable().startOf(status, now, ride.booking().appointmentAt());
        Instant deadline = status == OrderStatus.IN_REVIEW
                ? now
                : ride.timetable().limitOf(status).map(start::plus).orElse(null);
        return ride.with(ride.order().in(new OrderState(status, driver, now, deadline)));
    }

    /** When a dispatcher is asked about a ride that still has no driver. */
    public static Instant askAt(Ride ride) {
        return ride.order().state().since().plusSeconds(ride.terms().askAfterSeconds());
    }

    /** A search that fails before this time begins again. */
    public static Instant lookUntil(Ride ride) {
        Instant since = ride.order().state().since();
        Instant usual = ride.notBeforeTheBookedTime(since);
        return ride.terms().askAfterSeconds() == 0
                ? usual
                : Collections.max(List.of(
                        usual,
                        askAt(ride).plus(TIME_TO_DECIDE),
                        since.plus(ride.timetable().limitOf(ride.status()).orElseThrow())));
    }
}
