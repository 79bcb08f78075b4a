package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErrandStoryTest extends BatonTest {

    @Test
    void aParcelGoesFromOrderToSettlementWithOneOfEverything() {
        var student = new Town.Person("student-1", baton.operator.as("CUSTOMER", "student-1"));
        var runner = new Town.Person("9003", baton.operator.hireRider("9003", town.campus));
        Reply placed = admin.post(
                "/errands", town.errand().put("customerId", student.id()).put("orderNo", "ORD-20260001"));
        assertThat(placed.status()).isEqualTo(201);
        assertThat(placed.headers().firstValue("Location")).contains("/api/v1/errands/ORD-20260001");
        var order = new TestErrand(town, "ORD-20260001");

        assertApplied(order.pay(), "PAID");
        assertThat(order.isInPoolOf(runner)).isTrue();
        assertApplied(order.send(runner, "ACCEPT"), "ACCEPTED");
        assertThat(order.isInPoolOf(otherRider)).isFalse();
        assertApplied(order.pickUp(runner), "PICKED");
        assertApplied(order.deliver(runner), "DELIVERED");
        assertApplied(order.send(runner, "SETTLE"), "COMPLETED");

        assertThat(order.log())
                .extracting(event -> Stream.of("type", "from", "to", "actor")
                        .map(field -> event.path(field).asText())
                        .collect(Collectors.joining(" ")))
                .containsExactly(
                        "CREATE null CREATED admin",
                        "PAY CREATED PAID cashier",
                        "ACCEPT PAID ACCEPTED 9003",
                        "PICKUP ACCEPTED PICKED 9003",
                        "DELIVER PICKED DELIVERED 9003",
                        "SETTLE DELIVERED COMPLETED 9003");
        assertThat(order.batchesOf(runner)).hasSize(1);
        assertThat(order.noticesTo(student)).containsExactly("errand.accepted", "errand.picked", "errand.delivered");
        assertThat(order.noticesTo(runner)).containsExactly("errand.assigned", "errand.completed");
        assertThat(order.entriesOf(runner)).containsExactly("EARNING 240");
        assertThat(runner.balance()).isEqualTo(240);
        assertThat(order.standingIn("PLATFORM")).isEqualTo(60);
        assertThat(order.standingIn("HELD")).isZero();
        assertThat(baton.instancesOf(order.no)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 367})
    void aQuoteRefusesAnAppointmentThatItsOrderCouldNotHave(int daysAhead) {
        JsonNode body = town.errand()
                .put(
                        "appointmentAt",
                        TestBaton.CLOCK
                                .instant()
                                .plus(Duration.ofDays(daysAhead))
                                .toString());

        assertInvalid(customer.client().post("/quotes", body), "appointmentAt");
        assertInvalid(customer.client().post("/errands", body), "appointmentAt");
    }

    @Test
    void commissionComesFromTheFeeAloneAndIsRoundedDown() {
        admin.put("/campuses/" + town.campus, json("baseFeeFen", 333, "commissionBps", 1250))
                .ok();
        JsonNode body = town.errand()
                .put("type", "BUY")
                .put("parcelCount", 3)
                .put("tipFen", 50)
                .put("goodsFen", 1990);
        assertThat(customer.client().post("/quotes", body).number("amountFen")).isEqualTo(533 + 50 + 1990);
        TestErrand order = town.placed(body.deepCopy()).reach("ACCEPTED");
        admin.put("/campuses/" + town.campus, json("commissionBps", 9000)).ok();

        order.send(rider, "PICKUP", "parcelCount", 3).ok();
        order.reach("COMPLETED");

        assertThat(order.standingIn("PLATFORM")).isEqualTo(66);
        assertThat(order.entriesOf(rider)).containsExactlyInAnyOrder("EARNING 517", "GOODS 1990");
        assertThat(order.standingIn("HELD")).isZero();
    }

    @Test
    void parcelsForOneBuildingShareABatchUntilTheTripIsOver() {
        TestErrand first = town.errandAt("PICKED");
        TestErrand second = town.errandAt("PICKED");
        TestErrand elsewhere =
                town.placed(town.errand().put("buildingId", "15")).reach("PICKED");
        assertThat(first.batchesOf(rider)).isEqualTo(second.batchesOf(rider)).isNotEqualTo(elsewhere.batchesOf(rider));

        first.deliver(rider).ok();
        assertThat(second.batchesOf(rider).get(0).path("open").asBoolean()).isTrue();
        second.deliver(rider).ok();
        assertThat(second.batchesOf(rider).get(0).path("open").asBoolean()).isFalse();
        assertThat(town.errandAt("PICKED").batchesOf(rider).get(0).path("orderNos"))
                .hasSize(1);
    }

    @Test
    void anEventKeepsWhenItHappenedApartFromWhenItWasReported() {
        TestErrand order = town.errandAt("PICKED");
        order.send(rider, "DELIVER", "buildingId", "12", "occurredAt", "2026-03-01T01:02:03Z")
                .ok();

        JsonNode delivered = order.log().get(4);
        assertThat(delivered.path("occurredAt").asText()).isEqualTo("2026-03-01T09:02:03+08:00");
        assertThat(OffsetDateTime.parse(delivered.path("at").asText()).toInstant())
                .isCloseTo(Instant.now(), within(1, ChronoUnit.MINUTES));
        assertThat(delivered.path("data")).isEqualTo(json("buildingId", "12"));
    }

    @Test
    void rescheduledTwiceItKeepsItsStatusAndMovesItsDeadline() {
        TestErrand order = town.errandAt("ACCEPTED");
        assertApplied(order.reschedule(Duration.ofHours(5)), "ACCEPTED");
        assertApplied(order.reschedule(Duration.ofHours(2)), "ACCEPTED");

        assertThat(order.events()).containsExactly("CREATE", "PAY", "ACCEPT", "RESCHEDULE", "RESCHEDULE");
        Instant appointment =
                OffsetDateTime.parse(order.view().text("appointmentAt")).toInstant();
        assertThat(order.deadline()).isEqualTo(appointment.plus(Duration.ofMinutes(30)));
        order.after(Duration.ofMinutes(149));
        assertThat(order.status()).isEqualTo("ACCEPTED");
        order.after(Duration.ofMinutes(1));
        assertThat(order.status()).isEqualTo("PAID");
    }

    @Test
    void unreachableTwiceItKeepsThePlaceAndIsNeverSettled() {
        TestErrand order = town.errandAt("PICKED");
        order.send(rider, "UNREACHABLE", "storagePlace", "宿管处 100% ${1+1}").ok();
        order.send(rider, "UNREACHABLE").ok();
        assertThat(order.tasks()).isEmpty();
        order.after(Duration.ofDays(3));

        assertThat(order.view().number("contactAttempts")).isEqualTo(2);
        assertThat(order.view().text("storagePlace")).isEqualTo("宿管处 100% ${1+1}");
        assertThat(customer.get("/notifications").text("items/3/text")).endsWith("宿管处 100% ${1+1}");
        assertThat(order.status()).isEqualTo("PICKED");
        assertThat(rider.balance()).isZero();
    }

    @Test
    void aRiderWhoVanishesLosesTheOrderAndTheirLateScanIsRefused() {
        TestErrand order = town.errandAt("PAID");
        order.send(rider.withKey("accept"), "ACCEPT").ok();
        order.after(Duration.ofMinutes(30));

        assertThat(order.status()).isEqualTo("PAID");
        assertThat(order.isInPoolOf(rider)).isFalse();
        assertRefused(order.pickUp(rider), 403, "NOT_YOUR_ORDER");
        assertRefused(order.send(rider.withKey("accept"), "ACCEPT"), 403, "NOT_YOUR_ORDER");
        assertRefused(order.send(rider, "ACCEPT"), 403, "NOT_YOUR_ORDER");
        assertApplied(order.send(otherRider, "ACCEPT"), "ACCEPTED");
        assertRefused(order.pickUp(rider), 403, "NOT_YOUR_ORDER");
        assertThat(order.noticesTo(rider)).containsExactly("errand.assigned", "errand.released");
    }

    @Test
    void anOrderGivenBackIsClosedToThatRider() {
        TestErrand order = town.errandAt("ACCEPTED");
        assertApplied(order.send(rider, "RELEASE"), "PAID");

        assertDuplicate(order.send(rider, "RELEASE"), "PAID");
        assertRefused(order.send(rider, "ACCEPT"), 403, "NOT_OFFERED");
        assertThat(order.viewAs(rider).list("allowedMessages")).isEmpty();
        assertThat(order.viewAs(otherRider).text("allowedMessages/0")).isEqualTo("ACCEPT");
    }
}
