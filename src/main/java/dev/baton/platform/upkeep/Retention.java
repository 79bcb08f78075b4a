package dev.baton.platform.upkeep;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * How long things are kept. Orders, their events and the books are kept for good.
 *
 * @param recipientsFor counted from the end of the order
 */
@ConfigurationProperties("baton.upkeep")
record Retention(Duration keysFor, Duration lettersFor, Duration noticesFor, Duration recipientsFor) {
    private static final Duration PROMISED = Duration.ofDays(7);

    Retention {
        if (keysFor.compareTo(PROMISED) < 0) {
            throw new IllegalArgumentException(
                    "baton.upkeep.keys-for 至少为 7d / must be at least 7d, which apps rely on");
        }
    }
}
