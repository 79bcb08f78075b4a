package dev.baton.errand;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fields;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.Sentence;
import dev.baton.engine.Processes;
import dev.baton.grab.Claim;
import dev.baton.grab.Grabs;
import dev.baton.idempotency.RequestKey;
import dev.baton.order.EventLog;
import dev.baton.order.Lifecycle;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Who may send which message to an errand, what counts as a repeat, and where each message goes. */
@Service
public class ErrandLifecycle implements Lifecycle<ErrandMessage, ErrandLifecycle.ErrandAnswer> {

    public record ErrandAnswer(
            OrderNo orderNo,
            OrderStatus status,
            boolean duplicate,
            @Nullable Id courierId,
            List<MessageName> allowedMessages,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Sentence detail) {}

    private final Steps steps;
    private final Errands errands;
    private final EventLog events;
    private final Processes processes;
    private final Grabs grabs;
    private final Delivering delivering;
    private final Amendments amendments;
    private final ErrandViews views;

    ErrandLifecycle(
            Steps steps,
            Errands errands,
            EventLog events,
            Processes processes,
            Grabs grabs,
            Delivering delivering,
            Amendments amendments,
            ErrandViews views) {
        this.steps = steps;
        this.errands = errands;
        this.events = events;
        this.processes = processes;
        this.grabs = grabs;
        this.delivering = delivering;
        this.amendments = amendments;
        this.views = views;
    }

    public ErrandAnswer send(RequestKey key, OrderNo no, ErrandMessage message) {
        Role role = key.caller().role();
        if (!MessageName.of(message).isOpenTo(role)) {
            throw Code.FORBIDDEN.because("您的身份不能发送 %s", "Your role may not send %s", message.name());
        }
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
            grabs.knock(
                    order,
                    caller.subject(),
                    errands.get(order.no()).consignment().campusId());
        } else {
            grabs.turnAwayStranger(order, caller.subject(), name == MessageName.RELEASE);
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
            case RELEASE -> grabs.isRepeatedRelease(order, caller);
            case SORT -> events.wasLastTakenBy(caller, order.no(), name.name());
            case PICKUP, DELIVER, SETTLE, CANCEL ->
                !name.fits(order.status()) && events.wasLastTakenBy(caller, order.no(), name.name());
            case PAY, UNREACHABLE, RESCHEDULE, REPORT_PROBLEM, CORRECT, RESEND_NOTICE -> false;
        };
    }

    @Override
    public void apply(Caller caller, Step<ErrandMessage> step) {
        String key = step.orderNo().value();
        String name = step.message().name();
        switch (MessageName.of(step.message())) {
            case SORT -> delivering.sort(step.of(ErrandMessage.Sort.class));
            case RESEND_NOTICE -> delivering.resendNotice(step.of(ErrandMessage.ResendNotice.class));
            case CORRECT -> amendments.correct(step.of(ErrandMessage.Correct.class));
            case ACCEPT -> processes.correlate(key, name, step, new Claim(caller.subject(), false));
            case REASSIGN -> reassign(step.of(ErrandMessage.Reassign.class));
            default -> processes.correlate(key, name, step);
        }
    }

    private void reassign(Step<ErrandMessage.Reassign> step) {
        if (step.order().courierId() == null) {
            processes.correlate(
                    step.orderNo().value(),
                    step.message().name(),
                    step,
                    new Claim(step.message().courierId(), true));
        } else {
            amendments.handOver(step);
        }
    }

    @Override
    public ErrandAnswer answer(Caller caller, Step<ErrandMessage> step, boolean duplicate) {
        Errand errand = errands.get(step.orderNo());
        Order order = errand.order();
        return new ErrandAnswer(
                order.no(),
                order.status(),
                duplicate,
                order.courierId(),
                views.allowedMessages(caller, errand),
                duplicate ? order.status().sentence() : null);
    }
}
