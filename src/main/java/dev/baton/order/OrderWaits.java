package dev.baton.order;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.platform.engine.correlation.WaitListener;
import dev.baton.platform.engine.correlation.WaitVisitTable;
import dev.baton.platform.engine.task.OwnStepDecided;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Updates an order's row as its process passes the waits and deadlines that an operator has drawn. */
@Component
record OrderWaits(OrderTable orders, OrderDiagrams diagrams, EventLog events, WaitVisitTable visits, Clock clock) {
    private record Decide(Bilingual step, String outcome, String reason) implements OrderMessage {}

    /** The order's first deadline was set before anyone knew its diagram. */
    @EventListener
    void started(WaitListener.StartedChanged started) {
        orderOf(started.process(), started.businessKey()).ifPresent(before -> {
            Duration usual = limitOf(before);
            orders.change(before.no(), order -> order.onDiagram(started.definitionId()));
            if (!started.restarted() && !orders.get(before.kind(), before.no()).hasItsOwnFirstDeadline()) {
                orders.change(
                        before.no(),
                        order ->
                                order.dueAt(order.deadline().plus(limitOf(order).minus(usual))));
            }
        });
    }

    /** Time spent at an operator's step does not count against the next deadline. A booked time never moves. */
    @EventListener
    void reached(WaitListener.Reached wait) {
        orderOf(wait.process(), wait.businessKey())
                .filter(order -> wait.interim() || order.interimWait() != null)
                .ifPresent(order -> {
                    Duration delay = visits.record(wait);
                    orders.change(
                            order.no(),
                            now -> delayed(now, now.status() == OrderStatus.BOOKED ? Duration.ZERO : delay)
                                    .waitingAt(wait.interimWait()));
                });
    }

    /** The time for a free cancellation still counts from the acceptance. */
    private static Order delayed(Order order, Duration delay) {
        Instant since = order.state().since().plus(order.status() == OrderStatus.ACCEPTED ? Duration.ZERO : delay);
        return order.status().isFinal()
                ? order
                : order.in(new OrderState(
                        order.status(),
                        order.courierId(),
                        since,
                        order.deadline().plus(delay)));
    }

    private Duration limitOf(Order order) {
        return diagrams.timetableOf(order).limitOf(order.status()).orElse(Duration.ZERO);
    }

    @EventListener
    void decided(OwnStepDecided decided) {
        orderOf(decided.process(), decided.businessKey())
                .ifPresent(order -> events.note(
                        new Step<>(
                                order,
                                decided.by(),
                                new Decide(decided.step(), decided.outcome(), decided.reason()),
                                clock.instant()),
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
