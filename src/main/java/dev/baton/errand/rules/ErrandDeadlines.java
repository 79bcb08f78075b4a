package dev.baton.errand.rules;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.errand.Errand;
import dev.baton.order.Order;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Computes an errand's deadlines from its timetable and its appointment. */
public final class ErrandDeadlines {

    private static final Duration CLOCKS_MAY_DIFFER = Duration.ofMinutes(5);
    private static final int DAYS_AHEAD = 366;

    /** How long a rider can be asked to keep a parcel. */
    private static final int DAYS_WITH_THE_RIDER = 3;

    private ErrandDeadlines() {}

    public static void checkAppointment(@Nullable Instant appointmentAt, Instant now) {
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

    /** The errand in a wait that begins at {@code since}, with the same rider. */
    static Errand enter(Errand errand, OrderStatus status, Instant since) {
        return enter(errand, status, errand.order().courierId(), since);
    }

    static Errand enter(Errand errand, OrderStatus status, @Nullable Id rider, Instant since) {
        Instant deadline = status == OrderStatus.PAID && errand.kitchen().mustAccept()
                ? since.plus(errand.kitchen().acceptWithin())
                : limitOf(errand, status)
                        .map(startOf(errand, status, since)::plus)
                        .orElse(null);
        return errand.with(errand.order().in(new OrderState(status, rider, since, deadline)));
    }

    /** The errand in its present wait, with the deadline worked out again. */
    static Errand stay(Errand errand) {
        return enter(errand, errand.status(), errand.order().state().since());
    }

    /** When a dispatcher is asked about an errand that is still in the pool. */
    public static Instant askAt(Errand errand) {
        return startOf(errand, OrderStatus.PAID, errand.order().state().since())
                .plusSeconds(errand.terms().askAfterSeconds());
    }

    private static Instant startOf(Errand errand, OrderStatus status, Instant since) {
        Instant start =
                errand.timetable().startOf(status, since, errand.consignment().appointmentAt());
        return status == OrderStatus.PICKED ? Collections.min(List.of(start, latestDelivery(since))) : start;
    }

    private static Optional<Duration> limitOf(Errand errand, OrderStatus status) {
        // An order must not be cancelled before a dispatcher has been asked, unless its campus has set its own pool
        // deadline.
        Duration askAfter = Duration.ofSeconds(
                status == OrderStatus.PAID && errand.terms().poolForSeconds() == 0
                        ? errand.terms().askAfterSeconds()
                        : 0);
        return errand.timetable()
                .limitOf(status)
                .map(usual -> askAfter.compareTo(usual) < 0 ? usual : askAfter.plus(usual));
    }

    private static Instant latestDelivery(Instant pickedUpAt) {
        return pickedUpAt.plus(Duration.ofDays(DAYS_WITH_THE_RIDER));
    }
}
