package dev.baton.order.command;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.WholeOrder;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.idempotency.RequestKey;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The process of one kind of order. Its business key is the order's number. */
public abstract class OrderProcess implements ProcessOwner {
    /** Nobody could act while the process was stopped, so a deadline must not expire right after the restart. */
    private static final Duration TIME_AFTER_A_RESTART = Duration.ofMinutes(15);

    private final OrderKind kind;
    private final Class<? extends OrderMessage> messageType;
    private final List<MessageRule> messages;
    private final String openRows;
    private final OrderTable orders;
    private final Clock clock;

    protected OrderProcess(OrderKind kind, Class<? extends OrderMessage> messages, OrderTable orders, Clock clock) {
        this.kind = kind;
        this.messageType = messages;
        this.openRows =
                "select order_no as business_key, order_no, since, coalesce(interim_wait, status) as status from orders where kind = '%s' and status in %s"
                        .formatted(kind, OrderStatus.sqlList(status -> !status.isFinal()));
        this.messages = MessageRule.declaredIn(messages);
        this.orders = orders;
        this.clock = clock;
    }

    /** Ends an order that has no process instance, and pays out or refunds according to its status. */
    public abstract void end(Step<OrderDecision> step);

    /** Whether to hide a message from this caller: the diagram takes it, but it would be refused right now. */
    protected abstract boolean withholds(String message, WholeOrder order, Caller caller);

    /**
     * Writes what must be committed even if the message is refused. It is called again after each detour that lets the
     * message go on.
     */
    protected Optional<Detour> detourOf(Step<?> step, RequestKey key) {
        return Optional.empty();
    }

    /** A remark for the sender of a step that was applied, if there is something they should know. */
    protected @Nullable Bilingual remarkOn(Step<?> step) {
        return null;
    }

    final Class<? extends OrderMessage> messageType() {
        return messageType;
    }

    @Override
    public final boolean decidesOnItsOrder() {
        return true;
    }

    final OrderKind kind() {
        return kind;
    }

    final List<MessageRule> messages() {
        return messages;
    }

    protected Restart restartOf(Order order) {
        return Restart.showing(Map.of());
    }

    @Override
    public final @Nullable String diagramOf(String businessKey) {
        return orders.get(new OrderNo(businessKey)).diagram();
    }

    @Override
    public final boolean isAtInterimWait(String businessKey) {
        return orders.get(new OrderNo(businessKey)).interimWait() != null;
    }

    @Override
    public final void forgetDiagram(String businessKey, boolean waitsAtOwnStep) {
        orders.change(
                new OrderNo(businessKey),
                order -> order.onDiagram(null).waitingAt(waitsAtOwnStep ? null : order.interimWait()));
    }

    @Override
    public final String process() {
        return kind.key();
    }

    @Override
    public final void lock(String businessKey) {
        orders.lock(new OrderNo(businessKey), kind);
    }

    @Override
    public final String openRows() {
        return openRows;
    }

    @Override
    public final Restart prepareRestart(String businessKey) {
        Order order = orders.get(new OrderNo(businessKey));
        Instant earliest = clock.instant().plus(TIME_AFTER_A_RESTART);
        // A booking's deadline starts its search for a driver, so it must not be postponed.
        if (order.status() != OrderStatus.BOOKED && order.deadline().isBefore(earliest)) {
            orders.change(order.no(), now -> now.dueAt(earliest));
        }
        return restartOf(order);
    }
}
