package dev.baton.platform.http.load;

import java.time.Duration;

/**
 * A kind of request with slots of its own, so that no kind can use up what another needs. Of the 20 database
 * connections, reads hold at most 8, and so do the heavy kinds together.
 */
public enum Workload {
    /** Steps of orders, and other quick writes. */
    ORDINARY(200, 32, Duration.ofSeconds(30), Integer.MAX_VALUE),
    /**
     * Quick reads. They are most of the traffic, so they get few slots and cannot hold up a step. Their queue is short,
     * because waiting requests fill the heap, and a node that has fallen behind would then never catch up. An app reads
     * again by itself.
     */
    READING(8, 4, Duration.ofSeconds(30), 300),
    /** A worker that waits for an external task holds a thread, and no connection. */
    LONG_POLL(100, 100, Duration.ZERO, Integer.MAX_VALUE),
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
    final int mostWaiting;

    /** One caller's many requests take turns with everyone else's. */
    Workload(int forTheNode) {
        this(forTheNode, 2, Duration.ofMinutes(2), Integer.MAX_VALUE);
    }

    Workload(int forTheNode, int forEachCaller, Duration longestWait, int mostWaiting) {
        this.forTheNode = forTheNode;
        this.forEachCaller = forEachCaller;
        this.longestWait = longestWait;
        this.mostWaiting = mostWaiting;
    }
}
