package dev.baton.order.command;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.order.Assignee;
import dev.baton.order.History;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.platform.engine.diagram.Diagram;
import java.util.Optional;

/**
 * Decides whether a message is applied, is a repeat, or comes at the wrong time. Its sender may send it to this order.
 */
public record Admission(Order order, Diagram diagram, History history) {

    public sealed interface Verdict {}

    public record Apply(Diagram.Effect effect) implements Verdict {}

    /** The sender has sent it before, under another request key. */
    public record Duplicate() implements Verdict {}

    public record Refuse(Refusal refusal) implements Verdict {}

    /** A message that ends the present wait cannot have been applied yet, so it can be admitted without the history. */
    static boolean endsTheWait(Optional<Diagram.Effect> effect) {
        return effect.filter(how -> how == Diagram.Effect.FORWARD || how == Diagram.Effect.INTERRUPT)
                .isPresent();
    }

    public Verdict of(MessageRule rule, OrderMessage message, Caller sender) {
        if (isDone(message, sender) || (rule.once() && history.wasLastSentBy(sender, rule.name()) && !isOpen(rule))) {
            return new Duplicate();
        }
        Optional<Diagram.Effect> effect = effectOf(rule.name());
        if (effect.isEmpty()) {
            return new Refuse(order.outOfOrder(rule.name()));
        }
        return isOpen(rule)
                ? new Apply(effect.get())
                : new Refuse(Code.OUT_OF_ORDER.because("该订单已执行过 %s", "This order has had its %s already", rule.name()));
    }

    /** Whether the diagram takes the message here, and the order has not used it up. */
    boolean isOpen(MessageRule rule) {
        Optional<Diagram.Effect> effect = effectOf(rule.name());
        return effect.isPresent()
                && (!rule.once() || endsTheWait(effect) || !history.includes(rule.name(), rule.againAfterARelease()));
    }

    /** Whether the message asks for an assignment, or a release, that has been made already. */
    private boolean isDone(OrderMessage message, Caller sender) {
        if (message instanceof Assignee.Choice choice) {
            // Once the courier can no longer be changed, naming them again is out of order and no duplicate.
            return choice.courierId().equals(order.courierId())
                    && (effectOf(message.name()).isPresent()
                            || effectOf("RELEASE").isPresent());
        }
        return switch (message.name()) {
            case "ACCEPT" -> order.isAssignedTo(sender);
            // An order can be released many times, so this is a repeat only while the sender has nothing to release.
            case "RELEASE" ->
                sender.role() == Role.COURIER
                        ? !order.isAssignedTo(sender)
                        : order.courierId() == null && history.wasLastSentBy(sender, "RELEASE");
            default -> false;
        };
    }

    private Optional<Diagram.Effect> effectOf(String message) {
        return diagram.effectOf(message, order.status().name(), order.interimWait());
    }
}
