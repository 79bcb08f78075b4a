package dev.baton.order;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestMenu;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Cost follows statements, so they are counted. What is sent together counts as one; commits are not counted. */
class CostTest extends BatonTest {

    /** The figure in docs/performance.md. */
    private static final int ROUND_TRIPS_FOR_A_WHOLE_ERRAND = 45;

    @Test
    void aWholeErrandStaysWithinItsBudget() {
        town.errandAt("COMPLETED");
        List<String> statements = baton.probes.statementsOf(() -> {
            TestErrand order = town.placed();
            town.cashier.paid(order.no, "TX-" + order.no, 300).ok();
            order.send(rider, "ACCEPT").ok();
            order.pickUp(rider).ok();
            order.deliver(rider).ok();
            order.send(rider, "SETTLE").ok();
        });
        System.out.println("Round trips for a whole errand: " + statements.size());
        assertThat(statements)
                .filteredOn(sql -> sql.contains("insert into order_event"))
                .hasSize(6);
        assertThat(statements).hasSizeLessThanOrEqualTo(ROUND_TRIPS_FOR_A_WHOLE_ERRAND);
    }

    @Test
    void duplicatesAndLosersNeverReachTheEngine() {
        TestErrand order = town.errandAt("PICKED");
        assertThat(baton.probes.statementsOf(() -> order.deliver(rider.withKey("k"))))
                .anyMatch(CostTest::isEngine);

        assertThat(baton.probes.statementsOf(() -> {
                    assertDuplicate(order.deliver(rider.withKey("k")), "DELIVERED");
                    assertDuplicate(order.deliver(rider), "DELIVERED");
                    assertDuplicate(town.cashier.paid(order.no, "TX-" + order.no, 300), "DELIVERED");
                    assertRefused(order.send(otherRider, "ACCEPT"), 409, "ALREADY_TAKEN");
                }))
                .isNotEmpty()
                .noneMatch(CostTest::isEngine);
    }

    @Test
    void whoeverHasLostARaceCostsOneReadAndIsLoggedAfterwards() {
        TestRide ride = town.hailed();
        Town.Person loser = town.hireDriver(500);
        ride.wonBy(town.hireDriver(500));

        assertThat(baton.probes.statementsOf(() -> assertRefused(ride.claim(loser), 409, "ALREADY_TAKEN")))
                .singleElement()
                .asString()
                .startsWith("select")
                .doesNotContain("update");
        await().untilAsserted(() -> assertThat(ride.refusals()).containsExactly("ALREADY_TAKEN"));
    }

    /** The engine writes its tables' names in upper case, and Baton in lower case. */
    private static boolean isEngine(String sql) {
        return sql.contains("ACT_");
    }

    @Test
    void aListTakesNoMoreQueriesForMoreOrders() {
        TestMenu menu = TestMenu.open(town);
        menu.shop().install("kitchen", json("driver", "PULL"));
        Supplier<List<Integer>> cost = () -> {
            Stream.of("PAID", "ACCEPTED", "COMPLETED")
                    .forEach(status -> menu.placed(TestMenu.item("milk", 1)).reach(status));
            TestMenu.open(town);
            return List.of(
                    queriesOf(customer, "/orders"),
                    queriesOf(rider, "/errands"),
                    queriesOf(menu.merchant(), "/orders"),
                    queriesOf(customer, "/shops?campusId=" + town.campus));
        };

        assertThat(cost.get()).isEqualTo(cost.get()).allMatch(queries -> queries > 0);
    }

    private int queriesOf(Town.Person reader, String path) {
        return baton.probes.statementsOf(() -> reader.get(path).ok()).size();
    }
}
