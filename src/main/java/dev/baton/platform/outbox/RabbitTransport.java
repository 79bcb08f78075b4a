package dev.baton.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.baton.platform.support.NoAnswer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.flywaydb.core.internal.jdbc.Result;
import org.springframework.amqp.AmqpException;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.core.MessageBuilder;
import org.springframework.amqp.core.MessageDeliveryMode;
import org.springframework.amqp.core.MessageProperties;
import org.springframework.amqp.rabbit.connection.CorrelationData;
import org.springframework.amqp.rabbit.core.RabbitOperations;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.amqp.rabbit.listener.RabbitListenerEndpointRegistry;

/**
 * Publishes outbox messages to RabbitMQ. A message counts as sent only if the broker acks it and does not return it;
 * otherwise it is retried without limit.
 */
record RabbitTransport(RabbitTemplate rabbit, AmqpAdmin topology, RabbitListenerEndpointRegistry listeners)
        implements Transport {

    private static final Duration CONFIRM_WITHIN = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Failed RETURNED = new Failed("No queue is bound for it", PAUSE);

    @Override
    public String channel() {
        return Bus.CHANNEL;
    }

    @Override
    public int batchSize() {
        return 100;
    }

    @Override
    public List<Result> send(List<OutboxMessage> messages) {
        try {
            List<Result> results = requireNonNull(rabbit.invoke(channel -> {
                List<CompletableFuture<Result>> confirms = messages.stream()
                        .map(outgoing -> publish(outgoing, channel))
                        .toList();
                return confirms.stream().map(CompletableFuture::join).toList();
            }));
            if (results.stream().anyMatch(Failed.class::isInstance)) {
                // Redeclare any exchange, queue or binding that someone has deleted.
                topology.initialize();
            }
            if (results.contains(RETURNED)) {
                // RabbitMQ 3.10 does not tell its consumers when a quorum queue is deleted.
                listeners.stop();
                listeners.start();
            }
            return results;
        } catch (AmqpException away) {
            return Collections.nCopies(messages.size(), new Failed(NoAnswer.because(away), PAUSE));
        }
    }

    private static CompletableFuture<Result> publish(OutboxMessage outgoing, RabbitOperations channel) {
        Message message = MessageBuilder.withBody(outgoing.body().getBytes(UTF_8))
                .setMessageId(outgoing.id().toString())
                .setContentType(MessageProperties.CONTENT_TYPE_JSON)
                .setDeliveryMode(MessageDeliveryMode.PERSISTENT)
                .setType(outgoing.type())
                .build();
        var sent = new CorrelationData();
        channel.send(Topic.valueOf(outgoing.address()).exchange(), outgoing.type(), message, sent);
        return sent.getFuture()
                .thenApply(confirm -> result(confirm, sent))
                .completeOnTimeout(
                        new Failed("The broker did not confirm it", PAUSE),
                        CONFIRM_WITHIN.toMillis(),
                        TimeUnit.MILLISECONDS);
    }

    /** Checks for a return first, since the broker also acks an unroutable message after returning it. */
    private static Result result(CorrelationData.Confirm confirm, CorrelationData sent) {
        if (sent.getReturned() != null) {
            return RETURNED;
        }
        return confirm.isAck() ? new Delivered() : new Failed("The broker refused it", PAUSE);
    }
}
