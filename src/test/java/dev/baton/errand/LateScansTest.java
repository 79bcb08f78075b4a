package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A rider's queue of scans, uploaded when the signal is back. */
class LateScansTest extends BatonTest {
    private TestErrand lostToTheDeadline() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.after(Duration.ofMinutes(31));
        return order;
    }

    private static Instant minutesAgo(int minutes) {
        return TestBaton.CLOCK.instant().minus(Duration.ofMinutes(minutes));
    }

    private List<String> upload(Object... items) {
        return rider.client().post("/scans", json("items", items)).ok().list("items").stream()
                .map(item -> Stream.of("key", "http", "status", "duplicate", "code")
                        .filter(item::has)
                        .map(field -> item.path(field).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void onlyTheRightScanMadeInTimeGetsTheOrderBack() {
        TestErrand order = lostToTheDeadline();

        assertRefused(order.pickUp(rider), 403, "NOT_YOUR_ORDER");
        assertRefused(order.pickUp(rider, minutesAgo(0)), 403, "NOT_YOUR_ORDER");
        assertRefused(
                order.send(
                        rider,
                        "PICKUP",
                        "pickupCode",
                        "B-1",
                        "parcelCount",
                        1,
                        "occurredAt",
                        minutesAgo(5).toString()),
                403,
                "NOT_YOUR_ORDER");
        assertThat(order.pickUp(otherRider, minutesAgo(5)).status()).isGreaterThanOrEqualTo(400);
        assertThat(order.status() + order.tasks()).isEqualTo("PAID[]");

        assertApplied(order.pickUp(rider, minutesAgo(5)), "PICKED");
        assertThat(order.reach("COMPLETED").entriesOf(rider)).containsExactly("EARNING 240");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void anOrderThatADispatcherTookAwayStaysAway() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.send(dispatcher, "RELEASE").ok();

        assertRefused(order.pickUp(rider, minutesAgo(1)), 403, "NOT_YOUR_ORDER");
    }

    @Test
    void afterACancellationADispatcherLearnsWhoHasTheParcel() {
        TestErrand order = lostToTheDeadline();
        order.send(customer, "CANCEL").ok();

        assertThat(outcomes(atOnce(3, () -> order.pickUp(rider, minutesAgo(5)))))
                .containsOnly("NOT_YOUR_ORDER");

        assertThat(dispatcher.get("/desk/orders/" + order.no).list("matters"))
                .singleElement()
                .asString()
                .contains("STRAY_PARCEL", "骑手 " + rider.id());
    }

    @Test
    void aLatePickupAgainstAnotherRidersAcceptLeavesOneHolder() {
        town.change(rider, "capacity", 20);
        town.change(otherRider, "capacity", 20);
        for (int round = 0; round < 10; round++) {
            TestErrand order = lostToTheDeadline();

            List<String> outcomes =
                    race(() -> order.pickUp(rider, minutesAgo(5)), () -> order.send(otherRider, "ACCEPT"));

            assertThat(outcomes + " " + order.view().text("courierId") + order.taskKinds())
                    .isIn(
                            "[applied, ALREADY_TAKEN] " + rider.id() + "[]",
                            "[NOT_YOUR_ORDER, applied] " + otherRider.id() + "[STRAY_PARCEL]");
        }
    }

    @Test
    void eachScanSucceedsOrFailsByItselfAndTheQueueCanBeSentAgain() {
        String no = town.errandAt("ACCEPTED").no;
        Object[] queue = {
            json("key", "a", "orderNo", no, "name", "PICKUP", "pickupCode", "a-17", "parcelCount", 1),
            json("key", "b", "orderNo", no, "name", "DELIVER", "buildingId", "15"),
            json("key", "c", "orderNo", "NO-SUCH-ORDER", "name", "ACCEPT"),
            json("key", "d", "orderNo", no, "name", "FLY"),
            json("key", "e", "orderNo", no, "name", "DELIVER", "buildingId", "12")
        };

        assertThat(upload(queue))
                .containsExactly(
                        "a 200 PICKED false",
                        "b 422 PICKED WRONG_BUILDING",
                        "c 404 NOT_FOUND",
                        "d 400 INVALID_REQUEST",
                        "e 200 DELIVERED false");
        assertThat(upload(queue[0], queue[4], 7))
                .containsExactly("a 200 DELIVERED true", "e 200 DELIVERED true", " 400 INVALID_REQUEST");
        assertInvalid(rider.client().post("/scans", json("items", Collections.nCopies(101, queue[0]))), "items");
    }
}
