package dev.baton.wechat.pay;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Rsa;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.StandInWechatPay.Mishap;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import dev.baton.support.WechatWire;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WechatPaymentsTest extends BatonTest {
    private static final String PAID = "TRANSACTION.SUCCESS";

    private final StandInWechatPay wechat = StandInWechatPay.CLOUD;
    private final Town.Person payer = town.wechatCustomer();
    private final TestErrand order = town.checkedOut(payer);

    private ObjectNode paid() {
        return wechat.pay(order.no, TestBaton.CLOCK.instant());
    }

    private Reply tell(String event, JsonNode resource) {
        return WechatWire.notify(baton.address, event, resource);
    }

    private String state() {
        return wechat.trades.get(order.no).path("trade_state").asText();
    }

    @Test
    void theAppGetsSignedParametersForOneTrade() {
        Reply first = order.prepay(payer.withKey("k"));

        assertThat(first.status()).isEqualTo(201);
        assertThat(first.text("package") + " " + first.text("signType")).isEqualTo("prepay_id=wx" + order.no + " RSA");
        assertThat(Rsa.verify(
                        WechatWire.MERCHANT_KEYS,
                        String.join(
                                "\n",
                                WechatWire.APP,
                                first.text("timeStamp"),
                                first.text("nonceStr"),
                                first.text("package"),
                                ""),
                        first.text("paySign")))
                .isTrue();
        assertThat(wechat.trades.get(order.no).toString()).contains("\"total\":300", payer.id());
        assertRefused(order.prepay(customer), 404, "NOT_FOUND");
        assertRefused(town.placed().prepay(customer), 403, "FORBIDDEN");

        tell(PAID, paid()).ok();
        Reply replay = order.prepay(payer.withKey("k"));
        assertDuplicate(replay, "PAID");
        assertThat(replay.text("paySign")).isEmpty();
        assertRefused(order.prepay(payer), 409, "OUT_OF_ORDER");
    }

    @Test
    void aFailedPrepayLeavesItsKeyUnused() {
        wechat.mishaps.put(order.no, Mishap.DOWN);
        assertRefused(order.prepay(payer.withKey("k")), 503, "UNAVAILABLE");
        wechat.mishaps.remove(order.no);
        assertThat(order.prepay(payer.withKey("k")).status()).isEqualTo(201);
    }

    @Test
    void aCouponStillPaysInFullAndRepeatsChangeNothing() {
        ObjectNode trade = paid().set("amount", json("total", 300, "payer_total", 100, "currency", "CNY"));

        assertThat(atOnce(5, () -> tell(PAID, trade))).allMatch(reply -> reply.status() == 200);

        assertThat(order.events()).containsExactly("CREATE", "PAY");
        assertThat(List.of(order.standingIn("HELD"), order.standingIn("WECHAT")))
                .containsExactly(300L, -300L);
    }

    @Test
    void aWrongAmountIsRecordedAndWechatIsToldToStop() {
        assertThat(tell(PAID, paid().set("amount", json("total", 1))).status()).isEqualTo(200);
        assertThat(order.status() + order.taskKinds()).isEqualTo("CREATED[WRONG_AMOUNT]");
    }

    @Test
    void whatIsNotWechatsFreshWordToThisMerchantChangesNothing() {
        ObjectNode trade = paid();
        String body = WechatWire.envelope(PAID, trade);
        Instant now = TestBaton.CLOCK.instant();
        var probe = new HashMap<>(WechatWire.signature(body, now));
        probe.put("Wechatpay-Signature", "WECHATPAY/SIGNTEST/%%not base64");
        String garbled = body.replace("transaction", "refund");

        assertThat(List.of(
                        WechatWire.post(baton.address, body, probe),
                        WechatWire.post(baton.address, body, WechatWire.signature(body, now.minusSeconds(310))),
                        WechatWire.post(baton.address, body, WechatWire.signature(body, now.plusSeconds(310))),
                        WechatWire.post(baton.address, body + " ", WechatWire.signature(body, now)),
                        WechatWire.post(baton.address, garbled, WechatWire.signature(garbled, now)),
                        WechatWire.post(baton.address, "{", WechatWire.signature("{", now)),
                        WechatWire.post(baton.address, body, Map.of("Wechatpay-Timestamp", "9".repeat(18))),
                        WechatWire.post(baton.address, body, Map.of())))
                .allSatisfy(reply -> assertRefused(reply, 401, "BAD_SIGNATURE"));
        assertRefused(tell(PAID, trade.deepCopy().put("mchid", "1900000002")), 403, "FORBIDDEN");
        assertRefused(tell(PAID, trade.deepCopy().put("appid", "wx2")), 403, "FORBIDDEN");
        assertThat(order.money().list("payments")).isEmpty();
    }

    @Test
    void aLostNotificationIsMadeUpForByTheQueryBeforeTheCancellation() {
        wechat.mishaps.put(order.no, Mishap.DOWN);
        paid();
        order.after(Duration.ofMinutes(15));
        order.after(Duration.ofMinutes(1));
        assertThat(order.status()).isEqualTo("CREATED");
        assertRefused(order.prepay(payer), 409, "OUT_OF_ORDER");

        wechat.mishaps.remove(order.no);

        baton.chase(order.no, () -> order.status().equals("PAID"));
        assertThat(order.refunds()).isEmpty();
    }

    @Test
    void aPaymentThatWechatOwnsUpToOnlyAfterTheCancellationIsRefunded() {
        wechat.mishaps.put(order.no, Mishap.DOWN);
        paid();
        order.after(Duration.ofMinutes(15));
        order.after(Duration.ofMinutes(30));
        assertThat(order.status()).isEqualTo("CANCELLED");

        wechat.mishaps.remove(order.no);

        baton.chase(order.no, () -> wechat.refundsOf(order.no).size() == 1);
        assertThat(order.refunds()).containsExactly("300 PENDING");
    }

    @Test
    void aCancellationClosesTheTrade() {
        order.send(payer, "CANCEL").ok();
        await().untilAsserted(() -> assertThat(state()).isEqualTo("CLOSED"));
    }

    @Test
    void aTradeThatClosedByItselfIsBegunAgainUnderANewNumber() {
        wechat.trades.get(order.no).put("trade_state", "CLOSED");

        String tradeNo = order.prepay(payer).ok().text("package").replace("prepay_id=wx", "");
        tell(PAID, wechat.pay(tradeNo, Instant.now())).ok();

        assertThat(tradeNo).isNotEqualTo(order.no);
        assertThat(order.status()).isEqualTo("PAID");
    }

    @Test
    void aTradeFromBeforeTheOrderOrOfAnotherAppDoesNotPayIt() {
        TestErrand other = town.checkedOut(payer);
        wechat.pay(order.no, Instant.now().minus(Duration.ofDays(30)));
        wechat.pay(other.no, Instant.now());
        wechat.trades.get(other.no).put("appid", "wx-another");

        assertThat(List.of(order, other)).allSatisfy(namesake -> {
            assertThat(namesake.prepay(payer).ok().text("package")).startsWith("prepay_id=wxZ");
            assertThat(namesake.money().list("payments")).isEmpty();
        });
    }

    private String refundAsked() {
        tell(PAID, paid()).ok();
        return order.refund(dispatcher, 120, "PLATFORM").ok().text("refundNo");
    }

    private Reply refundEnds(String number, String status) {
        return tell(
                "REFUND." + status,
                wechat.refunds.get(number).put("status", status).deepCopy().put("refund_status", status));
    }

    @ParameterizedTest
    @EnumSource(names = {"DONE_BUT_ERROR", "DONE_BUT_SILENT"})
    void aRefundWhoseReplyIsLostIsMadeOnce(Mishap mishap) {
        wechat.mishaps.put(order.no, mishap);
        String no = refundAsked();
        await().until(() -> wechat.refunds.containsKey(no));
        wechat.refunds.get(no).put("status", "SUCCESS");

        baton.chase(no, () -> order.refunds().equals(List.of("120 SUCCEEDED")));

        assertThat(wechat.refundsOf(order.no)).singleElement().asString().contains("\"refund\":120", "\"total\":300");
        assertThat(order.standingIn("WECHAT")).isEqualTo(-180);
    }

    @Test
    void aRefundGetsANewNumberOnlyAfterWechatHasClosedTheOld() {
        String no = refundAsked();
        await().until(() -> baton.bean(OutboundCalls.class).lastRemark(no).isPresent());
        order.after(Duration.ofDays(3));
        assertThat(order.taskKinds()).doesNotContain("REFUND_UNRESOLVED");
        assertRefused(order.refundEnds("succeeded"), 404, "NOT_FOUND");

        refundEnds(no, "CLOSED").ok();
        order.decide("RETRY").ok();
        await().until(() -> wechat.refunds.containsKey(no + "@1"));
        refundEnds(no, "CLOSED").ok();
        assertThat(order.refunds()).contains("120 PENDING");
        refundEnds(no + "@1", "SUCCESS").ok();

        assertThat(order.refunds()).contains("120 SUCCEEDED");
    }

    @Test
    void anAbnormalRefundGoesToAPersonAtOnce() {
        String no = refundAsked();
        await().until(() -> baton.bean(OutboundCalls.class).lastRemark(no).isPresent());

        refundEnds(no, "ABNORMAL").ok();
        order.after(Duration.ofSeconds(1));

        assertThat(order.refunds() + " " + order.taskKinds()).isEqualTo("[120 UNKNOWN] [REFUND_UNRESOLVED]");
    }

    @Test
    void aRefusedRefundIsNotAskedForAgainOnceAPersonHasIt() {
        wechat.mishaps.put(order.no, Mishap.REFUSED);
        String no = refundAsked();
        await().until(() -> baton.bean(OutboundCalls.class).lastRemark(no).isPresent());
        order.reach("COMPLETED").after(Duration.ofMinutes(30));
        int asked = wechat.requestsAbout(no).size();
        baton.chase(no, () -> wechat.requestsAbout(no).size() > asked + 2);
        wechat.mishaps.remove(order.no);
        baton.chase(no, () -> wechat.requestsAbout(no).size() > asked + 4);

        assertThat(wechat.refundsOf(order.no)).isEmpty();
        assertThat(dispatcher.get("/desk/orders/" + order.no).text("matters/0/detail"))
                .contains("NOT_ENOUGH");
        order.decide("RETRY").ok();
        await().until(() -> wechat.refunds.containsKey(no));
    }
}
