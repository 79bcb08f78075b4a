package dev.baton.outbox;

import java.time.Duration;

/** Takes one channel's letters out of the database. Never called inside a transaction. */
public interface Carrier {

    String channel();

    Result carry(Letter letter);

    sealed interface Result {}

    record Delivered() implements Result {}

    /** Worth another try, but not sooner than the receiver asked. */
    record Failed(String why, Duration notBefore) implements Result {}

    /** No later try can succeed. */
    record Undeliverable(String why) implements Result {}
}
