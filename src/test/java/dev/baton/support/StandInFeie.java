package dev.baton.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Client;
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
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The Feie cloud on loopback. Each serial number is a printer that a test sets up and watches. */
public final class StandInFeie {

    public static final StandInFeie CLOUD = new StandInFeie();

    private static final String USER = "operator@example.com";
    private static final String KEY = Secrets.newPassword();

    private final KeyPair keys = Rsa.newKeys();
    private final Map<String, CloudPrinter> devices = new ConcurrentHashMap<>();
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

    public CloudPrinter newDevice() {
        var device = new CloudPrinter("FEIE");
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
        CloudPrinter device = devices.get(
                form.getOrDefault("sn", form.getOrDefault("orderid", "").replaceFirst("_.*", "")));
        if (!Secrets.sha1Hex((USER + KEY + form.get("stime")).getBytes(UTF_8)).equals(form.get("sig"))
                || !USER.equals(form.get("user"))) {
            reply(exchange, -3, null);
        } else if (device == null) {
            reply(exchange, 1002, null);
        } else if (form.get("apiname").equals("Open_queryPrinterStatus")) {
            reply(exchange, 0, List.of("离线。", "在线，工作状态正常。", "在线，工作状态不正常").get(device.state.code));
        } else if (form.get("apiname").equals("Open_queryOrderState")) {
            Boolean printed = device.printed;
            device.stateQueries.incrementAndGet();
            reply(exchange, printed == null ? 500 : 0, printed);
        } else if (device.refusal != 0) {
            reply(exchange, device.refusal, null);
        } else {
            Optional<CloudPrinter.Job> job = device.queue(device.serial + "_" + device.jobs.size(), form);
            if (job.isPresent()) {
                reply(exchange, 0, job.get().id());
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
