package dev.baton.support;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** WeChat's API for mini-programs, on loopback. A login code is "code-" and the openid, and a phone code the phone. */
public final class StandInMiniProgram {
    public static final StandInMiniProgram CLOUD = new StandInMiniProgram();

    /** A second mini-program, which is under trade management. */
    public static final String MANAGED_APP = "wx0000000000000002";

    public static final String OFFICIAL = "wx0000000000000003";

    private static final Map<String, String> VALUES = Map.of(
            "thing",
            ".{1,20}",
            "short_thing",
            ".{1,5}",
            "character_string",
            "\\p{Graph}{1,32}",
            "phrase",
            "\\p{IsHan}{1,5}",
            "time",
            "\\d\\d:\\d\\d",
            "date",
            "\\d{4}年\\d+月\\d+日( \\d\\d:\\d\\d)?",
            "amount",
            "¥?[\\d.]+元?");
    private static final String SECRET = Secrets.newPassword();

    public final Set<String> consented = ConcurrentHashMap.newKeySet();
    public final List<JsonNode> messages = new CopyOnWriteArrayList<>();
    /** By openid, the union id of each follower of the official account. */
    public final Map<String, String> followers = new ConcurrentHashMap<>();

    /** By transaction id: each upload that was sent, and the errcodes with which the next ones are answered. */
    public final Map<String, List<JsonNode>> shipments = new ConcurrentHashMap<>();

    public final Map<String, Deque<Integer>> shippingErrors = new ConcurrentHashMap<>();

    /** By transaction id, the time until which a pre-sale is declared. */
    public final Map<String, Instant> preSales = new ConcurrentHashMap<>();

    public final AtomicInteger followerListCalls = new AtomicInteger();
    /** The errcode with which the list of followers is refused. */
    public volatile int followerListError;
    /** The next message to each of these openids arrives, and its reply is lost. */
    public final Set<String> losesAReply = ConcurrentHashMap.newKeySet();

    private final Set<String> messageKeys = ConcurrentHashMap.newKeySet();

    public volatile String accessToken = Secrets.newPassword();

    private final HttpServer server = Loopback.serve(
            exchange -> Loopback.reply(exchange, 200, answer(exchange).toString()));

