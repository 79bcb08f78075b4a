package dev.baton.outbox;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Hands due letters to their carriers, and spaces the retries. */
@Component
class Relay implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(Relay.class);

    /** Longer than any carrier waits for an answer. */
    private static final Duration LEASE = Duration.ofSeconds(45);

    /** About three days in all. */
    private static final List<Duration> PAUSES = Stream.of(
                    "5s", "30s", "5m", "30m", "2h", "5h", "10h", "14h", "20h", "24h")
            .map(DurationStyle::detectAndParse)
            .toList();

    private final Outbox outbox;
    private final Map<String, Carrier> carriers;
    private final Set<Outbox.Lane> busy = ConcurrentHashMap.newKeySet();
    private final ExecutorService workers = Executors.newCachedThreadPool(new CustomizableThreadFactory("outbox-"));

    Relay(Outbox outbox, List<Carrier> carriers) {
        this.outbox = outbox;
        this.carriers = carriers.stream().collect(Collectors.toMap(Carrier::channel, carrier -> carrier));
    }

    @Scheduled(fixedDelay = 250)
    void poll() {
        try {
            outbox.lanesWithLettersDue().stream().filter(busy::add).forEach(lane -> workers.execute(() -> drain(lane)));
        } catch (DataAccessException databaseAway) {
            log.warn("The outbox cannot be read for now: {}", databaseAway.getMessage());
        }
    }

    private void drain(Outbox.Lane lane) {
        try {
            while (!workers.isShutdown()) {
                Optional<Letter> next = outbox.lease(lane, LEASE);
                if (next.isEmpty()) {
                    return;
                }
                record(next.get(), carry(next.get()));
            }
        } catch (DataAccessException databaseAway) {
            log.warn("{} paused: {}", lane, databaseAway.getMessage());
        } finally {
            busy.remove(lane);
        }
    }

    private Carrier.Result carry(Letter letter) {
        try {
            return requireNonNull(carriers.get(letter.channel()), "No carrier for this channel")
                    .carry(letter);
        } catch (RuntimeException fault) {
            log.error("The carrier of letter {} failed", letter.id(), fault);
            return new Carrier.Failed(fault.getClass().getSimpleName(), Duration.ZERO);
        }
    }

    private void record(Letter letter, Carrier.Result result) {
        if (result instanceof Carrier.Undeliverable undeliverable) {
            giveUp(letter, undeliverable.why());
        } else if (!(result instanceof Carrier.Failed failed)) {
            outbox.delivered(letter);
        } else if (letter.attempts() > PAUSES.size()) {
            giveUp(letter, failed.why());
        } else {
            outbox.retry(
                    letter,
                    Collections.max(List.of(jittered(PAUSES.get(letter.attempts() - 1)), failed.notBefore())),
                    failed.why());
        }
    }

    private void giveUp(Letter letter, String why) {
        log.warn(
                "Gave up on {} {} to {} '{}': {}", letter.type(), letter.id(), letter.channel(), letter.address(), why);
        outbox.giveUp(letter, why);
    }

    /** Up to a tenth longer, so that a receiver that comes back is not met by everything at once. */
    private static Duration jittered(Duration pause) {
        return pause.plusMillis(ThreadLocalRandom.current().nextLong(pause.toMillis() / 10));
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
