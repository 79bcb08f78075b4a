package dev.baton.sample.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An HTTP client that calls Baton's API as one caller. */
public record Client(URI baton, Map<String, String> headers) {

    private static final ObjectMapper JSON = new ObjectMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Client anonymous(URI baton) {
        return new Client(baton, Map.of());
    }

    /** Builds a JSON object from alternating names and values. */
    public static ObjectNode json(@Nullable Object... fields) {
        ObjectNode object = JSON.createObjectNode();
        for (int i = 0; i < fields.length; i += 2) {
            object.set(String.valueOf(fields[i]), JSON.valueToTree(fields[i + 1]));
        }
        return object;
    }

    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String token() {
        return headers.getOrDefault("Authorization", "").replaceFirst("^Bearer ", "");
    }

    public Client with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(baton, Map.copyOf(more));
    }

    public Client withPassword(String account, String password) {
        return with(
                "Authorization",
                "Basic " + Base64.getEncoder().encodeToString((account + ":" + password).getBytes(UTF_8)));
    }

    public Client withKey(String key) {
        return with("Idempotency-Key", key);
    }

    /** Requests a token with this client's password, and returns a client that uses the token. */
    public Client signIn(ObjectNode request) {
        return with("Authorization", "Bearer " + post("/tokens", request).ok().text("token"));
    }

    public Reply get(String path) {
        return send("GET", path, HttpRequest.BodyPublishers.noBody());
    }

    public Reply put(String path, Object body) {
        return send("PUT", path, HttpRequest.BodyPublishers.ofString(body.toString()));
    }

    /** Posts with a new idempotency key, unless this client already has one. */
    public Reply post(String path, Object body) {
        return keyed().send("POST", path, HttpRequest.BodyPublishers.ofString(body.toString()));
    }

    /** Posts the bytes as the multipart field {@code file}. */
    public Reply upload(String path, byte[] file) {
        String boundary = UUID.randomUUID().toString();
        String head =
                "--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"upload\"\r\n\r\n";
        return keyed().with("Content-Type", "multipart/form-data; boundary=" + boundary)
                .send(
                        "POST",
                        path,
                        HttpRequest.BodyPublishers.ofByteArrays(
                                List.of(head.getBytes(UTF_8), file, ("\r\n--" + boundary + "--\r\n").getBytes(UTF_8))));
    }

    private Client keyed() {
        return headers.containsKey("Idempotency-Key")
                ? this
                : withKey(UUID.randomUUID().toString());
    }

    /** Fetches every page of a list and returns all the items. */
    public List<JsonNode> all(String path) {
        var items = new ArrayList<JsonNode>();
        String after = "";
        do {
            Reply page = get(path + (path.contains("?") ? "&" : "?") + "limit=200&after="
                            + URLEncoder.encode(after, UTF_8))
                    .ok();
            items.addAll(page.list("items"));
            after = page.list("items").isEmpty() ? "" : page.text("next");
        } while (!after.isEmpty());
        return items;
    }

    public Reply send(String method, String path, HttpRequest.BodyPublisher body) {
        var request = HttpRequest.newBuilder(baton.resolve("/api/v1" + path).normalize())
                .timeout(Duration.ofSeconds(60))
                .header("Content-Type", "application/json")
                .method(method, body);
        headers.forEach(request::setHeader);
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), parse(response.body()), response.headers());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Leaves out the headers, because they contain a token. */
    @Override
    public String toString() {
        return "Client[" + baton + "]";
    }
}
