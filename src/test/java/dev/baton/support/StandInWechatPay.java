package dev.baton.support;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * WeChat Pay on loopback. It keeps one trade, refund or transfer for each number, and notifies only when a test does.
 */
public final class StandInWechatPay {
    public static final StandInWechatPay CLOUD = new StandInWechatPay();

    private static final int MAX_TRANSFER_FEN = 200_000;
    private static final Map<String, List<String>> SCENES =
            Map.of("1005", List.of("岗位类型", "报酬说明"), "1009", List.of("采购商品名称"), "1011", List.of("赔付原因"));

    /** What goes wrong with the requests that mention one order or payee. */
    public enum Mishap {
        DONE_BUT_ERROR,
        DONE_BUT_SILENT,
        REFUSED,
        OVER_THE_LIMIT,
        DOWN
    }

    private record Answer(int status, String body) {
        static Answer of(@Nullable JsonNode found, String otherwise) {
            return found == null ? error(404, otherwise) : new Answer(200, found.toString());
        }

        static Answer error(int status, String code) {
            return new Answer(status, json("code", code, "message", "错误").toString());
        }
    }

    public final Map<String, ObjectNode> trades = new ConcurrentHashMap<>();
    public final Map<String, ObjectNode> refunds = new ConcurrentHashMap<>();
    /** Transfers whose repeated request gets an error in place of the confirmation's parameters. */
    public final Set<String> refusesRepeats = ConcurrentHashMap.newKeySet();

    public final Map<String, ObjectNode> transfers = new ConcurrentHashMap<>();
    /** By day: the file, and the text that its hash is of. */
    public final Map<String, List<String>> bills = new ConcurrentHashMap<>();

    public final Map<String, Mishap> mishaps = new ConcurrentHashMap<>();
    /** Each as its method, path and body. */
    public final List<String> requests = new CopyOnWriteArrayList<>();

    public volatile Runnable beforeRefundReply = () -> {};

    private final HttpServer server = Loopback.serve(this::serve);

    public Stream<String> settings() {
        return Stream.concat(
                WechatWire.settings(),
                Stream.of(
                        "baton.wechat.pay.url=" + Loopback.url(server),
                        "baton.wechat.pay.bill-cron=-",
                        "baton.wechat.transfers.max-fen=" + MAX_TRANSFER_FEN,
                        "baton.wechat.transfers.payee-daily-fen=300000",
                        "baton.wechat.transfers.merchant-scene-id=1009",
                        "baton.wechat.transfers.compensation-scene-id=1011"));
    }

    public List<String> requestsAbout(String number) {
        return requests.stream().filter(request -> request.contains(number)).toList();
    }

    /** The customer pays; Baton is not told. */
    public synchronized ObjectNode pay(String tradeNo, Instant at) {
        ObjectNode trade = trades.get(tradeNo);
        assertThat(trade.path("trade_state").asText()).isEqualTo("NOTPAY");
        return trade.put("trade_state", "SUCCESS")
                .put("transaction_id", "42-" + tradeNo)
                .put("success_time", at.atOffset(ZoneOffset.ofHours(8)).toString())
                .deepCopy();
    }

    /** Empty if Baton never began the trade, or has closed it. */
    public synchronized Optional<ObjectNode> payIfOpen(String tradeNo, Instant at) {
        return Optional.ofNullable(trades.get(tradeNo))
                .filter(trade -> trade.path("trade_state").asText().equals("NOTPAY"))
                .map(open -> pay(tradeNo, at));
    }

    public List<ObjectNode> refundsOf(String tradeNo) {
        return new TreeMap<>(refunds)
                .values().stream()
                        .filter(refund -> refund.path("transaction_id").asText().equals("42-" + tradeNo))
                        .toList();
    }

    private void serve(HttpExchange exchange) throws IOException {
        String body = Loopback.body(exchange);
        String request = exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + body;
        requests.add(request);
        boolean post = exchange.getRequestMethod().equals("POST");
        Mishap mishap = mishaps.entrySet().stream()
                .filter(entry -> request.contains(entry.getKey()) && (post || entry.getValue() == Mishap.DOWN))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse(null);
        Answer answer = !WechatWire.isFromTheMerchant(exchange, body)
                ? Answer.error(401, "SIGN_ERROR")
                : mishap == Mishap.REFUSED
                        ? Answer.error(403, "NOT_ENOUGH")
                        : mishap == Mishap.OVER_THE_LIMIT
                                ? Answer.error(400, "INVALID_REQUEST")
                                : mishap == Mishap.DOWN
                                        ? Answer.error(500, "SYSTEM_ERROR")
                                        : answer(
                                                exchange.getRequestURI(),
                                                post ? Json.read(body, ObjectNode.class) : null);
        if (post && request.contains("/refunds")) {
            beforeRefundReply.run();
        }
        if (mishap == Mishap.DONE_BUT_ERROR) {
            answer = Answer.error(500, "SYSTEM_ERROR");
        }
        if (mishap != Mishap.DONE_BUT_SILENT) {
            WechatWire.signature(answer.body(), Instant.now()).forEach(exchange.getResponseHeaders()::set);
            Loopback.reply(exchange, answer.status(), answer.body());
        }
    }

