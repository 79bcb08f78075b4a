package dev.baton.platform.outbox;

import java.util.List;
import org.flywaydb.core.internal.jdbc.Result;

/** Hands letters to this node's own consumers. */
record InProcessCarrier(String channel, int load, Consumers consumers) implements Carrier {

    @Override
    public List<Result> carry(List<Letter> letters) {
        return letters.stream().map(consumers::deliver).toList();
    }
}
