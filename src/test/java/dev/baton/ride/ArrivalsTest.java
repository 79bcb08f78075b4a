package dev.baton.ride;

import static dev.baton.sample.client.Client.json;
import static dev.baton.sample.client.Operator.band;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class ArrivalsTest extends BatonTest {
    private final Town.Person driver = town.hireDriver(100);

    @BeforeEach
    void switchTheRulesOn() {
        town.setTariff(
                "freeWaitSeconds", 600, "perWaitMinuteFen", 100, "cancelFeeFen", 2000, "arriveWithinMeters", 1000);
    }

    private TestRide taken() {
        return town.hailed().reach("AWAIT_CAR", driver);
    }

    private TestRide arrived() {
        TestRide ride = taken();
        ride.arrive(driver).ok();
        return ride;
    }

    @Test
    void theWorkedExampleIsBilledOnTheBusinessZonesClock() {
        town.setTariff(
                "includedMeters",
                8000,
                "perKmFen",
                350,
                "bands",
                List.of(band("06:00", 3500), band("22:00", 5000), band("23:00", 6500), band("00:00", 8500)));
        Instant now = TestBaton.CLOCK.instant();
        Instant arrival = now.atZone(ZoneId.of("Asia/Shanghai"))
                .plusDays(1)
                .with(LocalTime.of(22, 17))
                .toInstant();
        Reply quote = customer.client()
                .post(
                        "/quotes",
                        json(
                                "distanceMeters",
                                10_200,
                                "waitSeconds",
                                780,
                                "appointmentAt",
                                arrival.plusSeconds(780).toString()));
        TestBaton.CLOCK.advance(Duration.between(now, arrival));
        town.move(driver, 100);
        TestRide ride = arrived();
        ride.after(Duration.ofSeconds(750));

        ride.send(driver, "START").ok();
        ride.after(Duration.ofHours(1));
        ride.send(driver, "FINISH", "distanceMeters", 10_200).ok();

        assertThat(ride.fare()).containsExactly("BASE 5000", "DISTANCE 1050", "WAITING 300");
        assertThat(quote.list("fare")).isEqualTo(ride.view().list("fare"));
        assertThat(List.of(quote.number("amountFen"), ride.view().number("amountFen")))
                .containsOnly(6350L);
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void theApproachIsFreeAndALateUploadOfStartCostsNothing() {
        TestRide ride = taken();
        ride.after(Duration.ofMinutes(25));
        ride.send(
                        driver,
                        "ARRIVE",
                        "position",
                        town.centre.json(),
                        "occurredAt",
                        TestBaton.CLOCK.instant().minusSeconds(1200).toString())
                .ok();
        ride.after(Duration.ofMinutes(30));

        ride.send(
                        driver,
                        "START",
                        "occurredAt",
                        TestBaton.CLOCK.instant().minusSeconds(18 * 60 + 30).toString())
                .ok();
        ride.finish(driver).ok();

        assertThat(ride.fare()).contains("WAITING 200");
    }

    @Test
    void aDriverElsewhereCanNeitherArriveNorStart() {
        TestRide ride = taken();
        for (String message : List.of("ARRIVE", "START")) {
            assertRefused(
                    ride.send(
                            driver, message, "position", town.centre.north(1001).json()),
                    422,
                    "TOO_FAR");
        }
        ride.after(Duration.ofMinutes(6));
        assertThat(ride.send(driver.inEnglish(), "START").text("detail")).contains("not known");
        town.move(driver, 5000);
        assertRefused(ride.send(driver, "START"), 422, "TOO_FAR");

        ride.report(
                        driver,
                        List.of(town.centre
                                .north(999)
                                .at(TestBaton.CLOCK.instant().plusSeconds(1))))
                .ok();

        assertApplied(ride.send(driver, "START"), "IN_SERVICE");
        assertThat(dispatcher.get("/desk/orders/" + ride.no).body().toString()).doesNotContain("lng");
    }

    @Test
    void eachDriverArrivesOnceAndOnlyTheLastOnesWaitCounts() {
        TestRide ride = arrived();
        assertDuplicate(ride.arrive(driver), "AWAIT_CAR");
        ride.after(Duration.ofMinutes(20));
        ride.send(driver, "RELEASE").ok();
        ride.send(dispatcher, "REASSIGN", "courierId", driver.id(), "reason", "误点退单")
                .ok();
        assertThat(ride.viewAs(customer).number("cancelFeeFen")).isZero();

        assertApplied(ride.arrive(driver), "AWAIT_CAR");
        ride.reach("AWAIT_PAYMENT", driver);

        assertDuplicate(ride.arrive(driver), "AWAIT_PAYMENT");
        assertThat(ride.fare()).containsExactly("BASE 3900", "DISTANCE 1200");
    }

    @Test
    void aNoShowNeedsTheWholeFreeWait() {
        TestRide ride = arrived();
        ride.after(Duration.ofMinutes(9));
        assertThat(ride.viewAs(driver).body().path("allowedMessages").toString())
                .doesNotContain("NO_SHOW", "ARRIVE");
        assertRefused(ride.send(driver, "NO_SHOW"), 409, "OUT_OF_ORDER");
        ride.after(Duration.ofMinutes(1));

        assertApplied(ride.send(driver, "NO_SHOW"), "CANCELLED");

        assertDuplicate(ride.send(driver, "NO_SHOW"), "CANCELLED");
        assertThat(ride.charges()).containsExactly("CANCEL_FEE 2000 DUE");
        assertThat(ride.viewAs(customer).text("endReason")).isEqualTo("NO_SHOW");
        assertAuditIsContent(List.of(ride));
        ride.after(Duration.ofHours(24));
        ride.decide("COVER").ok();
        assertThat(ride.shares()).containsExactly(0, 2000, 0, -2000);
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void anEarlierStartCannotPickADearerBand() {
        Instant now = TestBaton.CLOCK.instant();
        String soon = now.plus(Duration.ofMinutes(10))
                .atZone(ZoneId.of("Asia/Shanghai"))
                .format(DateTimeFormatter.ofPattern("HH:mm"));
        String later = now.plus(Duration.ofHours(5))
                .atZone(ZoneId.of("Asia/Shanghai"))
                .format(DateTimeFormatter.ofPattern("HH:mm"));
        town.setTariff("bands", List.of(band(soon, 3500), band(later, 8500)));
        TestRide ride = taken();
        ride.after(Duration.ofMinutes(25));

        ride.send(driver, "START", "position", town.centre.json(), "occurredAt", now.toString())
                .ok();

        assertThat(ride.reach("AWAIT_PAYMENT", driver).fare()).startsWith("BASE 3500");
    }

    @Test
    void aNoShowDoesNotWipeOutThePassengersReport() {
        TestRide ride = arrived();
        ride.send(customer, "REPORT_PROBLEM", "kind", "OTHER", "note", "司机不在门口").ok();
        ride.after(Duration.ofMinutes(10));

        assertRefused(ride.send(driver, "NO_SHOW"), 409, "OUT_OF_ORDER");

        ride.decide("RESUME").ok();
        assertApplied(ride.send(driver, "NO_SHOW"), "CANCELLED");
    }

    @Test
    void aReportThatBecomesAComplaintIsAboutTheDriverOfThatTime() {
        TestRide ride = taken();
        ride.send(customer, "REPORT_PROBLEM", "kind", "DAMAGED").ok();
        ride.after(Duration.ofSeconds(1));
        ride.send(driver, "RELEASE").ok();

        ride.reach("COMPLETED", town.hireDriver(100));

        assertThat(dispatcher.get("/desk/orders/" + ride.no).text("liableCourierId"))
                .isEqualTo(driver.id());
    }

    @Test
    void aDispatchersCancellationIsFree() {
        TestRide ride = arrived();
        assertThat(ride.viewAs(customer).number("cancelFeeFen")).isEqualTo(2000);

        ride.send(dispatcher, "CANCEL").ok();

        assertThat(ride.charges()).isEmpty();
    }

    @Test
    void theTaskAboutALongWaitClosesAtTheStart() {
        TestRide ride = arrived();
        ride.after(Duration.ofMinutes(40));
        assertThat(ride.taskKinds()).containsExactly("ORDER_PROBLEM");

        assertApplied(ride.send(driver, "START"), "IN_SERVICE");

        assertThat(ride.tasks()).isEmpty();
    }

    @RepeatedTest(5)
    void arriveAgainstTheDeadline() {
        TestRide ride = taken();
        String timer = baton.jobsOf(ride.no).get(0).getId();
        TestBaton.CLOCK.advance(Duration.ofMinutes(30));

        String outcome = againstTimer(timer, () -> ride.arrive(driver));

        assertThat(outcome + " " + ride.status()).isIn("applied AWAIT_CAR", "NOT_YOUR_ORDER DISPATCHING");
        assertThat(ride.events()).hasSize(3);
        assertThat(ride.tasks()).isEmpty();
    }

    @RepeatedTest(5)
    void noShowAgainstStart() {
        TestRide ride = arrived();
        ride.after(Duration.ofMinutes(11));

        List<String> outcomes = race(() -> ride.send(driver, "NO_SHOW"), () -> ride.send(driver, "START"));

        assertThat(outcomes + " " + ride.status() + " " + ride.charges())
                .isIn(
                        "[applied, OUT_OF_ORDER] CANCELLED [CANCEL_FEE 2000 DUE]",
                        "[OUT_OF_ORDER, applied] IN_SERVICE []");
    }

    @RepeatedTest(5)
    void cancelAgainstArrive() {
        TestRide ride = taken();

        List<String> outcomes = race(() -> ride.send(customer, "CANCEL"), () -> ride.arrive(driver));

        assertThat(outcomes + " " + ride.charges())
                .isIn("[applied, applied] [CANCEL_FEE 2000 DUE]", "[applied, OUT_OF_ORDER] []");
    }
}