    private synchronized Answer answer(URI uri, ObjectNode posted) {
        String path = uri.getPath();
        String number = StringUtils.getFilename(path.replace("/close", ""));
        if (path.endsWith("/jsapi")) {
            return prepay(posted);
        }
        if (path.endsWith("/close")) {
            return close(trades.get(number));
        }
        if (path.contains("/transactions/")) {
            return Answer.of(trades.get(number), "ORDER_NOT_EXIST");
        }
        if (path.contains("/refunds")) {
            return Answer.of(
                    posted == null
                            ? refunds.get(number)
                            : refunds.computeIfAbsent(
                                    posted.path("out_refund_no").asText(),
                                    no -> posted.put("mchid", WechatWire.MERCHANT)
                                            .put("status", "PROCESSING")
                                            .put(
                                                    "create_time",
                                                    TestBaton.CLOCK.instant().toString())),
                    "RESOURCE_NOT_EXISTS");
        }
        if (path.contains("/transfer-bills/") && path.endsWith("/cancel")) {
            ObjectNode cancelled = transfers.get(path.replaceFirst(".*/(\\w+)/cancel", "$1"));
            if (!cancelled.path("state").asText().equals("WAIT_USER_CONFIRM")) {
                return Answer.error(400, "INVALID_REQUEST");
            }
            return Answer.of(
                    json("out_bill_no", cancelled.put("state", "CANCELLED").get("out_bill_no"), "state", "CANCELING"),
                    "");
        }
        if (path.endsWith("/transfer-bills")
                && refusesRepeats.contains(posted.path("out_bill_no").asText())) {
            return Answer.error(400, "ALREADY_EXISTS");
        }
        if (path.contains("/transfer-bills")) {
            if (posted != null
                    && (posted.path("transfer_amount").asLong() > MAX_TRANSFER_FEN
                            || !posted.findValuesAsText("info_type")
                                    .equals(SCENES.get(
                                            posted.path("transfer_scene_id").asText())))) {
                return Answer.error(400, "PARAM_ERROR");
            }
            return Answer.of(posted == null ? transfers.get(number) : transfer(posted), "NOT_FOUND");
        }
        String day = Loopback.fields(uri.getRawQuery()).get("bill_date");
        if (!bills.containsKey(day)) {
            return Answer.error(400, "NO_STATEMENT_EXIST");
        }
        return new Answer(
                200,
                path.endsWith("/tradebill")
                        ? json(
                                        "hash_type",
                                        "SHA1",
                                        "hash_value",
                                        Secrets.sha1Hex(bills.get(day).get(1).getBytes(UTF_8)),
                                        "download_url",
                                        Loopback.url(server) + "/v3/billdownload/file?bill_date=" + day)
                                .toString()
                        : bills.get(day).get(0));
    }

    private Answer prepay(ObjectNode request) {
        ObjectNode trade = trades.computeIfAbsent(
                request.path("out_trade_no").asText(), no -> request.put("trade_state", "NOTPAY"));
        return trade.path("trade_state").asText().equals("NOTPAY")
                ? Answer.of(json("prepay_id", "wx" + trade.path("out_trade_no").asText()), "")
                : Answer.error(400, "OUT_TRADE_NO_USED");
    }

    private static Answer close(ObjectNode trade) {
        if (trade == null || trade.has("transaction_id")) {
            return Answer.error(400, trade == null ? "ORDERNOTEXIST" : "ORDERPAID");
        }
        trade.put("trade_state", "CLOSED");
        return new Answer(204, "");
    }

    private ObjectNode transfer(ObjectNode request) {
        String no = request.path("out_bill_no").asText();
        assertThat(no).matches("[0-9A-Za-z]{1,32}");
        return transfers
                .computeIfAbsent(
                        no, unseen -> request.put("mch_id", WechatWire.MERCHANT).put("state", "WAIT_USER_CONFIRM"))
                .deepCopy()
                .put("package_info", "package-" + no);
    }
}
