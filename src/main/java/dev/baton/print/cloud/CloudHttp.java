package dev.baton.print.cloud;

import dev.baton.platform.support.Json;
import dev.baton.platform.support.JsonHttp;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Posts to a printer cloud and reads its JSON. It never repeats a request by itself. */
@Component
class CloudHttp {
    static final Duration TIMEOUT = Duration.ofSeconds(8);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT.dividedBy(2))
            .build();

    <T> T postForm(URI url, Map<String, String> form, Class<T> reply) throws IOException {
        String body = form.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
        return post(url, "application/x-www-form-urlencoded; charset=UTF-8", body, reply);
    }

    <T> T postJson(URI url, Object body, Class<T> reply) throws IOException {
        return post(url, "application/json;charset=UTF-8", Json.write(body), reply);
    }

    private <T> T post(URI url, String type, String body, Class<T> reply) throws IOException {
        return JsonHttp.json(
                http,
                HttpRequest.newBuilder(url)
                        .header("Content-Type", type)
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                TIMEOUT,
                reply);
    }
}
