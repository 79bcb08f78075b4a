package dev.baton.ride;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.grab.Assignee;
import dev.baton.grab.Assignments;
import dev.baton.order.Answer;
import dev.baton.order.EventLog;
import dev.baton.order.Lifecycle;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.idempotency.RequestKey;
import org.springframework.stereotype.Service;

/** Who may send which message to a ride, and what counts as a repeat. */
@Service
public class RideLifecycle implements Lifecycle<RideMessage, Answer<RideMessageName>> {

    private final Steps steps;
    private final Orders orders;
    private final EventLog events;
    private final Assignments assignments;

    RideLifecycle(Steps steps, Orders orders, EventLog events, Assignments assignments) {
        this.steps = steps;
        this.orders = orders;
        this.events = events;
        this.assignments = assignments;
    }

    public Answer<RideMessageName> send(RequestKey key, OrderNo no, RideMessage message) {
        RideMessageName.valueOf(message.name()).requireOpenTo(key.caller().role());
        return steps.take(key, no, message, this);
    }

    @Override
    public OrderKind kind() {
        return OrderKind.RIDE;
    }

    @Override
    public void admit(Caller caller, Step<RideMessage> step, boolean replay) {
        if (!step.order().concerns(caller)) {
            assignments.refuseNonHolder(step.order(), caller.subject(), step.message() instanceof RideMessage.Release);
        }
    }

    @Override
    public boolean isRepeat(Caller caller, Step<RideMessage> step) {
        Order order = step.order();
        if (step.message() instanceof RideMessage.Reassign choice) {
            return order.status() == OrderStatus.AWAIT_CAR && choice.courierId().equals(order.courierId());
        }
        return step.message() instanceof RideMessage.Release
                ? assignments.isRepeatedRelease(order, caller)
                : events.wasLastTakenBy(caller, order.no(), step.message().name());
    }

    @Override
    public Correlation apply(Caller caller, Step<RideMessage> step) {
        return step.message() instanceof RideMessage.Reassign choice
                ? steps.correlate(step, new Assignee(choice.courierId(), true))
                : steps.correlate(step);
    }

    @Override
    public Answer<RideMessageName> answer(Caller caller, Step<RideMessage> step, boolean duplicate) {
        Order order = orders.get(step.orderNo());
        return Answer.of(order, duplicate, RideMessageName.allowed(caller, order));
    }
}
