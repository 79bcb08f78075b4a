package dev.baton.order;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.database.Transactions;
import dev.baton.engine.Decision;
import dev.baton.engine.Inputs;
import dev.baton.idempotency.RequestKey;
import dev.baton.idempotency.RequestKeys;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** One message, one transaction: the path that every app's and dispatcher's message takes. */
@Service
public class Steps {

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final RefusalLog refusals;
    private final Tally tally;
    private final Clock clock;

    Steps(Transactions transactions, RequestKeys keys, Orders orders, RefusalLog refusals, Tally tally, Clock clock) {
        this.tally = tally;
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.refusals = refusals;
        this.clock = clock;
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
                    tally.duplicate(message);
                    return lifecycle.answer(caller, step, true);
                }
                lifecycle.apply(caller, step);
                requireEvent(step);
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

    /** No event means that nothing waited for the message, or that the engine and the row disagree. */
    public void requireEvent(Step<?> step) {
        if (orders.get(step.orderNo()).eventCount() == step.order().eventCount()) {
            throw outOfOrder(step.order(), step.message().name());
        }
    }

    public static Refusal outOfOrder(Order order, String message) {
        return Code.OUT_OF_ORDER.because(
                "%s，现在不能执行 %s", "%s, so %s is not possible now", order.status().sentence(), message);
    }

    /** For a delegate: the step whose message is being correlated. */
    public static <M extends OrderMessage> Step<M> current(Class<M> type) {
        Step<?> step = Inputs.get(Step.class);
        return step.of(type);
    }

    /** For a delegate that a timer leads to as well: the message being correlated, or else the deadline's own. */
    public <M extends OrderMessage> Step<M> currentOrDeadline(
            OrderNo no, Class<M> type, Function<Order, M> atDeadline) {
        if (Inputs.find(Step.class).isPresent()) {
            return current(type);
        }
        Order order = orders.get(no);
        return new Step<>(order, Actor.Unattended.DEADLINE, atDeadline.apply(order), clock.instant());
    }

    /** For a delegate after a user task: the person's decision as a step. */
    public Step<Verdict> decided() {
        Decision decision = Inputs.get(Decision.class);
        return new Step<>(
                orders.get(new OrderNo(decision.subject())),
                decision.by(),
                new Verdict(decision.outcome(), decision.reason()),
                clock.instant());
    }
}
