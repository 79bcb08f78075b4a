package dev.baton.ride.rules;

import static dev.baton.ride.rules.RideDeadlines.enter;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.parties.courier.Position;
import dev.baton.ride.Ride;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The driver at the pickup: the arrival, the wait and the start. {@code position} is the driver's, if it is known. */
public final class Arrivals {

    private Arrivals() {}

    /** The wait counts from Baton's clock, since an earlier time would raise the fare. */
    public static Change<Ride> arrive(Ride ride, Step<?> step, @Nullable Position position) {
        requireNear(ride, position);
        Ride arrived = ride.with(new Ride.Progress(step.at(), null, null));
        Instant freeUntil = arrived.freeWaitUntil().orElseThrow();
        Fen rate = ride.terms().perWaitMinuteFen();
        return Change.of(step, "arrived", arrived.with(ride.timetable().extended(ride.order(), freeUntil)))
                .telling(
                        rate.isZero()
                                ? ride.toCustomer("arrived", "司机已到达", "has its driver at the pickup")
                                : ride.toCustomer(
                                        "arrived",
                                        "司机已到达，%s 起每分钟等候费 %s 元",
                                        "has its driver at the pickup. From %s, waiting costs %s yuan a minute",
                                        ride.timetable().show(freeUntil, "HH:mm"),
                                        rate.yuan()));
    }

    public static Change<Ride> start(Ride ride, Step<?> step, @Nullable Position position) {
        requireNear(ride, position);
        Ride started = ride.with(new Ride.Progress(ride.progress().arrivedAt(), startOf(ride, step), null));
        return Change.of(step, "started", enter(started, OrderStatus.IN_SERVICE, step.at()))
                .telling(ride.toCustomer("started", "行程已开始", "has started"));
    }

    /**
     * A START from an underground car park arrives late, and the passenger must not pay for that as waiting. So the
     * phone's time counts, but only where it lowers the fare.
     */
    private static Instant startOf(Ride ride, Step<?> step) {
        Instant earliest = requireNonNullElse(
                ride.progress().arrivedAt(), ride.order().state().since());
        Instant claimed = requireNonNullElse(step.message().occurredAt(), step.at());
        Instant possible = Collections.min(List.of(step.at(), Collections.max(List.of(earliest, claimed))));
        return Collections.min(
                List.of(step.at(), possible),
                Comparator.comparing(
                        start -> ride.fareFrom(start, 0, Fen.ZERO).total().value()));
    }

    private static void requireNear(Ride ride, @Nullable Position position) {
        int allowed = ride.terms().arriveWithinMeters();
        if (allowed == 0) {
            return;
        }
        if (position == null && ride.progress().arrivedAt() == null) {
            throw Code.TOO_FAR.because("不知道您在哪里，请打开定位后重试", "Your position is not known; send it and try again");
        }
        int meters = position == null ? 0 : ride.pickup().metersTo(position);
        if (meters > allowed) {
            throw Code.TOO_FAR.because(
                    "您距上车点 %s 米，须在 %s 米之内", "You are %s m from the pickup, and must be within %s m", meters, allowed);
        }
    }
}
