package dev.baton.errand;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.grab.GrabLimits;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.stereotype.Component;

/** How long an errand may wait in each status. */
@Component
class ErrandDeadlines {

    private static final Duration CLOCKS_MAY_DIFFER = Duration.ofMinutes(5);
    private static final int DAYS_AHEAD = 366;

    @ConfigurationProperties("baton.errand")
    record Limits(Duration payWithin, Duration pickUpWithin, Duration deliverWithin, Duration settleAfter) {}

    private final Limits limits;
    private final Duration poolFor;

    ErrandDeadlines(Limits limits, GrabLimits grab) {
        this.limits = limits;
        this.poolFor = grab.poolFor();
    }

    static void checkAppointment(@Nullable Instant appointmentAt, Instant now) {
        if (appointmentAt != null
                && (appointmentAt.isBefore(now.minus(CLOCKS_MAY_DIFFER))
                        || appointmentAt.isAfter(now.plus(Duration.ofDays(DAYS_AHEAD))))) {
            throw Refusal.invalid(
                    "appointmentAt", "须在从现在起 %s 天之内", "must be between now and %s days ahead", DAYS_AHEAD);
        }
    }

    OrderState placed(Instant now) {
        return new OrderState(OrderStatus.CREATED, null, now, now.plus(limits.payWithin()));
    }

    OrderState enter(OrderStatus status, Errand errand, @Nullable Id courierId, Instant since) {
        Instant appointment = errand.appointmentAt();
        Instant start = appointment != null && appointment.isAfter(since) ? appointment : since;
        Instant deadline = switch (status) {
            case CREATED -> since.plus(limits.payWithin());
            case PAID -> start.plus(poolFor);
            case ACCEPTED -> start.plus(requireNonNullElse(errand.pickUpWithin(), limits.pickUpWithin()));
            case PICKED -> start.plus(limits.deliverWithin());
            case DELIVERED -> since.plus(limits.settleAfter());
            default -> null;
        };
        return new OrderState(status, courierId, since, deadline);
    }

    /** For a parcel that is on its way: the full time again, from now. */
    Instant extended(OrderState picked, Instant now) {
        return Collections.max(List.of(requireNonNull(picked.deadline()), now.plus(limits.deliverWithin())));
    }

    /** The same wait, with its deadline worked out afresh. */
    OrderState stay(Errand errand) {
        OrderState now = errand.order().state();
        return enter(now.status(), errand, now.courierId(), now.since());
    }
}
