package dev.baton.notification.webhook;

import dev.baton.order.OrderChanged;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Topic;
import java.time.Clock;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tells the operator's systems of each event in an order's log. */
@Component
class OrderWebhooks {

    private final Webhooks webhooks;
    private final Bus bus;
    private final Clock clock;

    OrderWebhooks(Webhooks webhooks, Bus bus, Clock clock) {
        this.webhooks = webhooks;
        this.bus = bus;
        this.clock = clock;
    }

    @EventListener
    void publish(OrderChanged change) {
        webhooks.publish(change.type(), change.orderNo().value(), change);
        bus.post(
                Topic.EVENTS,
                change.type(),
                change.orderNo(),
                new EventEnvelope(change.type(), clock.instant(), change));
    }
}
