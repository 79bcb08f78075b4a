package dev.baton.errand;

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
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Computes an errand's deadlines from the diagram, the appointment and the campus's own pick-up time limit. */
@Component
class ErrandDeadlines {

    private static final Duration CLOCKS_MAY_DIFFER = Duration.ofMinutes(5);
    private static final int DAYS_AHEAD = 366;

    /** How long a rider can be asked to keep a parcel. */
    private static final int DAYS_WITH_THE_RIDER = 3;

    private final OrderDiagrams diagrams;

    ErrandDeadlines(OrderDiagrams diagrams) {
        this.diagrams = diagrams;
    }

    static void checkAppointment(@Nullable Instant appointmentAt, Instant now) {
        if (appointmentAt != null
                && (appointmentAt.isBefore(now.minus(CLOCKS_MAY_DIFFER))
                        || appointmentAt.isAfter(now.plus(Duration.ofDays(DAYS_AHEAD))))) {
            throw Refusal.invalid(
                    "appointmentAt", "须在从现在起 %s 天之内", "must be between now and %s days ahead", DAYS_AHEAD);
        }
    }

    static void checkNewTime(Order order, Instant appointmentAt, Instant now) {
        checkAppointment(appointmentAt, now);
        if (order.status() == OrderStatus.PICKED
                && appointmentAt.isAfter(latestDelivery(order.state().since()))) {
            throw Refusal.invalid(
                    "appointmentAt", "须在取件后 %s 天之内", "must be within %s days of the pick-up", DAYS_WITH_THE_RIDER);
        }
    }

    private static Instant latestDelivery(Instant pickedUpAt) {
        return pickedUpAt.plus(Duration.ofDays(DAYS_WITH_THE_RIDER));
    }

    OrderState placed(Instant now) {
        return diagrams.placed(OrderKind.ERRAND, OrderStatus.CREATED, now);
    }

    OrderState enter(OrderStatus status, Errand errand, @Nullable Id courierId, Instant since) {
        if (status == OrderStatus.PAID && errand.kitchen().mustAccept()) {
            return new OrderState(
                    status, courierId, since, since.plus(errand.kitchen().acceptWithin()));
        }
        Instant start = startOfWait(status, errand, since);
        return new OrderState(
                status,
                courierId,
                since,
                timeAllowed(status, errand).map(start::plus).orElse(null));
    }

    Duration timeToPickUp(Errand errand) {
        return timeAllowed(OrderStatus.ACCEPTED, errand).orElseThrow();
    }

    /** When a dispatcher is asked about an errand that is still in the pool. */
    Instant askAt(Errand errand) {
        return startOfWait(OrderStatus.PAID, errand, errand.order().state().since())
                .plusSeconds(errand.terms().askAfterSeconds());
    }

    private Instant startOfWait(OrderStatus status, Errand errand, Instant since) {
        Instant appointment = errand.appointmentAt();
        boolean fromAppointment = diagrams.countsFromAppointment(OrderKind.ERRAND, status);
        Instant start = fromAppointment && appointment != null && appointment.isAfter(since) ? appointment : since;
        return status == OrderStatus.PICKED ? Collections.min(List.of(start, latestDelivery(since))) : start;
    }

    private Optional<Duration> timeAllowed(OrderStatus status, Errand errand) {
        if (status == OrderStatus.ACCEPTED && errand.pickUpWithin() != null) {
            return Optional.of(errand.pickUpWithin());
        }
        // An order must not lapse before its dispatcher is asked.
        Duration askAfter =
                Duration.ofSeconds(status == OrderStatus.PAID ? errand.terms().askAfterSeconds() : 0);
        return diagrams.timeAllowed(errand.order(), status)
                .map(usual -> askAfter.compareTo(usual) < 0 ? usual : askAfter.plus(usual));
    }

    /** Allows a picked-up parcel the full delivery time again, from now. Never shortens the deadline. */
    Instant extended(Order picked, Instant now) {
        return Collections.max(List.of(
                requireNonNull(picked.state().deadline()),
                now.plus(diagrams.timeAllowed(picked, picked.status()).orElseThrow())));
    }

    /** The errand's current state, with the deadline recalculated. */
    OrderState stay(Errand errand) {
        OrderState now = errand.order().state();
        return enter(now.status(), errand, now.courierId(), now.since());
    }
}
