package dev.baton.platform.http.load;

import java.net.SocketTimeoutException;
import java.time.Duration;

/** How long a body may take, in either direction: a fixed time, and a second more for each 8 KB that has passed. */
final class Pace {
    private static final int BYTES_A_SECOND = 8 * 1024;

    private final Duration atFirst;
    private final long began = System.nanoTime();
    private long bytes;

    Pace(Duration atFirst) {
        this.atFirst = atFirst;
    }

    void passed(int more) {
        bytes += more;
    }

    void require() throws SocketTimeoutException {
        if (System.nanoTime() - began
                >= atFirst.plusSeconds(bytes / BYTES_A_SECOND).toNanos()) {
            throw new SocketTimeoutException();
        }
    }
}
