package dev.baton.order.command;

import dev.baton.core.Actor;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.order.OwnMessage;
import dev.baton.order.Step;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.correlation.ProcessStates;
import dev.baton.platform.engine.task.Decision;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/**
 * Delivers a step to its order's process, and gives a delegate the step that it runs for. A delegate gets no step if
 * that has been taken already, which makes it safe to run twice.
 */
@Service
public class Steps {

    private final OrderTable orders;
    private final Correlator correlator;
    private final OrderDiagrams diagrams;
    private final Clock clock;
    private final ProcessStates states;

    Steps(OrderTable orders, Correlator correlator, OrderDiagrams diagrams, Clock clock, ProcessStates states) {
        this.orders = orders;
        this.correlator = correlator;
        this.diagrams = diagrams;
        this.clock = clock;
        this.states = states;
    }

    /**
     * Refuses if the process is stopped, or runs on a diagram that lacks the message. The caller holds the order's
     * lock.
     */
    public void deliver(Step<?> step) {
        if (!offer(step)) {
            throw step.order().outOfOrder(step.message().name());
        }
    }

    /** Loads the state of the order's process with its lock, if the order is in a status that takes this message. */
    public void readAhead(OrderKind kind, OrderNo no, OrderMessage message) {
        states.readAhead(kind.key(), no.value(), diagrams.of(kind).placesTaking(message.name()));
    }

    /** Like {@link #deliver}, but returns whether the process was waiting for the message. */
    public boolean offer(Step<?> step) {
        OrderMessage message = step.message();
        return correlate(step, message.name())
                || message.nameInOlderDiagrams()
                        .filter(name -> correlate(step, name))
                        .isPresent();
    }

    private boolean correlate(Step<?> step, String message) {
        return correlator
                .correlate(step.order().kind().key(), step.orderNo().value(), message, step)
                .orRefuse();
    }

    /** Refuses with UNAVAILABLE while the process of an open order is stopped. */
    public void requireRunning(Order order) {
        correlator.run(order.kind().key(), order.no().value(), () -> true).orRefuse();
    }

    /** The message that is being correlated. */
    public <M extends OrderMessage> Optional<Step<M>> sent(Class<M> type) {
        Step<?> step = DelegateInputs.get(Step.class);
        return Optional.of(step.of(type))
                .filter(sent ->
                        orders.get(sent.orderNo()).eventCount() == sent.order().eventCount());
    }

    /** For a delegate that a timer can reach too. Baton then sends {@code atDeadline}. */
    public <M extends OrderMessage> Optional<Step<M>> sentOrDue(OrderNo no, Class<M> type, M atDeadline) {
        return DelegateInputs.find(Step.class).isPresent()
                ? sent(type)
                : unattended(orders.get(no), Actor.Unattended.DEADLINE, atDeadline);
    }

    /** The decision of the user task before this delegate. */
    public Optional<Step<OrderDecision>> decided() {
        Decision decision = DelegateInputs.get(Decision.class);
        return decided(new OrderNo(decision.subject()), decision, decision.outcome());
    }

    /** The same, for the task of a process beside the order's. */
    public Optional<Step<OrderDecision>> decided(OrderNo no, Decision decision, String name) {
        var message = new OrderDecision(name, decision.reason(), decision.details());
        return Optional.of(new Step<>(orders.get(no), decision.by(), message, clock.instant()))
                .filter(step -> !step.order().status().isFinal());
    }

    /**
     * For the delegate that cancels: the message that asked for it, or else a new one on behalf of whoever or whatever
     * led there.
     *
     * @param cancel makes that message from a reason
     * @param atDeadline the reason if the wait of the order's status has run out
     */
    public Optional<Step<OrderMessage>> cancellation(
            OrderNo no, Function<String, OrderMessage> cancel, String atDeadline) {
        if (DelegateInputs.find(Step.class)
                .filter(step -> !(step.message() instanceof OwnMessage))
                .isPresent()) {
            return sent(OrderMessage.class);
        }
        Optional<Decision> decision = DelegateInputs.find(Decision.class);
        if (decision.isPresent()) {
            return decided(no, decision.get(), "CANCEL").map(step -> step.of(OrderMessage.class));
        }
        Order order = orders.get(no);
        Optional<String> ownStep =
                diagrams.ownStepOf(order).map(own -> own.name().both());
        return unattended(
                order,
                ownStep.isPresent() ? Actor.Unattended.BATON : Actor.Unattended.DEADLINE,
                cancel.apply(ownStep.orElse(atDeadline)));
    }

    private <M extends OrderMessage> Optional<Step<M>> unattended(Order order, Actor actor, M message) {
        return Optional.of(new Step<>(order, actor, message, clock.instant()))
                .filter(step -> diagrams.takes(message.name(), order));
    }
}
