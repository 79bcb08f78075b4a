package dev.baton.sample.client;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Polls for a change that Baton makes asynchronously. */
public final class Polling {

    private static final Duration LIMIT = Duration.ofSeconds(30);

    private Polling() {}

    /** Returns the last value read, which differs from {@code wanted} if the wait timed out. */
    public static <T> T until(T wanted, Supplier<T> read) {
        Instant giveUp = Instant.now().plus(LIMIT);
        T reading = read.get();
        while (!reading.equals(wanted) && Instant.now().isBefore(giveUp)) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            reading = read.get();
        }
        return reading;
    }
}
