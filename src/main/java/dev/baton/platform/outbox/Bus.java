package dev.baton.platform.outbox;

import dev.baton.platform.support.Json;
import org.springframework.boot.autoconfigure.amqp.RabbitProperties;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.util.CollectionUtils;

/**
 * Publishes messages to Baton's own consumers and the operator's. They go through RabbitMQ if it is configured;
 * otherwise only Baton's own consumers get them, in process.
 */
@Component
public class Bus {
    static final String CHANNEL = "bus";

    /**
     * An in-memory message that wakes this node's socket sessions. It need not be stored, since the sessions end when
     * the node does.
     */
    record WakeUp(String type, String body) {}

    /** This node hears the broker's notices again, and has missed any that were sent while it did not. */
    public record NoticesResumed() {}

    private final Outbox outbox;
    private final ApplicationEventPublisher relay;
    private final boolean hasBroker;

    Bus(Outbox outbox, ApplicationEventPublisher relay, RabbitProperties rabbit) {
        this.outbox = outbox;
        this.relay = relay;
        this.hasBroker = !CollectionUtils.isEmpty(rabbit.getAddresses());
    }

    public boolean hasBroker() {
        return hasBroker;
    }

    public void post(Topic topic, String type, Object subject, Object body) {
        if (hasBroker || topic == Topic.CLAIMS) {
            outbox.post(CHANNEL, topic.name(), type, subject.toString(), Json.write(body));
        } else if (topic == Topic.NOTICES) {
            relay.publishEvent(new WakeUp(type, Json.write(body)));
        }
    }
}
