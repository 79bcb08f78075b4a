package dev.baton.platform.outbox;

import java.time.Duration;
import java.util.List;

/** Takes one channel's letters out of the database. Never called inside a transaction. */
public interface Transport {

    String channel();

    /** How many letters it takes at once. */
    int batchSize();

    /** One result for each letter, in their order. */
    List<Result> send(List<OutboxMessage> messages);

    sealed interface Result {}

    record Delivered() implements Result {}

    /** Worth another try, after this pause. */
    record Failed(String why, Duration pause) implements Result {}

    /** To be made again after this pause, which holds up no other letter. */
    record Postponed(String why, Duration pause) implements Result {}

    /** It becomes a dead letter. */
    record Undeliverable(String why) implements Result {}
}
