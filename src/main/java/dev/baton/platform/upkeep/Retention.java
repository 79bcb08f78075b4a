package dev.baton.platform.upkeep;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * How long data is kept. Orders, their events and the accounting records are kept for ever.
 *
 * @param lettersFor applies to sent or withdrawn outbox messages and to {@code cloud_proof} rows
 * @param recipientsFor how long recipients' personal details are kept, counted from the end of the order
 */
@ConfigurationProperties("baton.upkeep")
record Retention(Duration keysFor, Duration lettersFor, Duration noticesFor, Duration recipientsFor) {
    private static final Duration MIN_KEY_RETENTION = Duration.ofDays(7);

    Retention {
        if (keysFor.compareTo(MIN_KEY_RETENTION) < 0) {
            throw new IllegalArgumentException(
                    "baton.upkeep.keys-for 至少为 7d / must be at least 7d, which apps rely on");
        }
    }
}
