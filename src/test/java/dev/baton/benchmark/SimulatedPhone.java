package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.SocketClient;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;

/**
 * An app with its socket. Like the real ones in {@code src/main/web/app}, it reads its screen again at intervals and at
 * each notice, takes offers from the socket, and pings.
 */
final class SimulatedPhone implements AutoCloseable {
    static final int LOOK_AGAIN = 20;
    private static final int PING_EVERY = 20;
    private static final HttpClient PICTURES =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** A path that a screen reads, and after how many seconds it does so again. At 0 it does not. */
    record Reading(String path, int every) {}

    final Client client;

    /** When each offer first stood on this phone, in nanoseconds. */
    final Map<String, Long> offersSeen = new ConcurrentHashMap<>();

    private final Traffic traffic;
    private final SocketClient socket;
    private final Future<?> pinging;
    private final List<Future<?>> polling = new ArrayList<>();
    private final Set<String> cachedPictures = ConcurrentHashMap.newKeySet();
    private final BackgroundJob readOrders;
    private final BackgroundJob readPool;
    private volatile List<Reading> screen = List.of();
    private volatile boolean readingThePool;

    SimulatedPhone(Client client, Traffic traffic) {
        this.client = client.with("Accept-Language", "zh");
        this.traffic = traffic;
        readOrders = new BackgroundJob(
                traffic.threads,
                () -> screen.stream()
                        .filter(reading -> !reading.path().startsWith("/couriers/") && !isThePool(reading))
                        .forEach(this::read));
        readPool = new BackgroundJob(
                traffic.threads,
                () -> screen.stream().filter(SimulatedPhone::isThePool).forEach(this::read));
        socket = new SocketClient(client, this::receive).say(json("token", client.token()));
        pinging = traffic.every(PING_EVERY, ThreadLocalRandom.current().nextDouble(), () -> socket.say("ping"));
    }

    private void receive(JsonNode frame) {
        String type = frame.path("type").asText();
        if (frame.has("id")) {
            if (!type.equals("grab.lost")) {
                readOrders.wake();
            }
        } else if (frame.has("offers") && !readingThePool) {
            note(frame.path("offers"));
        } else if (type.equals("pool.changed")) {
            readPool.wake();
        } else if (!type.equals("pong")) {
            traffic.fault("socket: " + frame);
        }
    }

    /** Opens a screen, and returns when it has loaded. */
    void show(Reading... readings) {
        show(1, readings);
        screen.forEach(this::read);
    }

    /** For a screen that has been open for a while, so that the phones do not all read at the same moment. */
    void hasOpen(Reading... readings) {
        show(ThreadLocalRandom.current().nextDouble(), readings);
    }

    private synchronized void show(double firstWait, Reading... readings) {
        polling.forEach(poll -> poll.cancel(false));
        polling.clear();
        screen = List.of(readings);
        screen.stream()
                .filter(reading -> reading.every() > 0)
                .forEach(reading -> polling.add(poll(reading, firstWait)));
    }

    void refresh() {
        readOrders.wake();
    }

    /** Like the app, it does not ask again while it is waiting for an answer. */
    private Future<?> poll(Reading reading, double firstWait) {
        return traffic.every(reading.every(), firstWait, new BackgroundJob(traffic.threads, () -> read(reading))::wake);
    }

    /** When a rider has one order more or fewer. */
    void readThePool() {
        readPool.wake();
    }

    private void read(Reading reading) {
        traffic.attempt(() -> {
            if (isThePool(reading)) {
                readingThePool = true;
                JsonNode offers = get(reading.path()).body().path("items");
                readingThePool = false;
                note(offers);
            } else {
                get(reading.path());
            }
        });
    }

    private void note(JsonNode offers) {
        long now = System.nanoTime();
        offers.forEach(offer -> offersSeen.putIfAbsent(offer.path("orderNo").asText(), now));
    }

    private static boolean isThePool(Reading reading) {
        return reading.path().startsWith("/pool");
    }

    Reply get(String path) {
        return traffic.time(Traffic.READ + path, () -> client.get(path)).ok();
    }

    /** The name is that of the step in the results. */
    Reply post(String name, String path, JsonNode body) {
        return traffic.time(name, () -> client.post(path, body));
    }

    /** A picture never changes, so a phone fetches it once. */
    void lookAt(String path) {
        if (cachedPictures.add(path)) {
            var request = HttpRequest.newBuilder(client.baton().resolve("/api/v1" + path))
                    .header("Authorization", "Bearer " + client.token())
                    .timeout(Duration.ofMinutes(1));
            int status = traffic.time(
                            Traffic.READ + path,
                            () -> PICTURES.sendAsync(request.build(), HttpResponse.BodyHandlers.discarding())
                                    .join())
                    .statusCode();
            if (status != 200) {
                traffic.fault(status + " for a picture");
            }
        }
    }

    @Override
    public void close() {
        show(1);
        pinging.cancel(false);
        socket.close();
    }
}
