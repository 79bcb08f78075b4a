package dev.baton.money.complaint;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ComplaintsTest extends BatonTest {
    @Test
    void earningsAreHeldForTheTimeThatTheOrderWasPlacedUnder() {
        town.setTerms("holdEarningsSeconds", 3600);
        TestErrand order = town.errandAt("PAID");
        town.setTerms("holdEarningsSeconds", 0);
        order.reach("COMPLETED").after(Duration.ofMinutes(59));

        assertThat(List.of(rider.balance(), rider.held())).containsExactly(0L, 240L);
        assertRefused(rider.withdraw(240), 422, "INSUFFICIENT_BALANCE");
        order.after(Duration.ofMinutes(1));
        assertThat(rider.withdraw(240).status()).isEqualTo(201);
    }

    @Test
    void onlyItsCustomerComplainsOfACompletedOrderOnceAtATimeAndInTime() {
        TestErrand order = town.errandAt("DELIVERED");
        assertRefused(order.complain(), 409, "OUT_OF_ORDER");
        order.reach("COMPLETED");
        assertRefused(
                town.person("CUSTOMER").client().post("/orders/" + order.no + "/complaints", json("kind", "LOST")),
                404,
                "NOT_FOUND");
        assertInvalid(order.complain("photoIds", List.of("none")), "photoIds");

        assertThat(outcomes(atOnce(5, order::complain)))
                .containsOnlyOnce("applied")
                .containsOnly("applied", "OUT_OF_ORDER");
        assertThat(order.noticesTo(rider)).containsOnlyOnce("complaint.opened");
        assertInvalid(order.decide("UPHOLD"), "liable");
        order.decide("DISMISS").ok();

        order.after(Duration.ofDays(3));
        assertRefused(order.complain(), 409, "OUT_OF_ORDER");
    }

    @Test
    void aComplaintAgainstAWithdrawalHoldsTheMoneyOrFindsItGone() {
        for (int round = 0; round < 10; round++) {
            var here = new Town(baton);
            TestErrand order = here.errandAt("COMPLETED");

            List<String> outcomes = race(order::complain, () -> here.rider.withdraw(240));

            assertThat(outcomes.get(0)).isEqualTo("applied");
            assertThat(outcomes.get(1) + " " + here.rider.wallet() + " " + here.rider.held())
                    .isIn("applied 0 + 240 0", "INSUFFICIENT_BALANCE 0 + 0 240");
        }
    }

    @Test
    void aComplaintAgainstTheEndOfTheHoldKeepsTheMoneyHeld() {
        town.setTerms("holdEarningsSeconds", 60);
        TestErrand order = town.errandAt("COMPLETED");
        var withdrawal = new CompletableFuture<CompletableFuture<Reply>>();
        // The hold ends, and the rider asks, while the complaint's transaction is still open.
        baton.probes.onStatement = sql -> {
            if (sql.contains("insert into disputed_order")) {
                TestBaton.CLOCK.advance(Duration.ofSeconds(60));
                withdrawal.complete(CompletableFuture.supplyAsync(() -> rider.withdraw(240)));
                await().until(() -> baton.sql
                        .sql("select count(*) > 0 from pg_locks where not granted")
                        .query(Boolean.class)
                        .single());
            }
        };

        order.complain().ok();

        assertRefused(withdrawal.join().join(), 422, "INSUFFICIENT_BALANCE");
        order.decide("DISMISS").ok();
        assertThat(rider.balance()).isEqualTo(240);
    }
}
