package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.order.Steps;

/**
 * Who is to get an order: a courier who asked for it, or one who was chosen.
 *
 * @param hasTheParcel true after a late pick-up, when the courier's capacity no longer matters
 */
public record Assignee(Id courierId, boolean byDispatcher, boolean hasTheParcel) {

    /** A message that names the courier. */
    public interface Choice {
        Id courierId();

        default boolean hasTheParcel() {
            return false;
        }
    }

    /** The assignee of the ACCEPT or REASSIGN that the calling delegate is running for. */
    public static Assignee ofCurrentStep() {
        Step<OrderMessage> step = Steps.current(OrderMessage.class);
        return step.message() instanceof Choice choice
                ? new Assignee(choice.courierId(), true, choice.hasTheParcel())
                : new Assignee(new Id(step.actor().actorId()), false, false);
    }
}
