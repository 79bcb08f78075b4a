package dev.baton.support;

import static dev.baton.sample.drill.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.drill.Client;
import dev.baton.sample.drill.Reply;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** WeChat's API for mini-programs, on loopback. A login code is "code-" and the openid, and a phone code the phone. */
public final class StandInMiniProgram {
    public static final StandInMiniProgram CLOUD = new StandInMiniProgram();

    private static final String SECRET = Secrets.newPassword();

    public final Set<String> consented = ConcurrentHashMap.newKeySet();
    public final List<JsonNode> messages = new CopyOnWriteArrayList<>();
    public volatile String accessToken = Secrets.newPassword();

    private final HttpServer server = Loopback.serve(
            exchange -> Loopback.reply(exchange, 200, answer(exchange).toString()));

    public Stream<String> settings() {
        return Stream.of(
                        "url=" + Loopback.url(server),
                        "app-id=" + WechatWire.APP,
                        "app-secret=" + SECRET,
                        "driver-found.id=found",
                        "order-paid.id=paid",
                        "order-paid.order-no-field=character_string1",
                        "driver-found.news-field=thing1",
                        "parcel-delivered.id=delivered",
                        "parcel-delivered.page=pages/order",
                        "parcel-delivered.order-no-field=character_string1",
                        "parcel-delivered.time-field=time2")
                .map("baton.wechat."::concat);
    }

    public static Reply login(URI baton, String role, String openid, String phone) {
        return Client.anonymous(baton)
                .post("/logins/wechat", json("role", role, "code", "code-" + openid, "phoneCode", phone));
    }

    public static Town.Person signIn(URI baton, String role, String openid, String phone) {
        Client client = Client.anonymous(baton)
                .with(
                        "Authorization",
                        "Bearer " + login(baton, role, openid, phone).ok().text("token"));
        return new Town.Person(client.get("/me").ok().text("subject"), client);
    }

    public List<JsonNode> messagesTo(String openid) {
        return messages.stream()
                .filter(message -> message.path("touser").asText().equals(openid))
                .toList();
    }

    private JsonNode answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        Map<String, String> query =
                Loopback.fields(String.valueOf(exchange.getRequestURI().getRawQuery()));
        if (path.equals("/sns/jscode2session")) {
            String code = query.get("js_code");
            return !SECRET.equals(query.get("secret")) || code.equals("code-busy")
                    ? json("errcode", -1)
                    : code.matches("code-[\\w-]+")
                            ? json("openid", code.substring(5), "session_key", "k")
                            : json("errcode", 40029, "errmsg", "invalid code");
        }
        JsonNode body = Json.read(Loopback.body(exchange), JsonNode.class);
        if (path.equals("/cgi-bin/stable_token")) {
            return body.path("secret").asText().equals(SECRET)
                    ? json("access_token", accessToken, "expires_in", 7200)
                    : json("errcode", 40125);
        }
        if (!accessToken.equals(query.get("access_token"))) {
            return json("errcode", 42001);
        }
        if (path.equals("/wxa/business/getuserphonenumber")) {
            return json(
                    "errcode",
                    0,
                    "phone_info",
                    json(
                            "countryCode",
                            "86",
                            "purePhoneNumber",
                            body.path("code").asText(),
                            "watermark",
                            json()));
        }
        messages.add(body);
        return json("errcode", consented.remove(body.path("touser").asText()) ? 0 : 43101);
    }
}
