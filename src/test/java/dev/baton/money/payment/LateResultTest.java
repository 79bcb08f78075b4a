package dev.baton.money.payment;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Client;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a provider says after the moment for it has passed. */
class LateResultTest extends BatonTest {
    private TestErrand refundWithAPerson() {
        TestErrand order = town.errandAt("PAID");
        order.send(customer, "CANCEL").ok();
        order.after(Duration.ofDays(1));
        return order;
    }

    private List<String> differencesAbout(String number) {
        return TestOrder.texts(
                admin.all("/differences").stream()
                        .filter(open -> open.toString().contains(number))
                        .toList(),
                "kind");
    }

    @Test
    void aRedeliveredFailureDoesNotEndTheNextAttempt() {
        TestErrand order = refundWithAPerson();
        String body = json(
                        "type",
                        "refund.failed",
                        "data",
                        json("refundNo", order.money().text("refunds/0/refundNo")))
                .toString();
        Client oneNotice = town.cashier.signing(body, Instant.now());
        assertApplied(oneNotice.post("/callbacks/payments", body), "FAILED");
        order.decide("RETRY").ok();

        assertDuplicate(oneNotice.post("/callbacks/payments", body), "PENDING");

        assertApplied(order.refundEnds("failed"), "FAILED");
    }

    @ParameterizedTest
    @CsvSource({"succeeded, REFUND_MAYBE_TWICE", "failed, REFUND_FAILED_THERE"})
    void theEndOfARefundThatAPersonHadClosedGoesToAPerson(String how, String kind) {
        TestErrand order = refundWithAPerson();
        order.decide("REFUNDED").ok();

        assertApplied(order.refundEnds(how), "SUCCEEDED");
        assertDuplicate(order.refundEnds(how), "SUCCEEDED");

        assertThat(differencesAbout(order.no)).containsExactly(kind);
        assertThat(order.standingIn("CASHIER")).isZero();
    }

    @Test
    void soDoesTheFailureOfAPayoutThatAnAdminHadCalledPaid() {
        town.earn(500);
        TestWithdrawal withdrawal = TestWithdrawal.of(town, rider, 500);
        withdrawal.after(Duration.ofDays(2));
        withdrawal.decide(admin, "PAID_OUT").ok();

        assertApplied(withdrawal.cashierSays("failed"), "SUCCEEDED");

        assertThat(differencesAbout(withdrawal.no())).containsExactly("PAYOUT_FAILED_THERE");
        assertThat(rider.wallet()).isEqualTo("0 + 0");
    }

    @Test
    void moneyForNoOrderIsNotInheritedByALaterOrderOfThatNumber() {
        String no = Town.unique("LATER");
        assertRefused(town.cashier.paid(no, "TX-early-" + no, 300), 404, "NOT_FOUND");

        admin.post("/errands", town.errand().put("customerId", customer.id()).put("orderNo", no))
                .ok();

        assertThat(new TestErrand(town, no).standingIn("HELD")).isZero();
    }

    @Test
    void aPayoutThatAnAdminHadCalledPaidAndThatTheProviderPaysTooGoesToAPerson() {
        town.earn(500);
        TestWithdrawal withdrawal = TestWithdrawal.of(town, rider, 500);
        withdrawal.after(Duration.ofDays(2));
        withdrawal.decide(admin, "PAID_OUT").ok();

        assertApplied(withdrawal.cashierSays("succeeded"), "SUCCEEDED");
        assertDuplicate(withdrawal.cashierSays("succeeded"), "SUCCEEDED");

        assertThat(differencesAbout(withdrawal.no())).containsExactly("PAYOUT_MAYBE_TWICE");
    }

    @ParameterizedTest
    @CsvSource({"payout, withdrawalNo, PAYOUT_MISSING_HERE", "refund, refundNo, REFUND_MISSING_HERE"})
    void soDoesMoneyThatLeftUnderANumberThatBatonDoesNotKnow(String what, String field, String kind) {
        String no = Town.unique("FORGOTTEN");

        assertRefused(town.cashier.report(what + ".failed", json(field, no)), 404, "NOT_FOUND");
        assertApplied(town.cashier.report(what + ".succeeded", json(field, no)), "UNKNOWN");
        assertDuplicate(town.cashier.report(what + ".succeeded", json(field, no)), "UNKNOWN");

        assertThat(differencesAbout('"' + no + '"')).containsExactly(kind);
    }

    @Test
    void andAPayoutThatWasNeverApproved() {
        town.earn(200_000);
        TestWithdrawal withdrawal = TestWithdrawal.of(town, rider, 200_000);

        assertRefused(withdrawal.cashierSays("succeeded"), 409, "OUT_OF_ORDER");

        assertThat(differencesAbout(withdrawal.no())).containsExactly("PAYOUT_NOT_ASKED");
    }
}
