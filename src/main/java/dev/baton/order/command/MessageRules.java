package dev.baton.order.command;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Role;
import dev.baton.order.CourierRules;
import dev.baton.order.EventLog;
import dev.baton.order.History;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.order.WholeOrder;
import dev.baton.platform.engine.diagram.Diagram;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** The names of the messages that this caller may send now. */
    public List<String> allowed(Caller caller, WholeOrder whole) {
        return allowed(caller, whole, () -> events.historyOf(whole.no()));
    }

    /**
     * For the sender of a step that has just been applied. A message that is taken only once brings an order to its new
     * status for the first time, so the history is not needed for what only that status takes.
     */
    List<String> allowedAfter(Step<?> step, MessageRule applied, WholeOrder after) {
        boolean firstTime = applied.once()
                && !applied.againAfterARelease()
                && after.status() != step.order().status();
        List<String> here = List.of(after.status().name());
        Diagram diagram = diagrams.of(after.order());
        return allowed(
                step.sender(),
                after,
                () -> events.historyOf(after.no()),
                rule -> firstTime && diagram.placesTaking(rule.name()).equals(here));
    }

    /** For a caller that has read the order's history already. */
    public List<String> allowed(Caller caller, WholeOrder whole, Supplier<History> history) {
        return allowed(caller, whole, history, rule -> false);
    }

    private List<String> allowed(
            Caller caller, WholeOrder whole, Supplier<History> history, Predicate<MessageRule> knownToBeUnused) {
        Order order = whole.order();
        List<MessageRule> offered = Stream.concat(of(order.kind()).stream(), ownOf(order))
                .filter(rule -> rule.isOpenTo(caller.role()) && diagrams.takes(rule.name(), order))
                .filter(rule -> order.concerns(caller) || couriers.offersToOutsider(rule.name(), order, caller))
                .filter(rule -> !process(order.kind()).withholds(rule.name(), whole, caller))
                .toList();
        return offered.stream()
                .filter(
                        admission(
                                order,
                                offered.stream().filter(rule -> rule.once() && !knownToBeUnused.test(rule)),
                                history)::isOpen)
                .map(MessageRule::name)
                .toList();
    }

    /** Loads what is needed to admit these messages. */
    Admission admission(Order order, Stream<MessageRule> messages) {
        return admission(order, messages, () -> events.historyOf(order.no()));
    }

    private Admission admission(Order order, Stream<MessageRule> messages, Supplier<History> history) {
        boolean allNew = messages.allMatch(rule -> Admission.endsTheWait(diagrams.effectOf(rule.name(), order)));
        return new Admission(order, diagrams.of(order), allNew ? History.NONE : history.get());
    }

    /** An operator's messages belong to the order's own version of the diagram. */
    Stream<MessageRule> ownOf(Order order) {
        return diagrams.of(order)
                .own()
                .messages()
                .map(own -> new MessageRule(own.message(), own.senders(), true, false))
                .distinct();
    }

    /** Refuses a role that may never send this message. */
    static MessageRule require(Stream<MessageRule> rules, OrderMessage message, Role sender) {
        MessageRule rule = rules.filter(each -> each.name().equals(message.name()) && each.isOpenTo(sender))
                .findAny()
                .orElseThrow(() -> Code.FORBIDDEN.because("您的身份不能发送 %s", "Your role may not send %s", message.name()));
        message.checkFrom(sender);
        return rule;
    }

    OrderProcess process(OrderKind kind) {
        return requireNonNull(processes.get(kind));
    }
}
