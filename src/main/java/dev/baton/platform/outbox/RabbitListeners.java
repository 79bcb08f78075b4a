package dev.baton.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.amqp.AmqpRejectAndDontRequeueException;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.core.MessageProperties;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.amqp.rabbit.listener.ConsumeOkEvent;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Consumes messages from RabbitMQ. The listener container settles each delivery once, and acks it when the listener
 * method returns.
 */
@Component
record RabbitListeners(Consumers consumers, DeadLetters dead, ApplicationEventPublisher events) {

    private static final String WITH_A_BROKER = "#{@bus.hasBroker()}";

    @RabbitListener(queues = BusSetup.CLAIMS, concurrency = "4", autoStartup = WITH_A_BROKER)
    @RabbitListener(queues = "#{@busSetup.noticesOfThisNode()}", autoStartup = WITH_A_BROKER)
    void consume(Message message) {
        OutboxMessage outgoing =
                outgoing(message, message.getMessageProperties().getReceivedExchange());
        if (consumers.deliver(outgoing) instanceof Transport.Undeliverable failure) {
            dead.noteReason(outgoing.id(), failure.why());
            throw new AmqpRejectAndDontRequeueException(failure.why());
        }
    }

    @EventListener(condition = "#started.queue == @busSetup.noticesOfThisNode()")
    void consuming(ConsumeOkEvent started) {
        events.publishEvent(new Bus.NoticesResumed());
    }

    /** Moves dead letters into the database, where an admin can list and replay them. */
    @RabbitListener(id = BusSetup.DEAD, queues = BusSetup.DEAD, autoStartup = WITH_A_BROKER)
    void recordDead(Message message) {
        OutboxMessage outgoing =
                outgoing(message, message.getMessageProperties().getHeader("x-first-death-exchange"));
        Consumers.retryThroughOutages(() -> dead.recordDead(outgoing));
    }

    /** Anyone with access to the broker can publish, so no part of the message is assumed to be well-formed. */
    private static OutboxMessage outgoing(Message message, @Nullable String exchange) {
        MessageProperties properties = message.getMessageProperties();
        String id = String.valueOf(properties.getMessageId());
        return new OutboxMessage(
                id.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                        ? UUID.fromString(id)
                        : UUID.randomUUID(),
                Bus.CHANNEL,
                (Topic.NOTICES.exchange().equals(exchange) ? Topic.NOTICES : Topic.CLAIMS).name(),
                storable(requireNonNullElse(properties.getType(), "")),
                storable(new String(message.getBody(), UTF_8)),
                1);
    }

    private static String storable(String text) {
        return text.replace('\0', ' ');
    }
}
