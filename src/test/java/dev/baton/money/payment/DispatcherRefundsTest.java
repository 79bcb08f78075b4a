package dev.baton.money.payment;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DispatcherRefundsTest extends BatonTest {

    @Test
    void aPartyBearsNoMoreOfARefundThanItGot() {
        TestErrand order = town.errandAt("COMPLETED");

        Reply refund = order.refund(dispatcher.withKey("k"), 250, "COURIER");

        assertThat(refund.status() + " " + refund.text("status")).isEqualTo("201 PENDING");
        assertDuplicate(order.refund(dispatcher.withKey("k"), 250, "COURIER"), "PENDING");
        assertThat(order.entriesOf(rider)).containsExactly("LIABILITY -240", "EARNING 240");
        assertThat(order.shares()).containsExactly(250, 0, 0, 50);
        assertRefused(order.refund(dispatcher, 51, "PLATFORM"), 422, "REFUND_TOO_LARGE");
        assertInvalid(order.refund(dispatcher, 50, "MERCHANT"), "liable");
        assertRefused(order.refund(customer, 50, "PLATFORM"), 403, "FORBIDDEN");
        assertRefused(town.placed().refund(dispatcher, 1, "PLATFORM"), 422, "REFUND_TOO_LARGE");
        assertThat(order.log()).last().asString().contains("REFUND", "破损", dispatcher.id());
    }

    @Test
    void aDispatcherCanLetAPartyBearMoreWhichOverdrawsItsWallet() {
        TestErrand order = town.errandAt("COMPLETED");

        dispatcher
                .client()
                .post(
                        "/orders/" + order.no + "/refunds",
                        json("amountFen", 300, "reason", "故意损坏", "liable", "COURIER", "exceedShare", true))
                .ok();

        assertThat(order.shares()).containsExactly(300, -60, 0, 60);
        assertThat(rider.balance()).isEqualTo(-60);
    }

    @Test
    void partialRefundsAgainstACancellationNeverExceedThePayment() {
        for (int round = 0; round < 8; round++) {
            TestErrand order = town.errandAt("ACCEPTED");
            var calls = new ArrayList<>(
                    Collections.<Supplier<Reply>>nCopies(5, () -> order.refund(dispatcher, 80, "COURIER")));
            calls.add(round % 6, () -> order.send(customer, "CANCEL").ok());

            assertThat(outcomes(Concurrently.run(calls))).isSubsetOf("applied", "REFUND_TOO_LARGE");

            assertThat(order.money().list("refunds").stream()
                            .mapToLong(refund -> refund.path("amountFen").asLong())
                            .sum())
                    .isEqualTo(300);
            assertThat(List.of(order.standingIn("HELD"), rider.balance())).containsOnly(0L);
        }
    }

    @Test
    void aFormerRiderBearsNothingOfWhatTheNextOneWillEarn() {
        TestErrand order = town.purchaseAt("ACCEPTED");
        order.reassign(otherRider).ok();

        dispatcher
                .client()
                .post(
                        "/orders/" + order.no + "/refunds",
                        Client.json("amountFen", 500, "reason", "破损", "liable", "COURIER", "courierId", rider.id()))
                .ok();

        assertThat(List.of(rider.balance(), otherRider.balance())).containsOnly(0L);
    }
}
