package dev.baton.platform.http.load;

import java.time.Duration;

/**
 * A kind of request with slots of its own, so that no kind can use up what another needs. The heavy kinds together hold
 * at most 8 of the 20 database connections.
 */
public enum Workload {
    /** Orders, and whatever else is quick. */
    ORDINARY(200, 32, Duration.ofSeconds(30)),
    /** A worker that waits for an external task holds a thread, and no connection. */
    LONG_POLL(100, 100, Duration.ZERO),
    /** Lists and searches that staff wait for. */
    DESK(3),
    /** Sums over many orders. */
    REPORT(1),
    /** Each holds a whole spreadsheet in memory. */
    SPREADSHEET(1),
    /** Each takes a core, and up to 100 MB of the heap. */
    PHOTO_DECODING(1),
    /** The driver holds a photo three times over while it reads it. */
    PHOTO_READING(2);

    final int forTheNode;
    final int forEachCaller;
    final Duration longestWait;

    /** One caller's many requests take turns with everyone else's. */
    Workload(int forTheNode) {
        this(forTheNode, 2, Duration.ofMinutes(2));
    }

    Workload(int forTheNode, int forEachCaller, Duration longestWait) {
        this.forTheNode = forTheNode;
        this.forEachCaller = forEachCaller;
        this.longestWait = longestWait;
    }
}
