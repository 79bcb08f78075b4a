package dev.baton.support;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Json;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The cashier's side: it pays out once for each number, reports that until it is heard, and keeps its own books. */
public final class Bank implements AutoCloseable {
    public final Map<String, JsonNode> paidOut = new ConcurrentHashMap<>();

    private final ExecutorService clerks = Executors.newFixedThreadPool(2);
    private final HttpServer server;

    /** {@code callBack} sends Baton a signed report of this type. */
    public Bank(Client admin, BiFunction<String, JsonNode, Reply> callBack) {
        server = Loopback.serve(exchange -> {
            JsonNode request = Json.read(Loopback.body(exchange), JsonNode.class);
            JsonNode data = request.path("data");
            paidOut.putIfAbsent(
                    data.path(data.has("refundNo") ? "refundNo" : "withdrawalNo")
                            .asText(),
                    data);
            clerks.execute(() -> callBack.apply(request.path("type").asText().replace("requested", "succeeded"), data)
                    .ok());
            exchange.sendResponseHeaders(204, -1);
        });
        admin.put(
                        "/webhooks/bank",
                        json("url", Loopback.url(server), "types", List.of("refund.requested", "payout.requested")))
                .ok();
    }

    /** By the value of one field of the requests, such as the payee. */
    public Map<String, Long> totalsBy(String field) {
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
