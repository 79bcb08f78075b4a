package dev.baton.crash;

import static dev.baton.sample.drill.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Json;
import dev.baton.sample.drill.Client;
import dev.baton.support.Loopback;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/** The cashier's side: it pays out once for each number, reports that until it is heard, and keeps its own books. */
final class Bank implements AutoCloseable {
    final Map<String, JsonNode> paidOut = new ConcurrentHashMap<>();

    private final ExecutorService clerks = Executors.newFixedThreadPool(2);
    private final HttpServer server;

    Bank(Client admin, Network network) {
        server = Loopback.serve(exchange -> {
            JsonNode request = Json.read(Loopback.body(exchange), JsonNode.class);
            JsonNode data = request.path("data");
            paidOut.putIfAbsent(
                    data.path(data.has("refundNo") ? "refundNo" : "withdrawalNo")
                            .asText(),
                    data);
            clerks.execute(() -> network.callBack(request.path("type").asText().replace("requested", "succeeded"), data)
                    .ok());
            exchange.sendResponseHeaders(204, -1);
        });
        admin.put(
                        "/webhooks/bank",
                        json("url", Loopback.url(server), "types", List.of("refund.requested", "payout.requested")))
                .ok();
    }

    /** By the value of one field of the requests, such as the payee. */
    Map<String, Long> totalsBy(String field) {
        return paidOut.values().stream()
                .filter(data -> data.has(field))
                .collect(Collectors.groupingBy(
                        data -> data.path(field).asText(),
                        Collectors.summingLong(data -> data.path("amountFen").asLong())));
    }

    @Override
    public void close() {
        server.stop(0);
        clerks.shutdownNow();
    }
}
