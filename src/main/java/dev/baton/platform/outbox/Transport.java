package dev.baton.platform.outbox;

import java.time.Duration;
import java.util.List;

/** Sends the outbox messages of one channel. Never called inside a transaction. */
public interface Transport {

    String channel();

    /** The most messages to pass to one {@link #send} call. */
    int batchSize();

    /** Returns one result for each message, in the same order. */
    List<Result> send(List<OutboxMessage> messages);

    sealed interface Result {}

    record Delivered() implements Result {}

    /** The attempt failed, and is retried after {@code pause}. */
    record Failed(String why, Duration pause) implements Result {}

    /**
     * There is no final result yet, so the message is sent again after {@code pause}. Other messages are not held up.
     */
    record Postponed(String why, Duration pause) implements Result {}

    /** The message is not retried, and becomes a dead letter. */
    record Undeliverable(String why) implements Result {}
}
