package dev.baton.outbox;

import dev.baton.core.Json;
import org.springframework.boot.autoconfigure.amqp.RabbitProperties;
import org.springframework.stereotype.Component;
import org.springframework.util.CollectionUtils;

/** Letters for Baton's own consumers and the operator's: through RabbitMQ where there is one, else in process. */
@Component
public class Bus {

    static final String CHANNEL = "bus";

    private final Outbox outbox;
    private final boolean hasBroker;

    Bus(Outbox outbox, RabbitProperties rabbit) {
        this.outbox = outbox;
        this.hasBroker = !CollectionUtils.isEmpty(rabbit.getAddresses());
    }

    public boolean hasBroker() {
        return hasBroker;
    }

    public void post(Topic topic, String type, Object subject, Object body) {
        if (hasBroker || topic != Topic.EVENTS) {
            outbox.post(CHANNEL, topic.name(), type, subject.toString(), Json.write(body));
        }
    }
}
