package dev.baton.notification.socket;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.notification.feed.Feed;
import dev.baton.parties.access.Tokens;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.platform.support.Paging;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One open socket. It keeps a feed cursor and a few flags instead of a send queue, and writes on its own thread, so a
 * slow client uses no extra memory and blocks no other.
 */
public final class SocketSession {

    static final Duration HEARTBEAT = Duration.ofSeconds(25);
    private static final Duration SIGN_IN_WITHIN = Duration.ofSeconds(10);
    private static final Duration DEAD_AFTER = Duration.ofSeconds(60);

    /** A frame that contains only its type. */
    public record Signal(String type) {}

    record SignIn(Caller caller, String token) {}

    private final SocketConnection connection;
    private final Sockets sockets;
    private final BackgroundJob writing;
    private final Map<String, Object> signals = new ConcurrentHashMap<>();
    private final AtomicBoolean behind = new AtomicBoolean();
    private volatile @Nullable SignIn signIn;
    private volatile @Nullable Refusal ending;
    private volatile long cursor;
    private volatile long knownLength;
    private volatile Instant heardAt;
    private volatile Instant beatAt;

    SocketSession(SocketConnection connection, Sockets sockets, Executor threads) {
        this.connection = connection;
        this.sockets = sockets;
        this.writing = new BackgroundJob(threads, this::write);
        this.heardAt = sockets.now();
        this.beatAt = heardAt.plus(SIGN_IN_WITHIN);
    }

    public boolean isSignedIn() {
        return signIn != null;
    }

    public void markAlive() {
        heardAt = sockets.now();
    }

    public void signal(String type) {
        signal(type, new Signal(type));
    }

    /** Two unsent frames of one type are merged into a plain signal, after which the app reads everything again. */
    void signal(String type, Object frame) {
        signals.merge(type, frame, (unsent, added) -> new Signal(type));
        writing.wake();
    }

    public void end(Refusal why) {
        ending = why;
        writing.wake();
    }

    @Nullable SignIn signIn() {
        return signIn;
    }

    void follow(SignIn signedIn, long after) {
        cursor = after;
        beatAt = sockets.now().plus(HEARTBEAT);
        signIn = signedIn;
    }

    void catchUp() {
        behind.set(true);
        writing.wake();
    }

    void poll(long feedLength) {
        if (feedLength > cursor) {
            knownLength = feedLength;
            catchUp();
        } else if (isBeatDue()) {
            writing.wake();
        }
    }

    private boolean isBeatDue() {
        return !sockets.now().isBefore(beatAt);
    }

    private void write() {
        try {
            Refusal why = ending;
            if (why != null) {
                throw why;
            }
            if (isBeatDue()) {
                beat();
            }
            sendFeed();
            for (String type : List.copyOf(signals.keySet())) {
                connection.send(requireNonNull(signals.remove(type)));
            }
        } catch (Refusal why) {
            close(why);
        } catch (IOException stalled) {
            close(lost());
        }
    }

    private void beat() throws IOException {
        SignIn signedIn = signIn;
        if (signedIn == null || !sockets.isStillValid(signedIn)) {
            throw Tokens.invalid();
        }
        if (sockets.now().isAfter(heardAt.plus(DEAD_AFTER))) {
            throw lost();
        }
        beatAt = sockets.now().plus(HEARTBEAT);
        connection.ping();
    }

    private void sendFeed() throws IOException {
        SignIn signedIn = signIn;
        while (signedIn != null && behind.getAndSet(false)) {
            long end = knownLength;
            List<Feed.FeedItem> items = sockets.read(signedIn.caller(), cursor);
            for (Feed.FeedItem item : items) {
                connection.send(item);
                cursor = Long.parseLong(item.id());
            }
            if (items.size() == Paging.DEFAULT_LIMIT) {
                behind.set(true);
            } else {
                // Skip items that the cleanup has deleted.
                cursor = Math.max(cursor, end);
            }
        }
    }

    private void close(Refusal why) {
        sockets.forget(this);
        connection.close(why);
    }

    private static Refusal lost() {
        return Code.UNAVAILABLE.because("连接无响应，请重新连接", "The connection is not responding; connect again");
    }
}
