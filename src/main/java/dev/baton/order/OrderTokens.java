package dev.baton.order;

import static java.util.Objects.requireNonNull;

import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.platform.engine.correlation.WaitListener;
import dev.baton.platform.engine.correlation.WaitVisits;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.engine.task.OwnTaskDecided;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Keeps an order's row in step with its token, through the waits and times that an operator has drawn. */
@Component
class OrderTokens {
    private record Decide(Sentence step, String outcome, String reason) implements OrderMessage {}

    private final Orders orders;
    private final OrderDiagrams diagrams;
    private final EventLog events;
    private final WaitVisits visits;
    private final Clock clock;

    OrderTokens(Orders orders, OrderDiagrams diagrams, EventLog events, WaitVisits visits, Clock clock) {
        this.orders = orders;
        this.diagrams = diagrams;
        this.events = events;
        this.visits = visits;
        this.clock = clock;
    }

    /** The order's first deadline was set before anyone knew its diagram. */
    @EventListener
    void started(WaitListener.StartedChanged started) {
        orderOf(started.process(), started.businessKey()).ifPresent(before -> {
            orders.markDiagram(before.no(), started.definitionId());
            Duration longer = diagrams.timeAllowed(orders.get(before.no()), before.status())
                    .orElse(Duration.ZERO)
                    .minus(diagrams.timeAllowed(before, before.status()).orElse(Duration.ZERO));
            if (!longer.isZero() && !started.restarted()) {
                orders.postpone(
                        before.no(), requireNonNull(before.state().deadline()).plus(longer));
            }
        });
    }

    /**
     * The time at an operator's step is not taken from the wait that follows. A booking's time is the passenger's, and
     * stays.
     */
    @EventListener
    void reached(WaitListener.Reached wait) {
        orderOf(wait.process(), wait.businessKey())
                .filter(order -> wait.interim() || order.interimWait() != null)
                .ifPresent(order -> {
                    Duration delay = visits.record(wait);
                    orders.markPlace(
                            order.no(),
                            wait.interimWait(),
                            order.status() == OrderStatus.BOOKED ? Duration.ZERO : delay);
                });
    }

    @EventListener
    void decided(OwnTaskDecided decided) {
        Decision decision = decided.decision();
        orderOf(decided.process(), decision.subject())
                .ifPresent(order -> events.append(
                        new Step<>(
                                order,
                                decision.by(),
                                new Decide(decided.task(), decision.outcome(), decision.reason()),
                                clock.instant()),
                        order.state(),
                        "decided"));
    }

    private Optional<Order> orderOf(String process, String businessKey) {
        return Stream.of(OrderKind.values())
                .filter(kind -> kind.key().equals(process))
                .findAny()
                .flatMap(kind -> OrderNo.parse(businessKey))
                .flatMap(orders::find);
    }
}
