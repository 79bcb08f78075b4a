package dev.baton.money.payment;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Cashier;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Receiver;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaymentsTest extends BatonTest {

    @Test
    void aForgedChangedOrStaleCallbackChangesNothing() {
        TestErrand order = town.placed();
        String body = json(
                        "type",
                        "payment.succeeded",
                        "data",
                        json("orderNo", order.no, "transactionId", "T1" + order.no, "amountFen", 300))
                .toString();
        Client signed = town.cashier.signing(body, Instant.now());
        List<Reply> replies = List.of(
                new Cashier(baton.address, Secrets.newWebhookSecret()).paid(order.no, "T1", 300),
                Client.anonymous(baton.address).post("/callbacks/payments", body),
                admin.post("/callbacks/payments", body),
                signed.post("/callbacks/payments", body.replace("T1", "T2")),
                signed.with("webhook-signature", "v1,%%% v1 ,").post("/callbacks/payments", body),
                signed.with("webhook-timestamp", "yesterday").post("/callbacks/payments", body),
                town.cashier
                        .signing(body, Instant.now().minus(Duration.ofMinutes(6)))
                        .post("/callbacks/payments", body));

        replies.forEach(reply -> assertRefused(reply, 401, "BAD_SIGNATURE"));
        assertThat(order.money().list("payments")).isEmpty();
        assertApplied(signed.post("/callbacks/payments", body), "PAID");
    }

    @Test
    void aSignedCallbackThatMakesNoSenseNamesItsField() {
        assertInvalid(town.cashier.report("payment.wished", json()), "type");
        assertInvalid(
                town.cashier.report(
                        "payment.succeeded", json("orderNo", "ORD-000001", "transactionId", "T", "amountFen", 1.5)),
                "data.amountFen");
        assertInvalid(town.cashier.report("refund.failed", json()), "data.refundNo");
        assertRefused(town.cashier.report("refund.failed", json("refundNo", "T0")), 404, "NOT_FOUND");
    }

    @Test
    void aRepeatedTransactionIsADuplicateAtAnyLaterStatus() {
        TestErrand order = town.errandAt("COMPLETED");
        assertDuplicate(order.pay(), "COMPLETED");
        assertRefused(town.cashier.paid(order.no, "TX-" + order.no, 301), 422, "REQUEST_CONFLICT");
        assertRefused(town.cashier.paid(town.placed().no, "TX-" + order.no, 300), 422, "REQUEST_CONFLICT");
        assertThat(order.money().list("payments")).hasSize(1);
    }

    @Test
    void aWrongAmountLeavesTheOrderUnpaidWithOneTask() {
        TestErrand order = town.placed();
        Reply refused = town.cashier.paid(order.no, "short-" + order.no, 299);

        assertRefused(refused, 422, "AMOUNT_MISMATCH");
        assertThat(refused.text("detail")).isEqualTo("金额不符：应付 3.00 元，实付 2.99 元");
        assertDuplicate(town.cashier.paid(order.no, "short-" + order.no, 299), "CREATED");
        assertThat(order.taskKinds()).containsExactly("WRONG_AMOUNT");
        assertThat(order.refusals()).containsExactly("AMOUNT_MISMATCH");

        assertApplied(order.pay(), "PAID");
        order.send(customer, "CANCEL").ok();
        order.decide("REFUND").ok();
        assertThat(order.refunds()).containsExactly("300 PENDING", "299 PENDING");
        assertThat(order.standingIn("HELD")).isZero();
    }

    @Test
    void aPaymentAfterCancellationIsRefundedOnce() {
        TestErrand order = town.placed();
        order.send(customer, "CANCEL").ok();

        assertThat(outcomes(atOnce(5, order::pay))).containsOnlyOnce("applied").containsOnly("applied", "duplicate");
        assertThat(order.status()).isEqualTo("CANCELLED");
        assertThat(order.refunds()).containsExactly("300 PENDING");
    }

    @Test
    void aSecondPaymentGoesBackWhateverItsAmountAndTheOrderGoesOn() {
        TestErrand order = town.errandAt("ACCEPTED");
        assertApplied(town.cashier.paid(order.no, "second-" + order.no, 500), "ACCEPTED");

        assertThat(order.money().text("refunds/0/transactionId")).isEqualTo("second-" + order.no);
        order.reach("COMPLETED");
        assertThat(order.refunds()).containsExactly("500 PENDING");
        assertThat(order.standingIn("HELD")).isZero();
    }

    @Test
    void moneyForAnOrderThatDoesNotExistGoesToAPerson() {
        var nowhere = new TestErrand(town, Town.unique("GHOST"));
        atOnce(3, () -> town.cashier.paid(nowhere.no, "TX-" + nowhere.no, 700))
                .forEach(reply -> assertRefused(reply, 404, "NOT_FOUND"));

        String refundNo = nowhere.tasks().get(0).path("subject").asText();
        nowhere.decide("REFUND").ok();
        assertApplied(town.cashier.report("refund.succeeded", json("refundNo", refundNo)), "SUCCEEDED");
        assertThat(nowhere.standingIn("CASHIER")).isZero();
    }

    @Test
    void theCashierIsAskedByWebhookAndItsAnswerCountsOnce() throws IOException {
        try (var cashier = new Receiver(admin, "refund.requested")) {
            TestErrand order = town.errandAt("PAID");
            order.send(customer, "CANCEL").ok();

            JsonNode asked = cashier.awaitAbout(order.no, 1).get(0).body().path("data");
            assertThat(asked.toString())
                    .isEqualTo(json(
                                    "amountFen",
                                    300,
                                    "orderNo",
                                    order.no,
                                    "refundNo",
                                    order.money().text("refunds/0/refundNo"),
                                    "transactionId",
                                    "TX-" + order.no)
                            .toString());
            assertApplied(order.refundEnds("succeeded"), "SUCCEEDED");
            assertDuplicate(order.refundEnds("succeeded"), "SUCCEEDED");
            assertRefused(order.refundEnds("failed"), 409, "OUT_OF_ORDER");
            assertThat(order.noticesTo(customer)).containsOnlyOnce("refund.succeeded");
        }
    }

    @Test
    void aRequestStillOnItsWayIsTakenBackOnceAPersonHasRefunded() throws IOException {
        try (var cashier = new Receiver(admin, "refund.requested")) {
            cashier.status = 503;
            TestErrand order = town.errandAt("PAID");
            order.send(customer, "CANCEL").ok();
            cashier.awaitAbout(order.no, 1);
            order.after(Duration.ofMinutes(30));

            order.decide("REFUNDED").ok();

            assertThat(baton.sql
                            .sql("select state from outbox where address = ? and subject = ?")
                            .params(cashier.id, order.money().text("refunds/0/refundNo"))
                            .query(String.class)
                            .list())
                    .containsExactly("WITHDRAWN");
        }
    }
}
