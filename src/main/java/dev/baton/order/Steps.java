package dev.baton.order;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.correlation.StopCause;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** One message, one transaction: the path that every app's and dispatcher's message takes. */
@Service
public class Steps {

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final RefusalLog refusals;
    private final MessageMetrics metrics;
    private final Clock clock;
    private final Correlator correlator;

    Steps(
            Transactions transactions,
            RequestKeys keys,
            Orders orders,
            RefusalLog refusals,
            MessageMetrics metrics,
            Clock clock,
            Correlator correlator) {
        this.metrics = metrics;
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.refusals = refusals;
        this.clock = clock;
        this.correlator = correlator;
    }

    public <M extends OrderMessage, A> A take(RequestKey key, OrderNo no, M message, Lifecycle<M, A> lifecycle) {
        Caller caller = key.caller();
        var reached = new AtomicReference<Step<M>>();
        try {
            return transactions.run(() -> {
                boolean replay = keys.bind(key, message, no.value()).isPresent();
                // A replay only reads, so it need not wait for the order.
                Order order = (replay ? orders.find(no) : orders.lock(no))
                        .filter(found -> found.kind() == lifecycle.kind())
                        // Any courier may ask for an order; other people's orders are hidden from the rest.
                        .filter(found -> found.concerns(caller) || caller.role() == Role.COURIER)
                        .orElseThrow(Orders::notFound);
                var step = new Step<>(order, caller, message, clock.instant());
                reached.set(step);

                lifecycle.admit(caller, step, replay);
                if (replay || lifecycle.isRepeat(caller, step)) {
                    metrics.duplicate(message);
                    return lifecycle.answer(caller, step, true);
                }
                if (!lifecycle.apply(caller, step).orRefuse()) {
                    throw outOfOrder(order, message.name());
                }
                return lifecycle.answer(caller, step, false);
            });
        } catch (Refusal refusal) {
            Step<M> step = reached.get();
            if (step == null) {
                throw refusal;
            }
            refusals.note(step, refusal);
            throw refusal.at(step.order().status());
        }
    }

    /**
     * Hands the step to whatever in its order's process waits for it. A delegate finds {@code input} beside the step.
     */
    public Correlation correlate(Step<?> step, Object... input) {
        Order order = step.order();
        Object[] inputs = Stream.concat(Stream.of(step), Stream.of(input)).toArray();
        Correlation result = correlator.correlate(
                order.kind().key(), order.no().value(), step.message().name(), inputs);
        if (result instanceof Correlation.Applied && !hasLeftAnEvent(step)) {
            // The token has moved and the row has not, so this must roll back.
            throw StopCause.AT_ODDS.refusal();
        }
        return result;
    }

    /** For a step that moves no token. It too needs a process that is well. */
    public <M extends OrderMessage> Correlation applyInPlace(Step<M> step, Consumer<Step<M>> change) {
        BooleanSupplier applies = () -> {
            change.accept(step);
            return hasLeftAnEvent(step);
        };
        if (step.order().status().isFinal()) {
            return applies.getAsBoolean() ? new Correlation.Applied() : new Correlation.NotAwaited();
        }
        return correlator.run(step.order().kind().key(), step.orderNo().value(), applies);
    }

    private boolean hasLeftAnEvent(Step<?> step) {
        return orders.get(step.orderNo()).eventCount() > step.order().eventCount();
    }

    public static Refusal outOfOrder(Order order, String message) {
        return Code.OUT_OF_ORDER.because(
                "%s，现在不能执行 %s", "%s, so %s is not possible now", order.status().sentence(), message);
    }

    /** For a delegate: the step whose message is being correlated. */
    public static <M extends OrderMessage> Step<M> current(Class<M> type) {
        Step<?> step = DelegateInputs.get(Step.class);
        return step.of(type);
    }

    /** For a delegate that a timer leads to as well: the message being correlated, or else the deadline's own. */
    public <M extends OrderMessage> Step<M> currentOrDeadline(
            OrderNo no, Class<M> type, Function<Order, M> atDeadline) {
        if (DelegateInputs.find(Step.class).isPresent()) {
            return current(type);
        }
        Order order = orders.get(no);
        return new Step<>(order, Actor.Unattended.DEADLINE, atDeadline.apply(order), clock.instant());
    }

    /** For a delegate after a user task: the person's decision as a step. */
    public Step<OrderDecision> decided() {
        Decision decision = DelegateInputs.get(Decision.class);
        return new Step<>(
                orders.get(new OrderNo(decision.subject())),
                decision.by(),
                new OrderDecision(decision.outcome(), decision.reason()),
                clock.instant());
    }
}
