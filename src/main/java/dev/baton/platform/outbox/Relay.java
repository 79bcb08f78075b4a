package dev.baton.platform.outbox;

import static java.util.Objects.requireNonNull;

import dev.baton.platform.support.Chore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Hands due letters to their carriers, and records what became of them. */
@Component
class Relay implements AutoCloseable {

    private final Duration lease;

    private final Outbox outbox;
    private final DeadLetters dead;
    private final Map<String, Carrier> carriers;
    private final Map<Outbox.Lane, Chore> lanes = new ConcurrentHashMap<>();
    private final ExecutorService threads = Chore.threads("outbox");
    private final Consumers consumers;
    /** A set, since one nudge serves for all that are like it. */
    private final Set<Bus.Nudge> nudges = ConcurrentHashMap.newKeySet();

    private final Chore nudging = new Chore(threads, this::passOnNudges);

    Relay(
            Outbox outbox,
            DeadLetters dead,
            List<Carrier> carriers,
            Consumers consumers,
            @Value("${baton.outbox.lease}") Duration lease) {
        this.consumers = consumers;
        this.lease = lease;
        this.outbox = outbox;
        this.dead = dead;
        this.carriers = carriers.stream().collect(Collectors.toMap(Carrier::channel, carrier -> carrier));
    }

    /** Finds retries, and what a node that died has left behind. */
    @Scheduled(fixedDelay = 250)
    void poll() {
        Chore.attempt(() -> outbox.lanesWithLettersDue().forEach(this::wake));
    }

    @TransactionalEventListener(fallbackExecution = true)
    void wake(Outbox.Lane lane) {
        lanes.computeIfAbsent(lane, unseen -> new Chore(threads, () -> drain(lane)))
                .wake();
    }

    @TransactionalEventListener(fallbackExecution = true)
    void nudge(Bus.Nudge nudge) {
        nudges.add(nudge);
        nudging.wake();
    }

    private void passOnNudges() {
        for (Bus.Nudge nudge : List.copyOf(nudges)) {
            nudges.remove(nudge);
            consumers.deliver(
                    new Letter(UUID.randomUUID(), Bus.CHANNEL, Topic.NOTICES.name(), nudge.type(), nudge.body(), 1));
        }
    }

    /** Stops at a failure, so that a receiver that is away does not cost a pass over its whole backlog. */
    private void drain(Outbox.Lane lane) {
        Carrier carrier = requireNonNull(carriers.get(lane.channel()), "No carrier for this channel");
        boolean more = true;
        while (more && !threads.isShutdown()) {
            List<Letter> letters = outbox.lease(lane, carrier.load(), lease);
            more = !letters.isEmpty() && record(letters, carrier.carry(letters)) == carrier.load();
        }
    }

    /** Returns how many went through without a failure. */
    private int record(List<Letter> letters, List<Carrier.Result> results) {
        var delivered = new ArrayList<Letter>();
        int postponed = 0;
        for (int i = 0; i < letters.size(); i++) {
            if (results.get(i) instanceof Carrier.Undeliverable undeliverable) {
                dead.giveUp(letters.get(i), undeliverable.why());
            } else if (results.get(i) instanceof Carrier.Failed failed) {
                outbox.retry(letters.get(i), failed.pause(), failed.why());
            } else if (results.get(i) instanceof Carrier.Postponed later) {
                outbox.retry(letters.get(i), later.pause(), later.why());
                postponed++;
            } else {
                delivered.add(letters.get(i));
            }
        }
        outbox.delivered(delivered);
        return delivered.size() + postponed;
    }

    @Override
    public void close() {
        Chore.stop(threads);
    }
}
