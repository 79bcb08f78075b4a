package dev.baton.sample.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Has several drivers claim one order at the same instant. */
public final class Race {

    /** A driver whose app is connected. */
    public record Driver(String id, Client client, SocketClient socket) {

        /** Signs in on a socket and follows the driver's notification feed from its current end. */
        public static Driver connect(String id, Client client) {
            List<JsonNode> feed = client.all("/notifications");
            SocketClient socket = SocketClient.of(
                    client,
                    feed.isEmpty() ? "" : feed.get(feed.size() - 1).path("id").asText());
            socket.await("pool.changed");
            return new Driver(id, client, socket);
        }

        private String claim(String orderNo) {
            Reply reply = client.post("/pool/" + orderNo + "/claims", Client.json());
            if (reply.status() != 202) {
                return reply.outcome();
            }
            return socket.await(frame -> frame.path("orderNo").asText().equals(orderNo)
                            && frame.path("type").asText().matches("grab\\.(won|lost)"))
                    .path("type")
                    .asText();
        }
    }

    public static final String WON = "grab.won";
    public static final Set<String> LOSSES = Set.of("grab.lost", "BEING_TAKEN", "ALREADY_TAKEN");

    private Race() {}

    /** Waits for every driver's result, which should be {@link #WON} or one of the {@link #LOSSES}. */
    public static List<String> run(String orderNo, List<Driver> drivers) {
        return Concurrently.run(drivers.stream()
                .<Supplier<String>>map(driver -> () -> driver.claim(orderNo))
                .toList());
    }
}
