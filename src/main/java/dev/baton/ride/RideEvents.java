package dev.baton.ride;

import dev.baton.core.Id;
import dev.baton.grab.GrabLimits;
import dev.baton.order.EventLog;
import dev.baton.order.MessageRule;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.stereotype.Component;

/** Writes a ride's steps to the event log, each with the deadline of the wait that follows it. */
@Component
class RideEvents {

    @ConfigurationProperties("baton.ride")
    record Limits(Duration startWithin, Duration finishWithin, Duration payWithin) {}

    private final EventLog events;
    private final Limits limits;
    private final GrabLimits grab;

    RideEvents(EventLog events, Limits limits, GrabLimits grab) {
        this.events = events;
        this.limits = limits;
        this.grab = grab;
    }

    /** False means that the step was written before or does not fit, and must have no further effect. */
    boolean advance(Step<?> step, OrderStatus to, @Nullable Id driver, String outcome) {
        return MessageRule.fits(step, RideMessageName::valueOf)
                && events.append(step, enter(to, driver, step.at()), outcome);
    }

    /** With the same driver. */
    boolean advance(Step<?> step, OrderStatus to, String outcome) {
        return advance(step, to, step.order().courierId(), outcome);
    }

    OrderState enter(OrderStatus status, @Nullable Id driver, Instant since) {
        Duration wait = switch (status) {
            // Each stage of the grab sets its own.
            case DISPATCHING -> grab.poolFor();
            case AWAIT_CAR -> limits.startWithin();
            case IN_SERVICE -> limits.finishWithin();
            case AWAIT_PAYMENT -> limits.payWithin();
            default -> null;
        };
        return new OrderState(status, driver, since, wait == null ? null : since.plus(wait));
    }
}
