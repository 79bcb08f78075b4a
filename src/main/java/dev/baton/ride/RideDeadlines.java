package dev.baton.ride;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Computes a ride's deadlines from the diagram, its booked time and its tariff. */
@Component
class RideDeadlines {
    private static final int DAYS_AHEAD = 30;

    /** A ride must not lapse just as its dispatcher is asked. */
    private static final Duration TIME_TO_DECIDE = Duration.ofMinutes(5);

    private final OrderDiagrams diagrams;
    private final Duration dispatchAhead;

    RideDeadlines(OrderDiagrams diagrams, @Value("${baton.ride.dispatch-ahead}") Duration dispatchAhead) {
        this.diagrams = diagrams;
        this.dispatchAhead = dispatchAhead;
    }

    /** Refuses a booking that is in the past or too far ahead. */
    OrderState placed(@Nullable Instant appointmentAt, Instant now) {
        if (appointmentAt != null
                && (appointmentAt.isBefore(now) || appointmentAt.isAfter(now.plus(Duration.ofDays(DAYS_AHEAD))))) {
            throw Refusal.invalid(
                    "appointmentAt", "须在从现在起 %s 天之内", "must be between now and %s days ahead", DAYS_AHEAD);
        }
        return appointmentAt != null && appointmentAt.minus(dispatchAhead).isAfter(now)
                ? new OrderState(OrderStatus.BOOKED, null, now, appointmentAt.minus(dispatchAhead))
                : diagrams.placed(OrderKind.RIDE, OrderStatus.DISPATCHING, now);
    }

    OrderState enter(OrderStatus status, Ride ride, @Nullable Id driver, Instant now) {
        if (status == OrderStatus.IN_REVIEW) {
            // A review is due at once, and no timer ends it.
            return new OrderState(status, driver, now, now);
        }
        Instant start = diagrams.countsFromAppointment(OrderKind.RIDE, status) ? ride.notBeforeTheBookedTime(now) : now;
        return new OrderState(
                status,
                driver,
                now,
                diagrams.timeAllowed(ride.order(), status).map(start::plus).orElse(null));
    }

    /** The present wait, with its full time counted from {@code from}. Never shortens it. */
    OrderState extended(Order order, Instant from) {
        OrderState state = order.state();
        return new OrderState(
                state.status(),
                state.courierId(),
                state.since(),
                Collections.max(List.of(requireNonNull(state.deadline()), from.plus(timeAllowed(order)))));
    }

    /** When a dispatcher is asked about a ride that still has no driver. */
    Instant askAt(Ride ride) {
        return ride.order().state().since().plusSeconds(ride.terms().askAfterSeconds());
    }

    /** A search that fails before this time begins again. */
    Instant lookUntil(Ride ride) {
        Instant usual = ride.notBeforeTheBookedTime(ride.order().state().since());
        return ride.terms().askAfterSeconds() == 0
                ? usual
                : Collections.max(List.of(
                        usual,
                        askAt(ride).plus(TIME_TO_DECIDE),
                        ride.order().state().since().plus(timeAllowed(ride.order()))));
    }

    private Duration timeAllowed(Order order) {
        return diagrams.timeAllowed(order, order.status()).orElseThrow();
    }
}
