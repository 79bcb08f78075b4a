package dev.baton.order;

import static java.util.Objects.requireNonNull;

import dev.baton.core.OrderNo;
import dev.baton.platform.engine.correlation.ProcessOwner;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;

/** The process of one kind of order. Its business key is the order's number. */
public abstract class OrderProcess implements ProcessOwner {
    /** Nobody could act while the process was stopped, so a deadline must not strike the moment it is back. */
    private static final Duration TIME_AFTER_A_RESTART = Duration.ofMinutes(15);

    private final OrderKind kind;
    private final Orders orders;
    private final Clock clock;

    protected OrderProcess(OrderKind kind, Orders orders, Clock clock) {
        this.kind = kind;
        this.orders = orders;
        this.clock = clock;
    }

    /** Ends an order that has no instance, and settles its money as its status calls for. */
    public abstract void end(Step<OrderDecision> step);

    protected Restart restartOf(Order order) {
        return Restart.showing(Map.of());
    }

    @Override
    public final String process() {
        return kind.key();
    }

    @Override
    public final void lock(String businessKey) {
        orders.lock(new OrderNo(businessKey));
    }

    @Override
    public final String openRows() {
        return "select order_no as business_key, order_no, since, status from orders where kind = '%s' and status in ('%s')"
                .formatted(kind, OrderStatus.open().stream().map(Enum::name).collect(Collectors.joining("', '")));
    }

    @Override
    public final Restart prepareRestart(String businessKey) {
        Order order = orders.get(new OrderNo(businessKey));
        Instant earliest = clock.instant().plus(TIME_AFTER_A_RESTART);
        if (requireNonNull(order.state().deadline()).isBefore(earliest)) {
            orders.postpone(order.no(), earliest);
        }
        return restartOf(order);
    }
}
