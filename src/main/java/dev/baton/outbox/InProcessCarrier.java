package dev.baton.outbox;

import java.util.List;
import org.flywaydb.core.internal.jdbc.Result;

/** The bus of a Baton that has no broker. */
record InProcessCarrier(Consumers consumers) implements Carrier {

    @Override
    public String channel() {
        return Bus.CHANNEL;
    }

    @Override
    public int load() {
        return 32;
    }

    @Override
    public List<Result> carry(List<Letter> letters) {
        return letters.stream().map(consumers::deliver).toList();
    }
}
