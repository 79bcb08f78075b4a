package dev.baton.notification.webhook;

import dev.baton.core.EventNames;
import dev.baton.order.OrderChanged;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Topic;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tells the operator's systems of each event in an order's log. */
@Component
class OrderWebhooks {

    private static final String OF_BOTH_KINDS = """
    created assigned released kept_waiting problem_reported resumed decided step_done completed cancelled failed refund_ordered
    charge_raised charge_paid charge_voided complained complaint_upheld complaint_dismissed forgiven rated\s""";

    private static final List<String> TYPES = Stream.of(
                    EventNames.of(
                            "errand",
                            OF_BOTH_KINDS
                                    + "paid merchant_accepted ready picked sorted unreachable delivered notice_resent"),
                    EventNames.of("errand", "rescheduled corrected cancel_asked cancel_declined item_refunded"),
                    EventNames.of(
                            "ride",
                            OF_BOTH_KINDS
                                    + "dispatched arrived started in_review finished fare_adjusted reminded paid_late"))
            .flatMap(List::stream)
            .toList();

    private final Webhooks webhooks;
    private final Bus bus;
    private final Clock clock;

    OrderWebhooks(Webhooks webhooks, Bus bus, Clock clock) {
        this.webhooks = webhooks;
        this.bus = bus;
        this.clock = clock;
    }

    @Bean
    static WebhookKind orderEvents() {
        return new WebhookKind("OrderWebhook", "An event in an order's log", TYPES, OrderChanged.class);
    }

    @EventListener
    void publish(OrderChanged change) {
        // Only tests run with assertions. In service, an unlisted event must not fail its order's step.
        assert TYPES.contains(change.type()) : change.type() + " is not listed";
        webhooks.publish(change.type(), change.orderNo().value(), change);
        bus.post(
                Topic.EVENTS,
                change.type(),
                change.orderNo(),
                new EventEnvelope(change.type(), clock.instant(), change));
    }
}
