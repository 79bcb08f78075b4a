package dev.baton.support;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** A session in Cockpit or Tasklist, as their own scripts hold one. */
public final class Console {

    public static final String ENGINE = "/api/engine/engine/default";

    private final CookieManager cookies = new CookieManager();
    private final HttpClient http =
            HttpClient.newBuilder().cookieHandler(cookies).build();
    private final URI baton;

    public Console(URI baton) {
        this.baton = baton;
        send("GET", "/app/cockpit/default/", "");
    }

    public int signIn(String app, String account, String password) {
        String form =
                "username=" + URLEncoder.encode(account, UTF_8) + "&password=" + URLEncoder.encode(password, UTF_8);
        int status = send(
                        "POST",
                        "/api/admin/auth/user/default/login/" + app,
                        "application/x-www-form-urlencoded",
                        form,
                        true)
                .statusCode();
        // The new session gets its CSRF token with its first read.
        send("GET", "/api/admin/auth/user/default", "");
        return status;
    }

    public HttpResponse<String> send(String method, String path, Object json) {
        return send(method, path, "application/json", json.toString(), true);
    }

    public HttpResponse<String> send(String method, String path, String type, String body, boolean withCsrfToken) {
        var request = HttpRequest.newBuilder(URI.create(baton + "/camunda" + path))
                .header("Content-Type", type)
                .header("Accept", "application/json, */*;q=0.1")
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        cookies.getCookieStore().getCookies().stream()
                .filter(cookie -> withCsrfToken && cookie.getName().equals("XSRF-TOKEN"))
                .forEach(cookie -> request.header("X-XSRF-TOKEN", cookie.getValue()));
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** The body that completes a task with these fields. */
    public static JsonNode variables(Object... namesAndValues) {
        var variables = json();
        json(namesAndValues)
                .properties()
                .forEach(field -> variables.set(field.getKey(), json("value", field.getValue())));
        return json("variables", variables);
    }

    public String sessionCookie() {
        return cookies.getCookieStore().getCookies().stream()
                .filter(cookie -> cookie.getName().equals("JSESSIONID"))
                .findAny()
                .orElseThrow()
                .toString();
    }
}
