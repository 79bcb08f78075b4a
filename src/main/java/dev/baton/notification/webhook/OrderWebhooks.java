package dev.baton.notification.webhook;

import dev.baton.core.EventNames;
import dev.baton.order.OrderChanged;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Topic;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tells the operator's systems of each event in an order's log. */
@Component
record OrderWebhooks(Webhooks webhooks, Bus bus, Clock clock) {

    @Bean
    static WebhookKind orderEvents() {
        return new WebhookKind("OrderWebhook", "An event in an order's log", EventNames.OF_ORDERS, OrderChanged.class);
    }

    @EventListener
    void publish(OrderChanged change) {
        // Only tests run with assertions. In production, an unlisted event must not fail its order's step.
        assert EventNames.OF_ORDERS.contains(change.type()) : change.type() + " is not listed";
        webhooks.publish(change.type(), change.orderNo().value(), change);
        bus.post(
                Topic.EVENTS,
                change.type(),
                change.orderNo(),
                new EventEnvelope(change.type(), clock.instant(), change));
    }
}
