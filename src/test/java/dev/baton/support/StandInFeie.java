package dev.baton.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.drill.Client;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.KeyPair;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The Feie cloud on loopback. Each serial number is a printer that a test sets up and watches. */
public final class StandInFeie {

    public static final StandInFeie CLOUD = new StandInFeie();

    private static final String USER = "operator@example.com";
    private static final String KEY = Secrets.newPassword();

    /** A job that the cloud has queued. */
    public record Job(String id, Map<String, String> form) {}

    public static final class Device {
        public final String serial = Town.unique("SN");
        public final List<Job> jobs = new CopyOnWriteArrayList<>();
        public final AtomicInteger stateQueries = new AtomicInteger();
        public volatile String status = "在线，工作状态正常。";
        public volatile Boolean printed = false;
        public volatile int refusal;
        public volatile boolean losesTheReply;
        public volatile Consumer<Job> beforeReply = job -> {};

        public ObjectNode settings() {
            return Client.json("driver", "FEIE", "serial", serial);
        }
    }

    private final KeyPair keys = Rsa.newKeys();
    private final Map<String, Device> devices = new ConcurrentHashMap<>();
    private final HttpServer server = Loopback.serve(this::answer);

    public Stream<String> settings() {
        return Stream.of(
                "baton.feie.user=" + USER,
                "baton.feie.key=" + KEY,
                "baton.feie.url=" + Loopback.url(server) + "/Api/Open/",
                "baton.feie.callback-url=https://baton.example/api/v1/callbacks/feie",
                "baton.feie.public-key="
                        + Base64.getEncoder().encodeToString(keys.getPublic().getEncoded()));
    }

    public Device newDevice() {
        var device = new Device();
        devices.put(device.serial, device);
        return device;
    }

    public String signedCallback(String jobId) {
        String form = "orderId=" + jobId + "&status=1&stime=1625194910";
        return form + "&sign=" + URLEncoder.encode(Rsa.sign(keys, form), UTF_8);
    }

    public static HttpResponse<String> callBack(URI baton, String form) {
        return callBack(baton, "feie", form);
    }

    public static HttpResponse<String> callBack(URI baton, String cloud, String form) {
        return HttpClient.newHttpClient()
                .sendAsync(
                        HttpRequest.newBuilder(baton.resolve("/api/v1/callbacks/" + cloud))
                                .header("Content-Type", "application/x-www-form-urlencoded")
                                .POST(HttpRequest.BodyPublishers.ofString(form))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private void answer(HttpExchange exchange) throws IOException {
        Map<String, String> form = Loopback.fields(Loopback.body(exchange));
        Device device = devices.get(
                form.getOrDefault("sn", form.getOrDefault("orderid", "").replaceFirst("_.*", "")));
        if (!Secrets.sha1Hex((USER + KEY + form.get("stime")).getBytes(UTF_8)).equals(form.get("sig"))
                || !USER.equals(form.get("user"))) {
            reply(exchange, -3, null);
        } else if (device == null) {
            reply(exchange, 1002, null);
        } else if (form.get("apiname").equals("Open_queryPrinterStatus")) {
            reply(exchange, 0, device.status);
        } else if (form.get("apiname").equals("Open_queryOrderState")) {
            Boolean printed = device.printed;
            device.stateQueries.incrementAndGet();
            reply(exchange, printed == null ? 500 : 0, printed);
        } else if (device.refusal != 0) {
            reply(exchange, device.refusal, null);
        } else {
            var job = new Job(device.serial + "_" + device.jobs.size(), form);
            device.jobs.add(job);
            device.beforeReply.accept(job);
            if (!device.losesTheReply) {
                reply(exchange, 0, job.id());
            }
        }
    }

    private static void reply(HttpExchange exchange, int ret, Object data) throws IOException {
        Loopback.reply(
                exchange,
                200,
                Client.json("msg", "ok", "ret", ret, "data", data, "serverExecutedTime", 6)
                        .toString());
    }
}
