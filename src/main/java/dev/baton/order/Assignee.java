package dev.baton.order;

import dev.baton.core.Id;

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

    /** The assignee of an ACCEPT or a REASSIGN. */
    public static Assignee of(Step<?> step) {
        return step.message() instanceof Choice choice
                ? new Assignee(choice.courierId(), true, choice.hasTheParcel())
                : new Assignee(new Id(step.actor().actorId()), false, false);
    }
}