    public Stream<String> settings() {
        return Stream.of(
                        "url=" + Loopback.url(server),
                        "app-id=" + WechatWire.APP,
                        "app-secret=" + SECRET,
                        "other-apps[0].app-id=" + MANAGED_APP,
                        "other-apps[0].app-secret=" + SECRET,
                        "official-account.app-id=" + OFFICIAL,
                        "official-account.app-secret=" + SECRET,
                        "official-account.pool-orders.id=pool",
                        "official-account.pool-orders.page=pages/pool",
                        "official-account.pool-orders.news-field=phrase1",
                        "official-account.pool-orders.time-field=date2",
                        "official-account.pool-orders.order-no-field=thing3",
                        "official-account.driver-found.id=misfit",
                        "official-account.driver-found.news-field=amount1",
                        "followers-cron=-",
                        "pool-cron=-",
                        "driver-found.id=found",
                        "order-paid.id=paid",
                        "order-paid.news-field=short_thing2",
                        "pool-orders.id=pool-subscribed",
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

    /** Their openid there is "web-" and the one that they have in the mini-program. */
    public static Reply loginOnTheWeb(URI baton, String role, String openid) {
        return Client.anonymous(baton)
                .post("/logins/wechat", json("role", role, "code", "code-" + openid, "appId", OFFICIAL));
    }

    public static Town.Person signIn(URI baton, String role, String openid, String phone) {
        return holderOf(baton, login(baton, role, openid, phone));
    }

    public static Town.Person signInToTheManagedApp(URI baton, String role, String openid, String phone) {
        return holderOf(
                baton,
                Client.anonymous(baton)
                        .post(
                                "/logins/wechat",
                                json(
                                        "role",
                                        role,
                                        "code",
                                        "code-" + openid,
                                        "phoneCode",
                                        phone,
                                        "appId",
                                        MANAGED_APP)));
    }

    private static Town.Person holderOf(URI baton, Reply login) {
        Client client = Client.anonymous(baton)
                .with("Authorization", "Bearer " + login.ok().text("token"));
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
                            ? json(
                                    "openid",
                                    code.substring(5),
                                    "unionid",
                                    "union-" + code.substring(5),
                                    "session_key",
                                    "k")
                            : json("errcode", 40029, "errmsg", "invalid code");
        }
        if (path.equals("/sns/oauth2/access_token")) {
            String user = query.get("code").substring(5);
            return !SECRET.equals(query.get("secret"))
                            || !OFFICIAL.equals(query.get("appid"))
                            || !query.get("code").matches("code-[\\w-]+")
                    ? json("errcode", 40029, "errmsg", "invalid code")
                    : json(
                            "openid",
                            "web-" + user,
                            "unionid",
                            "union-" + user,
                            "access_token",
                            "t",
                            "scope",
                            "snsapi_userinfo",
                            "is_snapshotuser",
                            user.equals("preview") ? 1 : 0);
        }
        if (path.equals("/cgi-bin/user/get")) {
            followerListCalls.incrementAndGet();
            if (followerListError != 0) {
                return json("errcode", followerListError, "errmsg", "reach max api daily quota limit");
            }
            return query.get("next_openid").isEmpty() && !followers.isEmpty()
                    ? json("data", json("openid", followers.keySet()), "next_openid", "last")
                    : json("count", 0, "next_openid", "");
        }

        JsonNode body = Json.read(Loopback.body(exchange), JsonNode.class);
        if (path.equals("/cgi-bin/stable_token")) {
            return body.path("secret").asText().equals(SECRET)
                    ? json("access_token", accessToken + body.path("appid").asText(), "expires_in", 7200)
                    : json("errcode", 40125);
        }
        String app = query.get("access_token").replace(accessToken, "");
        if (!app.startsWith("wx")) {
            return json("errcode", 42001);
        }
        if (path.equals("/cgi-bin/user/info/batchget")) {
            List<String> asked = body.findValuesAsText("openid");
            return asked.size() > 100
                    ? json("errcode", 40032)
                    : json(
                            "user_info_list",
                            asked.stream()
                                    .map(openid ->
                                            json("subscribe", 1, "openid", openid, "unionid", followers.get(openid)))
                                    .toList());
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
        return path.startsWith("/wxa/sec/order/") ? shipping(path, app, body) : message(path, app, body);
    }

    private JsonNode message(String path, String app, JsonNode body) throws IOException {
        if (path.contains("/template/") != app.equals(OFFICIAL)) {
            return json("errcode", 48001);
        }
        Optional<String> misfit = body.path("data")
                .propertyStream()
                .filter(field -> !field.getValue()
                        .path("value")
                        .asText()
                        .matches(VALUES.get(field.getKey().replaceAll("\\d", ""))))
                .map(Map.Entry::getKey)
                .findAny();
        if (misfit.isPresent()) {
            return json("errcode", 47003, "errmsg", "data." + misfit.get() + ".value invalid");
        }
        String user = body.path("touser").asText();
        if (!app.equals(OFFICIAL) || !body.has("client_msg_id") || messageKeys.add(user + body.get("client_msg_id"))) {
            messages.add(body);
        }
        if (losesAReply.remove(user)) {
            throw new IOException("The reply is lost");
        }
        return json(
                "errcode",
                app.equals(OFFICIAL) ? (followers.containsKey(user) ? 0 : 43004) : consented.remove(user) ? 0 : 43101);
    }

    private JsonNode shipping(String path, String app, JsonNode body) {
        if (path.endsWith("opspecialorder")) {
            Instant until = Instant.ofEpochSecond(body.path("delay_to").asLong());
            long days = Duration.between(TestBaton.CLOCK.instant(), until).toDays();
            if (body.path("type").asInt() != 1 || days < 15 || days > 330) {
                return json("errcode", 10060014);
            }
            preSales.put(body.path("order_id").asText(), until);
            return json("errcode", 0);
        }
        if (!path.endsWith("upload_shipping_info")) {
            return json(
                    "errcode",
                    0,
                    "is_trade_managed",
                    app.equals(MANAGED_APP),
                    "completed",
                    true,
                    "order",
                    json("order_state", 5));
        }
        String id = body.at("/order_key/transaction_id").asText();
        JsonNode trade = StandInWechatPay.CLOUD.trades.get(id.substring("42-".length()));
        shipments.computeIfAbsent(id, first -> new CopyOnWriteArrayList<>()).add(body);
        Integer planned = shippingErrors.getOrDefault(id, new ArrayDeque<>()).poll();
        boolean wellFormed = body.at("/order_key/order_number_type").asInt() == 2
                && body.path("delivery_mode").asInt() == 1
                && body.path("shipping_list").size() == 1
                && body.at("/shipping_list/0/item_desc").asText().matches(".{1,120}")
                && body.path("upload_time").asText().matches(".{19}\\.\\d{3}\\+08:00");
        return json(
                "errmsg",
                "see the document",
                "errcode",
                planned != null
                        ? planned
                        : !trade.path("appid").asText().equals(app)
                                ? 10060001
                                : !trade.path("payer").equals(body.path("payer"))
                                        ? 10060031
                                        : wellFormed ? 0 : 10060014);
    }
}
