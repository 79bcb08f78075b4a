package dev.baton.notification.socket;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Role;
import dev.baton.notification.feed.Feed;
import dev.baton.parties.access.AccessInterceptor;
import dev.baton.parties.access.Tokens;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.support.BackgroundJob;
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
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** This node's socket sessions. The feed is the source of truth; a socket only saves the app from polling it. */
@Component
public class Sockets implements AutoCloseable {

    public static final String POOL_CHANGED = "pool.changed";
    public static final String MATTERS_CHANGED = "matters.changed";
    public static final String FIGURES_CHANGED = "figures.changed";
    public static final String PONG = "pong";
    public static final List<String> SIGNALS = List.of(MATTERS_CHANGED, FIGURES_CHANGED, PONG);

    private static final int FOR_EACH_PERSON = 8;

    private final Set<SocketSession> sockets = ConcurrentHashMap.newKeySet();
    private final Map<String, List<SocketSession>> byRecipient = new ConcurrentHashMap<>();
    private final ExecutorService threads = BackgroundJob.threads("socket");

    /**
     * Limits concurrent feed reads, so that a notice to hundreds of drivers leaves database connections free for
     * requests.
     */
    private final Semaphore readers = new Semaphore(4);

    private final Feed feed;
    private final Tokens tokens;
    private final Clock clock;
    private final int most;
    private final AccessInterceptor access;

    Sockets(
            Feed feed,
            Tokens tokens,
            Clock clock,
            @Value("${baton.limits.sockets}") int most,
            MeterRegistry meters,
            AccessInterceptor access) {
        this.most = most;
        meters.gauge("baton.sockets", sockets, Set::size);
        this.feed = feed;
        this.tokens = tokens;
        this.clock = clock;
        this.access = access;
    }

    public SocketSession open(SocketConnection connection) {
        var socket = new SocketSession(connection, this, threads);
        if (sockets.size() < most) {
            sockets.add(socket);
        } else {
            socket.end(Code.UNAVAILABLE.because(
                    "连接数已达上限 %s，请稍后重试", "This node has reached its limit of %s sockets; try again later", most));
        }
        return socket;
    }

    public void signIn(SocketSession socket, String token, @Nullable String after) {
        Caller caller = tokens.holderOf(token).orElseThrow(Tokens::invalid);
        // A sign-in may replay a whole feed, so it counts as a request.
        access.count(caller);
        socket.follow(new SocketSession.SignIn(caller, token), new Paging(after, 1).afterNumber());
        List<SocketSession> theirs = requireNonNull(byRecipient.merge(
                caller.value(),
                List.of(socket),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList()));
        theirs.subList(0, Math.max(0, theirs.size() - FOR_EACH_PERSON))
                .forEach(oldest -> oldest.end(Code.RATE_LIMITED.because(
                        "每人最多 %s 个连接", "At most %s sockets for each person", FOR_EACH_PERSON)));
        socket.catchUp();
        recheckPool(socket);
    }

    @EventListener(Bus.NoticesResumed.class)
    void recheckPools() {
        sockets.forEach(Sockets::recheckPool);
    }

    /** The pool may have changed while the courier or this node was disconnected. */
    private static void recheckPool(SocketSession socket) {
        SocketSession.SignIn signIn = socket.signIn();
        if (signIn != null && signIn.caller().role() == Role.COURIER) {
            socket.signal(POOL_CHANGED);
        }
    }

    public void forget(SocketSession socket) {
        sockets.remove(socket);
        SocketSession.SignIn signIn = socket.signIn();
        if (signIn != null) {
            byRecipient.computeIfPresent(signIn.caller().value(), (recipient, theirs) -> {
                List<SocketSession> rest =
                        theirs.stream().filter(other -> !other.equals(socket)).toList();
                return rest.isEmpty() ? null : rest;
            });
        }
    }

    public boolean isEmpty() {
        return byRecipient.isEmpty();
    }

    public boolean hasStaff() {
        return staff().findAny().isPresent();
    }

    public void signalStaff(String type) {
        staff().forEach(socket -> socket.signal(type));
    }

    private Stream<SocketSession> staff() {
        return sockets.stream().filter(socket -> {
            SocketSession.SignIn signIn = socket.signIn();
            return signIn != null && signIn.caller().role().isStaff();
        });
    }

    public void signal(Caller recipient, String type) {
        of(recipient.value()).forEach(socket -> socket.signal(type));
    }

    public void signal(Caller recipient, String type, Object frame) {
        of(recipient.value()).forEach(socket -> socket.signal(type, frame));
    }

    @Bean
    Subscription<Feed.Changed> pushNotices() {
        return new Subscription<>(
                Feed.Changed.TYPE,
                Feed.Changed.class,
                grown -> grown.recipients().forEach(recipient -> of(recipient).forEach(SocketSession::catchUp)));
    }

    /**
     * Triggers heartbeats, and pushes feed items that no bus message announced, for example while the broker is down.
     */
    @Scheduled(fixedDelay = 2_000)
    void poll() {
        sockets.forEach(socket -> socket.poll(0));
        if (!isEmpty()) {
            BackgroundJob.runAndLogFailure(() -> feed.lengthsOf(List.copyOf(byRecipient.keySet()))
                    .forEach((recipient, length) -> of(recipient).forEach(socket -> socket.poll(length))));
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

    boolean isStillValid(SocketSession.SignIn signIn) {
        return tokens.holderOf(signIn.token()).isPresent();
    }

    Instant now() {
        return clock.instant();
    }

    private List<SocketSession> of(String recipient) {
        return byRecipient.getOrDefault(recipient, List.of());
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
