package dev.baton.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.GetResponse;
import dev.baton.platform.support.BackgroundJob;
import java.io.IOException;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.core.Queue;
import org.springframework.amqp.rabbit.core.DeclarationExceptionEvent;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.amqp.rabbit.listener.MessageListenerContainer;
import org.springframework.amqp.rabbit.listener.RabbitListenerEndpointRegistry;
import org.springframework.amqp.rabbit.support.DefaultMessagePropertiesConverter;
import org.springframework.context.event.EventListener;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Replaces a dead-letter queue that was declared without a delivery limit, since a queue's arguments cannot be changed.
 */
@Component
class DeadQueueUpgrade {
    private final RabbitTemplate rabbit;
    private final AmqpAdmin topology;
    private final RabbitListenerEndpointRegistry containers;
    private final RabbitListeners listeners;
    private volatile boolean outdated;

    DeadQueueUpgrade(
            RabbitTemplate rabbit,
            AmqpAdmin topology,
            RabbitListenerEndpointRegistry containers,
            RabbitListeners listeners) {
        this.rabbit = rabbit;
        this.topology = topology;
        this.containers = containers;
        this.listeners = listeners;
    }

    /** Only sets a flag, since this runs while the connection is still being opened. */
    @EventListener
    void declarationFailed(DeclarationExceptionEvent failure) {
        if (failure.getDeclarable() instanceof Queue queue
                && queue.getName().equals(BusSetup.DEAD)
                && String.valueOf(NestedExceptionUtils.getMostSpecificCause(failure.getThrowable())
                                .getMessage())
                        .contains("x-delivery-limit")) {
            outdated = true;
        }
    }

    @Scheduled(fixedDelay = 2_000)
    void replaceIfOutdated() {
        if (outdated) {
            BackgroundJob.runAndLogFailure(this::replace);
        }
    }

    private void replace() {
        MessageListenerContainer consumer = containers.getListenerContainer(BusSetup.DEAD);
        consumer.stop();
        try {
            rabbit.execute(this::emptyAndDelete);
            outdated = false;
            topology.initialize();
        } finally {
            consumer.start();
        }
    }

    /**
     * While no queue is bound to the dead-letter exchange, the broker keeps new dead letters in their source queues.
     */
    private boolean emptyAndDelete(Channel channel) throws IOException {
        channel.queueUnbind(BusSetup.DEAD, BusSetup.DEAD, "#");
        GetResponse got;
        while ((got = channel.basicGet(BusSetup.DEAD, false)) != null) {
            listeners.recordDead(new Message(
                    got.getBody(),
                    new DefaultMessagePropertiesConverter()
                            .toMessageProperties(got.getProps(), got.getEnvelope(), UTF_8.name())));
            channel.basicAck(got.getEnvelope().getDeliveryTag(), false);
        }
        channel.queueDelete(BusSetup.DEAD);
        return true;
    }
}
