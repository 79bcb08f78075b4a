package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.order.Steps;

/** Who is to get an order: a courier who asked for it, or one whom a dispatcher chose. */
public record Assignee(Id courierId, boolean byDispatcher) {
    /** A message in which a dispatcher names the courier. */
    public interface Choice {
        Id courierId();
    }

    /** The assignee of the ACCEPT or REASSIGN that the calling delegate is running for. */
    public static Assignee ofCurrentStep() {
        Step<OrderMessage> step = Steps.current(OrderMessage.class);
        return step.message() instanceof Choice choice
                ? new Assignee(choice.courierId(), true)
                : new Assignee(new Id(step.actor().actorId()), false);
    }
}
