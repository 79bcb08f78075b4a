package dev.baton.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Client;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Xprinter cloud on loopback. */
public final class StandInXpyun {
    public static final StandInXpyun CLOUD = new StandInXpyun();
    private static final String USER = "operator";
    private static final String KEY = Secrets.newPassword();

    private final Map<String, CloudPrinter> devices = new ConcurrentHashMap<>();
    private final HttpServer server = Loopback.serve(this::answer);

    public Stream<String> settings() {
        return Stream.of("user=" + USER, "key=" + KEY, "url=" + Loopback.url(server) + "/api/openapi/xprinter/")
                .map("baton.xpyun."::concat);
    }

    public CloudPrinter newDevice() {
        var device = new CloudPrinter("XPYUN");
        devices.put(device.serial, device);
        return device;
    }

    private void answer(HttpExchange exchange) throws IOException {
        Map<String, String> body = Json.read(Loopback.body(exchange), JsonNode.class)
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, field -> field.getValue().asText()));
        CloudPrinter device = devices.get(
                body.getOrDefault("sn", body.getOrDefault("orderId", "").replaceFirst("_.*", "")));
        if (!exchange.getRequestHeaders().getFirst("Content-Type").startsWith("application/json")) {
            reply(exchange, -1, null);
        } else if (!Secrets.sha1Hex((USER + KEY + body.get("timestamp")).getBytes(StandardCharsets.UTF_8))
                        .equals(body.get("sign"))
                || !USER.equals(body.get("user"))) {
            reply(exchange, -3, null);
        } else if (device == null) {
            reply(exchange, 1002, null);
        } else {
            switch (exchange.getRequestURI().getPath().replace("/api/openapi/xprinter/", "")) {
                case "queryPrinterStatus" -> reply(exchange, 0, device.state.code);
                case "queryOrderState" -> reply(exchange, device.printed == null ? 1005 : 0, device.printed);
                case "print" -> print(exchange, device, body);
                default -> reply(exchange, -2, null);
            }
        }
    }

    private static void print(HttpExchange exchange, CloudPrinter device, Map<String, String> body) throws IOException {
        String content = body.get("content");
        if (device.refusal != 0) {
            reply(exchange, device.refusal, null);
        } else if (body.containsKey("expiresIn") && !body.get("mode").equals("1")) {
            reply(exchange, -2, null);
        } else if (content.getBytes(StandardCharsets.UTF_8).length > 12 * 1024) {
            reply(exchange, 1007, null);
        } else if (Pattern.compile("<(\\w+)></\\1>").matcher(content).find()) {
            reply(exchange, 1004, null);
        } else if (device.jobs.stream()
                .anyMatch(job -> job.form().get("idempotent").equals(body.get("idempotent")))) {
            reply(exchange, 1013, null);
        } else {
            Optional<CloudPrinter.Job> job = device.queue(device.serial + "_" + device.jobs.size(), body);
            if (job.isPresent()) {
                reply(exchange, 0, job.get().id());
            }
        }
    }

    private static void reply(HttpExchange exchange, int code, Object data) throws IOException {
        Loopback.reply(
                exchange,
                200,
                Client.json("msg", "ok", "code", code, "data", data, "serverExecutedTime", 3)
                        .toString());
    }
}
