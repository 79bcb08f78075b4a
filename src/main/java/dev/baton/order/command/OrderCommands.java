package dev.baton.order.command;

import dev.baton.core.Caller;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/**
 * Runs every command on an order: its transaction, its key, the order's lock, and the log and the count of refusals.
 */
@Service
public class OrderCommands {

    /** A refusal that commits what the command has written, such as the count of wrong receipt codes. */
    static final class Committed extends RuntimeException {

        private static final long serialVersionUID = 1;

        private final Refusal refusal;

        Committed(Refusal refusal) {
            super(null, null, false, false);
            this.refusal = refusal;
        }
    }

    private final RequestKeys keys;
    private final OrderTable orders;
    private final OrderVersions versions;
    private final RefusalLog refusals;
    private final MessageMetrics metrics;
    private final Clock clock;
    private final Transactions transactions;
    private final Steps steps;

    OrderCommands(
            RequestKeys keys,
            OrderTable orders,
            OrderVersions versions,
            RefusalLog refusals,
            MessageMetrics metrics,
            Clock clock,
            Transactions transactions,
            Steps steps) {
        this.keys = keys;
        this.orders = orders;
        this.versions = versions;
        this.refusals = refusals;
        this.metrics = metrics;
        this.clock = clock;
        this.transactions = transactions;
        this.steps = steps;
    }

    /**
     * Both functions run under the order's lock.
     *
     * @param first does the work
     * @param again answers a replay, given the first request's subject
     */
    public <M extends OrderMessage, T> T run(
            Command<M> command, Function<Step<M>, T> first, BiFunction<Step<M>, String, T> again) {
        var reached = new AtomicReference<Step<M>>();
        try {
            Supplier<T> answer = transactions.run(() -> {
                Supplier<Optional<String>> binding = keys.bind(command.key(), command.message(), command.subject());
                Supplier<Optional<Order>> order = orders.locking(command.no(), command.kind());
                if (command.kind() != null) {
                    steps.readAhead(command.kind(), command.no(), command.message());
                }
                Optional<String> earlier = binding.get();
                Step<M> step = stepOf(command, order.get());
                reached.set(step);
                return earlier.isEmpty() ? attempt(command, step, first) : replay(step, earlier.get(), again);
            });
            return answer.get();
        } catch (Refusal refusal) {
            Step<M> step = reached.get();
            if (step == null) {
                throw refusal;
            }
            refusals.note(step, refusal);
            throw step.order().refusing(command.key().caller(), refusal);
        }
    }

    /** Changes what the command's key remembers, when that becomes known only in the work. */
    public void remember(RequestKey key, String subject) {
        keys.rebind(key, subject);
    }

    /** Any courier may try to accept an order. To other outsiders it does not exist. */
    private <M extends OrderMessage> Step<M> stepOf(Command<M> command, Optional<Order> found) {
        Caller caller = command.key().caller();
        Order order = found.filter(any -> command.kind() == null || any.kind() == command.kind())
                .filter(any -> any.concerns(caller) || (caller.role() == Role.COURIER && command.kind() != null))
                .orElseThrow(OrderTable::notFound);
        return new Step<>(order, caller, command.message(), clock.instant());
    }

    private <M extends OrderMessage, T> Supplier<T> replay(
            Step<M> step, String subject, BiFunction<Step<M>, String, T> again) {
        T answer = again.apply(step, subject);
        metrics.duplicate(step.message());
        return () -> answer;
    }

    /** What it returns gives the answer, or throws the refusal, once the transaction has committed. */
    private <M extends OrderMessage, T> Supplier<T> attempt(
            Command<M> command, Step<M> step, Function<Step<M>, T> work) {
        if (step.sender().role().isStaff()) {
            versions.require(step.order(), command.seenVersion());
        }
        try {
            T answer = work.apply(step);
            return () -> answer;
        } catch (Committed committed) {
            keys.release(command.key());
            return () -> {
                throw committed.refusal;
            };
        }
    }
}
