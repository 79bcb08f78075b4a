package dev.baton.errand;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.grab.Assignee;
import dev.baton.grab.Assignments;
import dev.baton.order.Answer;
import dev.baton.order.EventLog;
import dev.baton.order.Lifecycle;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Fields;
import org.springframework.stereotype.Service;

/** Who may send which message to an errand, what counts as a repeat, and where each message goes. */
@Service
public class ErrandLifecycle implements Lifecycle<ErrandMessage, Answer<MessageName>> {

    private final Steps steps;
    private final Orders orders;
    private final Errands errands;
    private final EventLog events;
    private final Assignments assignments;
    private final Deliveries deliveries;
    private final Amendments amendments;
    private final ErrandViews views;

    ErrandLifecycle(
            Steps steps,
            Orders orders,
            Errands errands,
            EventLog events,
            Assignments assignments,
            Deliveries deliveries,
            Amendments amendments,
            ErrandViews views) {
        this.steps = steps;
        this.orders = orders;
        this.errands = errands;
        this.events = events;
        this.assignments = assignments;
        this.deliveries = deliveries;
        this.amendments = amendments;
        this.views = views;
    }

    public Answer<MessageName> send(RequestKey key, OrderNo no, ErrandMessage message) {
        Role role = key.caller().role();
        MessageName.of(message).requireOpenTo(role);
        if (role.isStaff() && message instanceof ErrandMessage.Deliver deliver && deliver.reason() == null) {
            throw Refusal.invalid("reason", Fields.REQUIRED);
        }
        return steps.take(key, no, message, this);
    }

    @Override
    public OrderKind kind() {
        return OrderKind.ERRAND;
    }

    @Override
    public void admit(Caller caller, Step<ErrandMessage> step, boolean replay) {
        Order order = step.order();
        if (order.concerns(caller)) {
            return;
        }
        MessageName name = MessageName.of(step.message());
        if (name == MessageName.ACCEPT && !replay) {
            assignments.requireEligible(order, caller.subject());
        } else {
            assignments.refuseNonHolder(order, caller.subject(), name == MessageName.RELEASE);
        }
    }

    @Override
    public boolean isRepeat(Caller caller, Step<ErrandMessage> step) {
        Order order = step.order();
        MessageName name = MessageName.of(step.message());
        return switch (name) {
            case ACCEPT -> order.isHeldBy(caller);
            case REASSIGN ->
                name.fits(order.status())
                        && ((ErrandMessage.Reassign) step.message()).courierId().equals(order.courierId());
            case RELEASE -> assignments.isRepeatedRelease(order, caller);
            case SORT -> events.wasLastTakenBy(caller, order.no(), name.name());
            case PICKUP, DELIVER, SETTLE, CANCEL ->
                !name.fits(order.status()) && events.wasLastTakenBy(caller, order.no(), name.name());
            case PAY, UNREACHABLE, RESCHEDULE, REPORT_PROBLEM, CORRECT, RESEND_NOTICE -> false;
        };
    }

    @Override
    public Correlation apply(Caller caller, Step<ErrandMessage> step) {
        return switch (MessageName.of(step.message())) {
            case SORT -> steps.applyInPlace(step.of(ErrandMessage.Sort.class), deliveries::sort);
            case RESEND_NOTICE ->
                steps.applyInPlace(step.of(ErrandMessage.ResendNotice.class), deliveries::resendNotice);
            case CORRECT -> steps.applyInPlace(step.of(ErrandMessage.Correct.class), amendments::correct);
            case ACCEPT -> steps.correlate(step, new Assignee(caller.subject(), false));
            case REASSIGN -> reassign(step.of(ErrandMessage.Reassign.class));
            default -> steps.correlate(step);
        };
    }

    private Correlation reassign(Step<ErrandMessage.Reassign> step) {
        return step.order().courierId() == null
                ? steps.correlate(step, new Assignee(step.message().courierId(), true))
                : steps.applyInPlace(step, amendments::handOver);
    }

    @Override
    public Answer<MessageName> answer(Caller caller, Step<ErrandMessage> step, boolean duplicate) {
        Order order = duplicate ? step.order() : orders.get(step.orderNo());
        return Answer.of(
                order,
                duplicate,
                views.allowedMessages(
                        caller, order, () -> errands.get(order.no()).progress()));
    }
}
