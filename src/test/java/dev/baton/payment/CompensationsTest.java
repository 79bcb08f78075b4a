package dev.baton.payment;

import static dev.baton.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.drill.Reply;
import dev.baton.drill.Together;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CompensationsTest extends BatonTest {

    private Reply refund(Town.Person by, TestOrder order, long fen, String liable) {
        return by.client()
                .post("/orders/" + order.no + "/refunds", json("amountFen", fen, "reason", "破损", "liable", liable));
    }

    @Test
    void aDisputeAfterCompletionIsARefundThatCanOverdrawAWallet() {
        TestErrand order = town.errandAt("COMPLETED");

        Reply refund = refund(dispatcher.withKey("k"), order, 250, "COURIER");

        assertThat(refund.status() + " " + refund.text("status")).isEqualTo("201 PENDING");
        assertDuplicate(refund(dispatcher.withKey("k"), order, 250, "COURIER"), "PENDING");
        assertThat(order.entriesOf(rider)).containsExactly("LIABILITY -250", "EARNING 240");
        assertThat(rider.balance()).isEqualTo(-10);
        assertRefused(refund(dispatcher, order, 51, "PLATFORM"), 422, "REFUND_TOO_LARGE");
        assertInvalid(refund(dispatcher, order, 50, "MERCHANT"), "liable");
        assertRefused(refund(customer, order, 50, "PLATFORM"), 403, "FORBIDDEN");
        assertRefused(refund(dispatcher, town.placed(), 1, "PLATFORM"), 422, "REFUND_TOO_LARGE");
        assertThat(order.log()).last().asString().contains("REFUND", "破损", dispatcher.id());
    }

    @Test
    void partialRefundsAgainstACancellationNeverExceedThePayment() {
        for (int round = 0; round < 8; round++) {
            TestErrand order = town.errandAt("ACCEPTED");
            var calls = new ArrayList<>(
                    Collections.<Supplier<Reply>>nCopies(5, () -> refund(dispatcher, order, 80, "COURIER")));
            calls.add(round % 6, () -> order.send(customer, "CANCEL").ok());

            assertThat(outcomes(Together.run(calls))).isSubsetOf("applied", "REFUND_TOO_LARGE");

            assertThat(order.money().list("refunds").stream()
                            .mapToLong(refund -> refund.path("amountFen").asLong())
                            .sum())
                    .isEqualTo(300);
            assertThat(List.of(order.standingIn("HELD"), rider.balance())).containsOnly(0L);
        }
    }
}
