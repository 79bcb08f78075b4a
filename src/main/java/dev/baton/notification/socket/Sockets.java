package dev.baton.notification.socket;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Role;
import dev.baton.notification.feed.Feed;
import dev.baton.parties.access.Admission;
import dev.baton.parties.access.Tokens;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.support.Chore;
import dev.baton.platform.support.Paging;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The sockets that this node holds. The feed is what counts: a socket only saves its app from asking. */
@Component
public class Sockets implements AutoCloseable {

    public static final String POOL_CHANGED = "pool.changed";

    private static final int FOR_EACH_PERSON = 8;

    private final Set<Line> lines = ConcurrentHashMap.newKeySet();
    private final Map<String, List<Line>> byRecipient = new ConcurrentHashMap<>();
    private final ExecutorService threads = Chore.threads("socket");

    /** So that a notice to hundreds of drivers leaves database connections for the requests. */
    private final Semaphore readers = new Semaphore(4);

    private final Feed feed;
    private final Tokens tokens;
    private final Clock clock;
    private final int most;
    private final Admission admission;

    Sockets(
            Feed feed,
            Tokens tokens,
            Clock clock,
            @Value("${baton.limits.sockets}") int most,
            MeterRegistry meters,
            Admission admission) {
        this.most = most;
        meters.gauge("baton.sockets", lines, Set::size);
        this.feed = feed;
        this.tokens = tokens;
        this.clock = clock;
        this.admission = admission;
    }

    public Line open(Wire wire) {
        var line = new Line(wire, this, threads);
        if (lines.size() < most) {
            lines.add(line);
        } else {
            line.end(Code.UNAVAILABLE.because(
                    "连接数已达上限 %s，请稍后重试", "This node has its %s sockets; try again later", most));
        }
        return line;
    }

    public void signIn(Line line, String token, @Nullable String after) {
        Caller caller = tokens.holderOf(token).orElseThrow(Tokens::invalid);
        // A sign-in may replay a whole feed, so it counts as a request.
        admission.count(caller);
        line.follow(new Line.Holder(caller, token), new Paging(after, 1).afterNumber());
        List<Line> theirs = requireNonNull(byRecipient.merge(
                caller.value(),
                List.of(line),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList()));
        theirs.subList(0, Math.max(0, theirs.size() - FOR_EACH_PERSON))
                .forEach(oldest -> oldest.end(Code.RATE_LIMITED.because(
                        "每人最多 %s 个连接", "At most %s sockets for each person", FOR_EACH_PERSON)));
        line.catchUp();
        if (caller.role() == Role.COURIER) {
            // It may have changed while they were away.
            line.signal(POOL_CHANGED);
        }
    }

    public void forget(Line line) {
        lines.remove(line);
        Line.Holder holder = line.holder();
        if (holder != null) {
            byRecipient.computeIfPresent(holder.caller().value(), (recipient, theirs) -> {
                List<Line> rest =
                        theirs.stream().filter(other -> !other.equals(line)).toList();
                return rest.isEmpty() ? null : rest;
            });
        }
    }

    public boolean isEmpty() {
        return byRecipient.isEmpty();
    }

    public void signal(Caller recipient, String type) {
        of(recipient.value()).forEach(line -> line.signal(type));
    }

    @Bean
    Subscription<Feed.Grown> pushNotices() {
        return new Subscription<>(
                Feed.Grown.TYPE,
                Feed.Grown.class,
                grown -> grown.recipients().forEach(recipient -> of(recipient).forEach(Line::catchUp)));
    }

    /** Keeps the heartbeats, and pushes what no letter announced, as while the broker is away. */
    @Scheduled(fixedDelay = 2_000)
    void tend() {
        lines.forEach(line -> line.tend(0));
        if (!isEmpty()) {
            Chore.attempt(() -> feed.lengthsOf(List.copyOf(byRecipient.keySet()))
                    .forEach((recipient, length) -> of(recipient).forEach(line -> line.tend(length))));
        }
    }

    List<Feed.FeedItem> read(Caller recipient, long after) {
        readers.acquireUninterruptibly();
        try {
            return feed.read(recipient, new Paging(String.valueOf(after), Paging.DEFAULT_LIMIT))
                    .items();
        } finally {
            readers.release();
        }
    }

    boolean isStillValid(Line.Holder holder) {
        return tokens.holderOf(holder.token()).isPresent();
    }

    Instant now() {
        return clock.instant();
    }

    private List<Line> of(String recipient) {
        return byRecipient.getOrDefault(recipient, List.of());
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
