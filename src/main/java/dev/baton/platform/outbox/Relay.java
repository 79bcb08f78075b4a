package dev.baton.platform.outbox;

import static java.util.Objects.requireNonNull;

import dev.baton.platform.support.BackgroundJob;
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

/** Passes due outbox messages to their transports and records the results. */
@Component
class Relay implements AutoCloseable {

    private final Duration lease;

    private final Outbox outbox;
    private final DeadLetters dead;
    private final Map<String, Transport> transports;
    private final Map<Outbox.Lane, BackgroundJob> lanes = new ConcurrentHashMap<>();
    private final ExecutorService threads = BackgroundJob.threads("outbox");
    private final Consumers consumers;
    /** A set, so that identical wake-ups are merged into one. */
    private final Set<Bus.WakeUp> wakeUps = ConcurrentHashMap.newKeySet();

    private final BackgroundJob wakingUp = new BackgroundJob(threads, this::passOnWakeUps);

    Relay(
            Outbox outbox,
            DeadLetters dead,
            List<Transport> transports,
            Consumers consumers,
            @Value("${baton.outbox.lease}") Duration lease) {
        this.consumers = consumers;
        this.lease = lease;
        this.outbox = outbox;
        this.dead = dead;
        this.transports = transports.stream().collect(Collectors.toMap(Transport::channel, transport -> transport));
    }

    /** Picks up due retries, and messages left behind by a node that died. */
    @Scheduled(fixedDelay = 250)
    void poll() {
        BackgroundJob.runAndLogFailure(() -> outbox.lanesWithMessagesDue().forEach(this::wake));
    }

    @TransactionalEventListener(fallbackExecution = true)
    void wake(Outbox.Lane lane) {
        lanes.computeIfAbsent(lane, unseen -> new BackgroundJob(threads, () -> drain(lane)))
                .wake();
    }

    @TransactionalEventListener(fallbackExecution = true)
    void wakeUp(Bus.WakeUp wakeUp) {
        wakeUps.add(wakeUp);
        wakingUp.wake();
    }

    private void passOnWakeUps() {
        for (Bus.WakeUp wakeUp : List.copyOf(wakeUps)) {
            wakeUps.remove(wakeUp);
            consumers.deliver(new OutboxMessage(
                    UUID.randomUUID(), Bus.CHANNEL, Topic.NOTICES.name(), wakeUp.type(), wakeUp.body(), 1));
        }
    }

    /**
     * Stops at a failure, so that an unreachable receiver does not cost one attempt for every message in its backlog.
     */
    private void drain(Outbox.Lane lane) {
        Transport transport = requireNonNull(transports.get(lane.channel()), "No transport for this channel");
        boolean more = true;
        while (more && !threads.isShutdown()) {
            List<OutboxMessage> messages = outbox.lease(lane, transport.batchSize(), lease);
            more = !messages.isEmpty() && record(messages, transport.send(messages)) == transport.batchSize();
        }
    }

    /** Returns how many messages were delivered or postponed. */
    private int record(List<OutboxMessage> messages, List<Transport.Result> results) {
        var delivered = new ArrayList<OutboxMessage>();
        int postponed = 0;
        for (int i = 0; i < messages.size(); i++) {
            if (results.get(i) instanceof Transport.Undeliverable undeliverable) {
                dead.giveUp(messages.get(i), undeliverable.why());
            } else if (results.get(i) instanceof Transport.Failed failed) {
                outbox.retry(messages.get(i), failed.pause(), failed.why());
            } else if (results.get(i) instanceof Transport.Postponed later) {
                outbox.retry(messages.get(i), later.pause(), later.why());
                postponed++;
            } else {
                delivered.add(messages.get(i));
            }
        }
        outbox.delivered(delivered);
        return delivered.size() + postponed;
    }

    @Override
    public void close() {
        BackgroundJob.stop(threads);
    }
}
