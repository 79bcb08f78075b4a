package dev.baton.sample.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A WebSocket client for {@code /socket} that queues every frame it receives. */
public final class SocketClient implements WebSocket.Listener, AutoCloseable {

    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final BlockingQueue<JsonNode> unread = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final CompletableFuture<Integer> closeCode = new CompletableFuture<>();
    private final AtomicInteger pings = new AtomicInteger();
    private final CompletableFuture<WebSocket> socket;
    private final Consumer<JsonNode> onFrame;

    /** Connects without signing in. */
    public SocketClient(Client client) {
        this(client, null);
    }

    /** With a listener, frames go to it and are not queued. */
    public SocketClient(Client client, @Nullable Consumer<JsonNode> listener) {
        onFrame = requireNonNullElse(listener, unread::add);
        WebSocket.Builder builder = Client.HTTP.newWebSocketBuilder();
        builder.header("Accept-Language", client.headers().getOrDefault("Accept-Language", "zh"));
        socket = builder.buildAsync(URI.create("ws://" + client.baton().getRawAuthority() + "/api/v1/socket"), this);
    }

    /** Signs in, and follows the feed from this cursor. */
    public static SocketClient of(Client client, String after) {
        return new SocketClient(client).say(Client.json("token", client.token(), "after", after));
    }

    public SocketClient say(Object frame) {
        socket.join().sendText(frame.toString(), true).join();
        return this;
    }

    /** Waits for the next matching frame, discarding the frames before it. */
    public JsonNode await(Predicate<JsonNode> wanted) {
        try {
            JsonNode frame;
            do {
                frame = unread.poll(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
                if (frame == null) {
                    throw new UnexpectedAnswer("The socket stayed silent for " + TIMEOUT.toSeconds() + " seconds");
                }
            } while (!wanted.test(frame));
            return frame;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    public JsonNode await(String type) {
        return await(frame -> frame.path("type").asText().equals(type));
    }

    /** Removes and returns the frames that have arrived but have not been read. */
    public List<JsonNode> drain() {
        var frames = new ArrayList<JsonNode>();
        unread.drainTo(frames);
        return frames;
    }

    public int awaitClose() {
        return closeCode.orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS).join();
    }

    public int pings() {
        return pings.get();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            onFrame.accept(Client.parse(partial.toString()));
            partial.setLength(0);
        }
        return WebSocket.Listener.super.onText(from, text, last);
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket from, ByteBuffer message) {
        pings.incrementAndGet();
        return WebSocket.Listener.super.onPing(from, message);
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closeCode.complete(code);
        return null;
    }

    @Override
    public void close() {
        socket.join().abort();
    }
}
