package dev.baton.order;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Sentence;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.correlation.StopCause;
import dev.baton.platform.engine.task.Decision;
import java.time.Clock;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Delivers a step to its order's process, and lets delegates read the step that they are running for. */
@Service
public class Steps {

    private static final Sentence INTERIM = new Sentence("该订单还在等待前一步完成", "This order still waits for an earlier step");

    private final Orders orders;
    private final Clock clock;
    private final Correlator correlator;
    private final OrderDiagrams diagrams;

    Steps(Orders orders, Clock clock, Correlator correlator, OrderDiagrams diagrams) {
        this.orders = orders;
        this.clock = clock;
        this.correlator = correlator;
        this.diagrams = diagrams;
    }

    /** Correlates the step's message with its order's process. The caller holds the order's lock. */
    public Correlation correlate(Step<?> step) {
        Correlation asNamed = correlate(step, step.message().name());
        Correlation result = asNamed instanceof Correlation.NotAwaited
                ? step.message()
                        .nameInOlderDiagrams()
                        .map(name -> correlate(step, name))
                        .orElse(asNamed)
                : asNamed;
        if (result instanceof Correlation.Applied && !hasLeftAnEvent(step)) {
            // The process moved but the order did not change, so the transaction must roll back.
            throw StopCause.AT_ODDS.refusal();
        }
        return result;
    }

    /** Applies a step that does not move the process. An open order accepts it only while its process is running. */
    Correlation applyInPlace(Step<?> step, InPlace<?> change) {
        BooleanSupplier applies = () -> {
            change.apply(step);
            return hasLeftAnEvent(step);
        };
        if (step.order().status().isFinal()) {
            return applies.getAsBoolean() ? new Correlation.Applied() : new Correlation.NotAwaited();
        }
        return correlator.run(step.order().kind().key(), step.orderNo().value(), applies);
    }

    private Correlation correlate(Step<?> step, String message) {
        return correlator.correlate(step.order().kind().key(), step.orderNo().value(), message, step);
    }

    private boolean hasLeftAnEvent(Step<?> step) {
        return orders.get(step.orderNo()).eventCount() > step.order().eventCount();
    }

    public static Refusal outOfOrder(Order order, String message) {
        return Code.OUT_OF_ORDER.because(
                "%s，现在不能执行 %s",
                "%s, so %s is not possible now",
                order.interimWait() == null ? order.status().sentence() : INTERIM,
                message);
    }

    /** For a delegate: the step whose message is being correlated. */
    public static <M extends OrderMessage> Step<M> current(Class<M> type) {
        Step<?> step = DelegateInputs.get(Step.class);
        return step.of(type);
    }

    /**
     * For a delegate that a message or a timer can reach: the step being correlated, or else a new step with the
     * message from {@code atDeadline}.
     */
    public <M extends OrderMessage> Step<M> currentOrDeadline(
            OrderNo no, Class<M> type, Function<Order, M> atDeadline) {
        if (DelegateInputs.find(Step.class).isPresent()) {
            return current(type);
        }
        Order order = orders.get(no);
        return new Step<>(order, Actor.Unattended.DEADLINE, atDeadline.apply(order), clock.instant());
    }

    /**
     * For the delegate that cancels: the message that asked for it, or else a new one on behalf of whoever or whatever
     * led there.
     *
     * @param cancel makes that message from a reason
     * @param atDeadline the reason if the wait of the order's status has run out
     */
    public Step<OrderMessage> cancellation(
            OrderNo no, Function<@Nullable String, OrderMessage> cancel, Function<Order, String> atDeadline) {
        Optional<Step<?>> sent = DelegateInputs.find(Step.class).map(step -> step);
        if (sent.isPresent() && !(sent.get().message() instanceof OwnMessage)) {
            return sent.get().of(OrderMessage.class);
        }
        Order order = orders.get(no);
        Optional<Decision> decision = DelegateInputs.find(Decision.class);
        if (decision.isPresent()) {
            return new Step<>(
                    order,
                    decision.get().by(),
                    new OrderDecision(
                            "CANCEL", decision.get().reason(), decision.get().details()),
                    clock.instant());
        }
        return diagrams.ownStepOf(order)
                .map(own -> new Step<>(
                        order, Actor.Unattended.BATON, cancel.apply(own.name().both()), clock.instant()))
                .orElseGet(() -> new Step<>(
                        order, Actor.Unattended.DEADLINE, cancel.apply(atDeadline.apply(order)), clock.instant()));
    }

    /** For a delegate after a user task: the person's decision as a step. */
    public Step<OrderDecision> decided() {
        Decision decision = DelegateInputs.get(Decision.class);
        return new Step<>(
                orders.get(new OrderNo(decision.subject())),
                decision.by(),
                OrderDecision.of(decision),
                clock.instant());
    }
}
