package dev.baton.money.payment;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import dev.baton.support.WechatWire;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChargesTest extends BatonTest {
    @Test
    void aPaidTipShowsInThePoolAndGoesToTheRider() {
        TestErrand order = town.errandAt("PAID");
        assertThat(order.tip(200).status()).isEqualTo(201);

        order.payCharge().ok();

        assertThat(order.payCharge().outcome()).isEqualTo("duplicate");
        assertThat(rider.get("/pool").number("items/0/earningFen")).isEqualTo(440);
        assertThat(order.reach("COMPLETED").shares()).containsExactly(0, 440, 0, 60);
        assertRefused(order.tip(1), 409, "OUT_OF_ORDER");
        assertThat(customer.get("/orders/" + order.no + "/money").body().has("shares"))
                .isFalse();
    }

    @Test
    void aChargeIsMismatchedAndPaidTwiceLikeAFirstPayment() {
        TestErrand order = town.errandAt("PICKED");
        String chargeNo = order.tip(200).text("chargeNo");
        BiFunction<String, Integer, Reply> pay = (id, fen) -> town.cashier.report(
                "payment.succeeded",
                json(
                        "orderNo",
                        order.no,
                        "chargeNo",
                        " " + chargeNo.toLowerCase(Locale.ROOT),
                        "transactionId",
                        id + order.no,
                        "amountFen",
                        fen));

        assertRefused(pay.apply("short", 199), 422, "AMOUNT_MISMATCH");
        pay.apply("right", 200).ok();
        pay.apply("second", 200).ok();

        assertRefused(town.cashier.paidCharge(order.no, Town.unique("C"), 5), 404, "NOT_FOUND");
        assertThat(order.taskKinds()).containsExactly("WRONG_AMOUNT", "WRONG_AMOUNT");
        assertThat(order.refunds()).containsExactly("200 PENDING");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void cheaperGoodsAreRefunded() {
        TestErrand order = town.purchaseAt("ACCEPTED");

        order.pickUpGoods(820).ok();

        assertThat(order.refunds()).containsExactly("180 PENDING");
        assertAuditIsContent(List.of(order));
        assertThat(order.reach("COMPLETED").shares()).containsExactly(180, 1060, 0, 60);
        assertInvalid(
                town.errandAt("ACCEPTED").send(rider, "PICKUP", "pickupCode", "A-17", "parcelCount", 1, "goodsFen", 5),
                "goodsFen");
    }

    @ParameterizedTest
    @CsvSource({"ACCEPTED, CANCEL", "DELIVERED, CONFIRM_RECEIPT"})
    void aPaymentAgainstTheOrdersEndIsTheRidersOrGoesBack(String status, String ending) {
        var orders = new ArrayList<TestErrand>();
        for (int round = 0; round < 10; round++) {
            TestErrand order = town.errandAt(status);
            String chargeNo = order.tip(200).text("chargeNo");

            assertThat(race(() -> town.cashier.paidCharge(order.no, chargeNo, 200), () -> order.send(customer, ending)))
                    .containsOnly("applied");

            boolean inTime = order.charges().equals(List.of("TIP 200 PAID"));
            assertThat(order.shares())
                    .isEqualTo(
                            ending.equals("CANCEL")
                                    ? List.of(500, 0, 0, 0)
                                    : inTime ? List.of(0, 440, 0, 60) : List.of(200, 240, 0, 60));
            orders.add(order);
        }
        assertAuditIsContent(orders);
    }

    @Test
    void throughWechatAChargeHasItsOwnTradeAndRefund() {
        StandInWechatPay wechat = StandInWechatPay.CLOUD;
        Town.Person payer = town.wechatCustomer();
        TestErrand order = town.checkedOut(payer);
        order.payByWechat(Instant.now()).ok();
        String paid = order.prepayTip(payer, 200);
        WechatWire.notify(baton.address, "TRANSACTION.SUCCESS", wechat.pay(paid, Instant.now()))
                .ok();
        String unpaid = order.prepayTip(payer, 500);

        order.send(payer, "CANCEL").ok();

        assertThat(order.charges()).containsExactly("TIP 200 PAID", "TIP 500 VOID");
        await().untilAsserted(() -> {
            assertThat(wechat.refundsOf(paid)).singleElement().asString().contains("\"refund\":200", "\"total\":200");
            assertThat(wechat.refundsOf(order.no)).singleElement().asString().contains("\"refund\":300");
            assertThat(wechat.trades.get(unpaid).path("trade_state").asText()).isEqualTo("CLOSED");
        });
    }
}
