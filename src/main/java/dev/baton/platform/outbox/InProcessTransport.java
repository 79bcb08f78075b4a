package dev.baton.platform.outbox;

import java.util.List;
import org.flywaydb.core.internal.jdbc.Result;

/** Delivers outbox messages to this node's own consumers. */
record InProcessTransport(String channel, int batchSize, Consumers consumers) implements Transport {

    @Override
    public List<Result> send(List<OutboxMessage> messages) {
        return messages.stream().map(consumers::deliver).toList();
    }
}
