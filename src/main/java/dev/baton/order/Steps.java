package dev.baton.order;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.correlation.StopCause;
import dev.baton.platform.engine.task.Decision;
import java.time.Clock;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Brings a step into its order's process, and tells the delegates there which step they are running for. */
@Service
public class Steps {

    private final Orders orders;
    private final Clock clock;
    private final Correlator correlator;

    Steps(Orders orders, Clock clock, Correlator correlator) {
        this.orders = orders;
        this.clock = clock;
        this.correlator = correlator;
    }

    /** Hands the step to whatever waits for it in its order's process. The caller holds the order's lock. */
    public Correlation correlate(Step<?> step) {
        Order order = step.order();

        Correlation result = correlator.correlate(
                order.kind().key(), order.no().value(), step.message().name(), step);
        if (result instanceof Correlation.Applied && !hasLeftAnEvent(step)) {
            // The token has moved and the row has not, so this must roll back.
            throw StopCause.AT_ODDS.refusal();
        }
        return result;
    }

    /** For a step that moves no token. An open order takes it only while its process is running. */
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
