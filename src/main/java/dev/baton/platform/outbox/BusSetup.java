package dev.baton.platform.outbox;

import dev.baton.platform.support.LivenessCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.core.BindingBuilder;
import org.springframework.amqp.core.Declarable;
import org.springframework.amqp.core.Declarables;
import org.springframework.amqp.core.Queue;
import org.springframework.amqp.core.QueueBuilder;
import org.springframework.amqp.core.TopicExchange;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.amqp.rabbit.listener.RabbitListenerEndpointRegistry;
import org.springframework.context.Lifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Defines the bus's transport, exchanges and queues. The exchanges and queues are declared whenever a connection opens,
 * so nothing is declared if there is no broker.
 */
@Configuration
class BusSetup {

    static final String CLAIMS = "baton.claims";
    static final String DEAD = "baton.dead";

    /** Limits redelivery of a message that crashes its consumer before it can be rejected. */
    private static final int DELIVERY_LIMIT = 10;

    private static final int RECENT_EVENTS = 10_000;

    private final String notices = Topic.NOTICES.exchange() + "." + UUID.randomUUID();

    public String noticesOfThisNode() {
        return notices;
    }

    @Bean
    Transport busTransport(
            Bus bus,
            Consumers consumers,
            RabbitTemplate rabbit,
            AmqpAdmin topology,
            RabbitListenerEndpointRegistry listeners) {
        // Publish on a separate connection: a memory alarm blocks publishing connections, and the consumers must keep
        // running to clear it.
        rabbit.setUsePublisherConnection(true);
        return bus.hasBroker()
                ? new RabbitTransport(rabbit, topology, listeners)
                : new InProcessTransport(Bus.CHANNEL, 32, consumers);
    }

    /** The consumers count as alive while the broker is down, since they keep running and reconnect. */
    @Bean
    LivenessCheck brokerConsumers(Bus bus, RabbitListenerEndpointRegistry listeners) {
        return new LivenessCheck(
                "broker consumers",
                () -> !bus.hasBroker()
                        || listeners.getListenerContainers().stream().allMatch(Lifecycle::isRunning));
    }

    @Bean
    Transport callTransport(Consumers consumers) {
        return new InProcessTransport(OutboundCalls.CHANNEL, 1, consumers);
    }

    @Bean
    Declarables topology() {
        var all = new ArrayList<Declarable>();
        all.addAll(route(Topic.CLAIMS.exchange(), consumed(CLAIMS).build()));
        all.addAll(route(Topic.NOTICES.exchange(), noticesQueue()));
        // This queue receives every event, so that an event for which the operator has bound no queue still counts as
        // sent.
        all.addAll(route(
                Topic.EVENTS.exchange(),
                quorum(Topic.EVENTS.exchange() + ".recent")
                        .maxLength((long) RECENT_EVENTS)
                        .build()));
        all.addAll(route(DEAD, deadLetterQueue()));
        return new Declarables(all);
    }

    private static List<Declarable> route(String exchangeName, Queue queue) {
        var exchange = new TopicExchange(exchangeName);

        return List.of(exchange, queue, BindingBuilder.bind(queue).to(exchange).with("#"));
    }

    /**
     * Ends with this node's connection. A durable queue would outlive its node, and a quorum queue that expires just
     * before the broker crashes comes back without a leader, after which no notice is ever confirmed.
     */
    private Queue noticesQueue() {
        return QueueBuilder.nonDurable(notices)
                .exclusive()
                .deadLetterExchange(DEAD)
                .build();
    }

    /** Sets an explicit delivery limit, since RabbitMQ 4 and later otherwise drop a message after 20 deliveries. */
    static Queue deadLetterQueue() {
        return quorum(DEAD).deliveryLimit(Integer.MAX_VALUE).build();
    }

    private static QueueBuilder quorum(String name) {
        return QueueBuilder.durable(name).quorum();
    }

    /** Without the last two settings the broker may lose a message on its way to the dead-letter queue. */
    private static QueueBuilder consumed(String name) {
        return quorum(name)
                .deliveryLimit(DELIVERY_LIMIT)
                .deadLetterExchange(DEAD)
                .withArgument("x-dead-letter-strategy", "at-least-once")
                .overflow(QueueBuilder.Overflow.rejectPublish);
    }
}
