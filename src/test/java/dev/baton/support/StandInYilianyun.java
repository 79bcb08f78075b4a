package dev.baton.support;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Secrets;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.springframework.util.DigestUtils;

/** The Yilianyun cloud on loopback. */
public final class StandInYilianyun {
    public static final StandInYilianyun CLOUD = new StandInYilianyun();
    private static final String CLIENT = "1000000001";
    private static final String SECRET = "secret0123456789";

    /** The grant type of each request for a token. */
    public final List<String> grants = new CopyOnWriteArrayList<>();

    public volatile boolean issuesTokens = true;

    /** The first version sends numbers as strings. */
    public volatile boolean secondVersion;

    private volatile String accessToken = Secrets.newPassword();
    private volatile String refreshToken = Secrets.newPassword();
    private final AtomicLong jobIds = new AtomicLong(9_007_199_254_740_993L);
    private final Set<String> requestIds = ConcurrentHashMap.newKeySet();
    private final Map<String, CloudPrinter> devices = new ConcurrentHashMap<>();
    private final HttpServer server = Loopback.serve(this::answer);

    public Stream<String> settings() {
        return Stream.of("client-id=" + CLIENT, "client-secret=" + SECRET, "url=" + Loopback.url(server))
                .map("baton.yilianyun."::concat);
    }

    public CloudPrinter newDevice() {
        var device = new CloudPrinter("YILIANYUN");
        devices.put(device.serial, device);
        return device;
    }

    public void expireToken() {
        accessToken = Secrets.newPassword();
    }

    /** The signature is the vendor's worked example, in upper case. */
    public static String finished(CloudPrinter.Job job) {
        return "cmd=oauth_finish&state=1&push_time=1700000000&sign=E2818138CBA7D714E72A99A7A8B8211F&origin_id="
                + job.form().get("origin_id");
    }

    private void answer(HttpExchange exchange) throws IOException {
        Map<String, String> form = Loopback.fields(Loopback.body(exchange));
        String path = exchange.getRequestURI().getPath();
        CloudPrinter device = devices.get(form.getOrDefault("machine_code", ""));
        if (!DigestUtils.md5DigestAsHex((CLIENT + form.get("timestamp") + SECRET).getBytes(StandardCharsets.UTF_8))
                        .equals(form.get("sign"))
                || !CLIENT.equals(form.get("client_id"))) {
            reply(exchange, 11, "");
        } else if (form.get("id").length() != 36 || !requestIds.add(form.get("id"))) {
            reply(exchange, 33, "");
        } else if (path.equals("/oauth/oauth")) {
            issue(exchange, form);
        } else if (!accessToken.equals(form.get("access_token"))) {
            reply(exchange, 18, "");
        } else if (device != null
                && path.equals("/printer/addprinter")
                && form.get("msign").equals(device.unboundKey)) {
            device.unboundKey = null;
            reply(exchange, 0, "");
        } else if (device == null || device.unboundKey != null) {
            reply(exchange, 8, "");
        } else {
            switch (path) {
                case "/printer/getprintstatus" -> reply(exchange, 0, json("state", number(device.state.code)));
                case "/print/index" -> print(exchange, device, form);
                case "/printer/getorderpaginglist" ->
                    reply(
                            exchange,
                            device.printed == null ? 13 : 0,
                            rows(device).toList());
                case "/printer/getorderstatus" ->
                    reply(
                            exchange,
                            device.printed == null ? 13 : 0,
                            rows(device)
                                    .filter(row -> row.path("id").asText().equals(form.get("order_id")))
                                    .findAny()
                                    .orElseThrow());
                case "/printer/cancelone" -> reply(exchange, device.cancelled.add(form.get("order_id")) ? 0 : 24, "");
                default -> reply(exchange, 12, "");
            }
        }
    }

    private void issue(HttpExchange exchange, Map<String, String> form) throws IOException {
        grants.add(form.get("grant_type"));
        if (!issuesTokens || !refreshToken.equals(form.getOrDefault("refresh_token", refreshToken))) {
            reply(exchange, 20, "");
            return;
        }
        accessToken = Secrets.newPassword();
        refreshToken = Secrets.newPassword();
        reply(exchange, 0, json("access_token", accessToken, "refresh_token", refreshToken, "expires_in", 2_592_000));
    }

    private void print(HttpExchange exchange, CloudPrinter device, Map<String, String> form) throws IOException {
        if (device.refusal != 0
                || !form.get("origin_id").matches("[A-Za-z0-9]{1,32}")
                || !"1".equals(form.get("idempotence"))) {
            reply(exchange, device.refusal != 0 ? device.refusal : 12, "");
            return;
        }
        Optional<CloudPrinter.Job> job = device.queue(String.valueOf(jobIds.getAndIncrement()), form);
        if (job.isPresent()) {
            reply(exchange, 0, json("id", number(Long.parseLong(job.get().id())), "origin_id", form.get("origin_id")));
        }
    }

    private Stream<ObjectNode> rows(CloudPrinter device) {
        int status = device.cancelledThere ? 2 : Boolean.TRUE.equals(device.printed) ? 1 : 0;
        device.stateQueries.incrementAndGet();
        return device.jobs.stream()
                .map(job -> json(
                        "id",
                        number(Long.parseLong(job.id())),
                        "origin_id",
                        job.form().get("origin_id"),
                        "status",
                        number(status)));
    }

    private Object number(long value) {
        return secondVersion ? (Object) value : String.valueOf(value);
    }

    private void reply(HttpExchange exchange, int error, Object body) throws IOException {
        Loopback.reply(
                exchange,
                200,
                json("error", number(error), "error_description", error == 0 ? "success" : "refused", "body", body)
                        .toString());
    }
}
