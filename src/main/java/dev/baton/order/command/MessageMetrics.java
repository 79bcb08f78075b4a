package dev.baton.order.command;

import dev.baton.core.Refusal;
import dev.baton.order.OrderChanged;
import dev.baton.order.OrderMessage;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** This node's metrics of messages. */
@Component
public class MessageMetrics {
    private final MeterRegistry meters;
    private final io.micrometer.core.instrument.Timer poolWait;

    MessageMetrics(MeterRegistry meters) {
        this.meters = meters;
        this.poolWait = io.micrometer.core.instrument.Timer.builder("baton.pool.wait")
                .serviceLevelObjectives(LongStream.of(5, 15, 60, 300, 900)
                        .mapToObj(Duration::ofSeconds)
                        .toArray(Duration[]::new))
                .register(meters);
    }

    @TransactionalEventListener
    void applied(OrderChanged change) {
        count(change.event(), "applied");
        if (change.from() != null && change.from().awaitsCourier() && change.courierId() != null) {
            poolWait.record(change.waited());
        }
    }

    public void duplicate(OrderMessage message) {
        count(message.name(), "duplicate");
    }

    void refused(OrderMessage message, Refusal refusal) {
        count(message.name(), refusal.code().name());
    }

    private void count(String name, String outcome) {
        meters.counter("baton.messages", "name", name, "outcome", outcome).increment();
    }
}
