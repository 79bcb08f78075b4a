package dev.baton.order;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Role;
import dev.baton.core.Sentence;
import dev.baton.platform.engine.correlation.Diagram;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides who may send a message to an order now, from the message's {@link SentBy} and the diagram. */
@Component
public class MessageRules {
    private final Map<OrderKind, OrderProcess> processes;
    private final OrderDiagrams diagrams;
    private final CourierRules couriers;
    private final EventLog events;

    MessageRules(List<OrderProcess> processes, OrderDiagrams diagrams, CourierRules couriers, EventLog events) {
        this.processes = processes.stream().collect(Collectors.toMap(OrderProcess::kind, process -> process));
        this.diagrams = diagrams;
        this.couriers = couriers;
        this.events = events;
    }

    public List<MessageRule> of(OrderKind kind) {
        return process(kind).messages();
    }

    public Class<? extends OrderMessage> typeOf(OrderKind kind) {
        return process(kind).messageType();
    }

    @Nullable Sentence remarkOn(Step<?> step) {
        return process(step.order().kind()).remarkOn(step);
    }

    /** The names of the messages that this caller may send now. */
    public List<String> allowed(Caller caller, Order order) {
        Set<String> withheld = process(order.kind()).withheld(order, caller);
        return Stream.concat(of(order.kind()).stream(), ownOf(order))
                .filter(rule -> rule.isOpenTo(caller.role()) && diagrams.takes(rule.name(), order))
                .filter(rule -> order.concerns(caller) || couriers.offersToNonHolder(rule.name(), order, caller))
                .filter(rule -> !withheld.contains(rule.name()) && !isUsedUp(rule, order))
                .map(MessageRule::name)
                .toList();
    }

    /** Refuses a role that may never send this message. */
    MessageRule require(OrderKind kind, OrderMessage message, Role sender) {
        return require(of(kind).stream(), message, sender);
    }

    /** An operator's message belongs to the order's own version of the diagram. */
    MessageRule requireOwn(Order order, OrderMessage message, Role sender) {
        return require(ownOf(order), message, sender);
    }

    Stream<MessageRule> ownOf(Order order) {
        return diagrams.of(order)
                .own()
                .messages()
                .map(own -> new MessageRule(own.message(), own.senders(), true, false))
                .distinct();
    }

    private static MessageRule require(Stream<MessageRule> rules, OrderMessage message, Role sender) {
        MessageRule rule = rules.filter(each -> each.name().equals(message.name()) && each.isOpenTo(sender))
                .findAny()
                .orElseThrow(() -> Code.FORBIDDEN.because("您的身份不能发送 %s", "Your role may not send %s", message.name()));
        message.checkFrom(sender);
        return rule;
    }

    /** Whether this caller has already sent the message, under another request key. */
    boolean isRepeat(MessageRule rule, Step<?> step, Caller caller) {
        return couriers.isAlreadyDone(step, caller)
                || (rule.once()
                        && !leavesTheWait(rule, step.order())
                        && events.wasLastTakenBy(caller, step.orderNo(), rule.name())
                        && (!diagrams.takes(rule.name(), step.order()) || isUsedUp(rule, step.order())));
    }

    /** Whether a once-only message has already been applied, although the diagram would still accept it. */
    boolean isUsedUp(MessageRule rule, Order order) {
        return rule.once()
                && diagrams.takes(rule.name(), order)
                && !leavesTheWait(rule, order)
                && events.includes(order.no(), rule.name(), rule.againAfterARelease());
    }

    /**
     * Whether the message ends the current wait. If so, it cannot have been applied yet, and the event log need not be
     * read.
     */
    private boolean leavesTheWait(MessageRule rule, Order order) {
        return diagrams.effectOf(rule.name(), order)
                .filter(effect -> effect == Diagram.Effect.FORWARD || effect == Diagram.Effect.INTERRUPT)
                .isPresent();
    }

    private OrderProcess process(OrderKind kind) {
        return requireNonNull(processes.get(kind));
    }
}
