package dev.baton.support;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Json;
import dev.baton.sample.client.Client;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** An operator's webhook endpoint, on loopback. */
public final class Receiver implements AutoCloseable {

    public record Delivery(Map<String, List<String>> headers, String text) {

        public String id() {
            return headers.get("webhook-id").get(0);
        }

        public JsonNode body() {
            return Json.read(text, JsonNode.class);
        }

        public String type() {
            return body().path("type").asText();
        }
    }

    public final String id = Town.unique("hook");
    public final String secret;
    public volatile int status = 204;

    private final List<Delivery> deliveries = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private final Client admin;

    public Receiver(Client admin, String... types) throws IOException {
        this.admin = admin;
        server = Loopback.serve(exchange -> {
            var headers = new HashMap<String, List<String>>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            int answer = status;
            var delivery = new Delivery(headers, Loopback.body(exchange));
            Contract contract = TestBaton.shared().contract;
            contract.report(delivery.type(), contract.faultsOf("Webhook", delivery.body()));
            deliveries.add(delivery);
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(answer, -1);
        });
        secret = admin.put("/webhooks/" + id, Client.json("url", Loopback.url(server) + "/", "types", types))
                .ok()
                .text("secret");
        // A new endpoint first gets the refunds and payouts that other tests have left unanswered.
        await().atMost(Duration.ofMinutes(1))
                .until(() -> TestBaton.shared()
                        .sql
                        .sql("select count(*) = 0 from outbox where address = ? and state = 'PENDING'")
                        .param(id)
                        .query(Boolean.class)
                        .single());
    }

    public List<Delivery> about(String orderNo) {
        return deliveries.stream()
                .filter(delivery -> delivery.body().at("/data/orderNo").asText().equals(orderNo))
                .toList();
    }

    /** The bodies of the requests to pay this withdrawal. */
    public List<JsonNode> payoutsOf(String withdrawalNo) {
        return deliveries.stream()
                .map(delivery -> delivery.body().path("data"))
                .filter(data -> data.path("withdrawalNo").asText().equals(withdrawalNo))
                .toList();
    }

    public List<Delivery> awaitAbout(String orderNo, int count) {
        return await().until(() -> about(orderNo), got -> got.size() >= count);
    }

    @Override
    public void close() {
        admin.put("/webhooks/" + id, Client.json("enabled", false)).ok();
        server.stop(0);
    }
}
