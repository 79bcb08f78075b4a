package dev.baton.ride;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.support.TransactionTemplate;

class TracksTest extends BatonTest {
    private final Town.Person driver = town.hireDriver(100);

    @Test
    void pointsMayComeLateTwiceAndOutOfOrder() {
        TestRide ride = town.hailed().reach("AWAIT_CAR", driver);
        List<ObjectNode> approach = ride.drive(1000);
        ride.send(driver, "START").ok();
        List<ObjectNode> trip = new ArrayList<>(ride.drive(4200));
        ride.report(driver, trip.subList(30, 43)).ok();
        assertThat(ride.viewAs(customer).body().at("/courierPosition/lat"))
                .isEqualTo(trip.get(42).get("lat"));
        ride.finish(driver).ok();
        Collections.shuffle(trip, new Random(13));

        List<Reply> replies = atOnce(4, () -> ride.report(driver, trip));
        ride.report(driver, approach).ok();

        assertThat(replies.stream()
                        .mapToLong(reply -> reply.ok().number("stored"))
                        .sum())
                .isEqualTo(30);
        assertThat(ride.track().number("trackMeters")).isEqualTo(4200);
        assertThat(dispatcher.client().all("/rides/" + ride.no + "/positions"))
                .hasSize(54)
                .doesNotHaveDuplicates();
        assertThat(ride.viewAs(customer).body().hasNonNull("courierPosition")).isFalse();
        assertThat(ride.events()).containsExactly("CREATE", "ACCEPT", "START", "FINISH");
    }

    @Test
    void aBadFixIsSkippedAndABatchOfThemNamesItsCause() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        Instant now = TestBaton.CLOCK.instant();
        ObjectNode swapped = new Location(39.909, 116.397).at(now);
        ObjectNode tomorrow = town.centre.at(now.plus(Duration.ofDays(1)));

        Reply mixed = ride.report(driver, List.of(swapped, tomorrow, town.centre.at(now)));

        assertThat(Stream.of("stored", "skipped").map(mixed::number)).containsExactly(1L, 2L);
        assertThat(ride.report(driver, List.of(swapped)).text("detail")).contains("写反");
        assertThat(ride.report(driver, List.of(tomorrow)).text("detail")).contains("时钟");
        assertInvalid(ride.report(driver, Collections.nCopies(601, tomorrow)), "points");
    }

    @Test
    void onlyTheHolderAddsToItAndOnlyTheyAndStaffSeeIt() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);

        assertRefused(ride.report(town.hireDriver(100), ride.drive(100)), 403, "NOT_YOUR_ORDER");
        assertRefused(customer.get("/rides/" + ride.no + "/positions"), 403, "FORBIDDEN");
        assertRefused(customer.get("/rides/" + ride.no + "/track"), 403, "FORBIDDEN");
        assertThat(town.hireDriver(100).get("/rides/" + ride.no + "/track").status())
                .isIn(403, 404);
        driver.get("/rides/" + ride.no + "/track").ok();
    }

    @Test
    void storingNeedsNoLockOnTheOrderOrTheDriver() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);

        baton.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            baton.sql
                    .sql("select from orders join courier on courier.id = courier_id where order_no = ? for update")
                    .param(ride.no)
                    .query()
                    .listOfRows();
            assertThat(ride.report(driver, ride.drive(500)).number("stored")).isEqualTo(6);
        });
    }

    @Test
    void aRideTakesTwentyThousandPoints() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        Instant start = TestBaton.CLOCK.instant();
        IntFunction<Reply> batch = n -> ride.report(
                driver,
                IntStream.range(500 * n, 500 * n + 500)
                        .mapToObj(i -> town.centre.at(start.plusMillis(i)))
                        .toList());
        IntStream.range(0, 40).forEach(n -> batch.apply(n).ok());

        assertRefused(batch.apply(40), 413, "TOO_LARGE");

        assertThat(batch.apply(0).number("duplicates")).isEqualTo(500);
        assertThat(ride.track().text("trackMeters")).isEqualTo("0");
    }

    private TestRide underWay() {
        town.setTariff("reviewAboveMeters", 3000);
        return town.hailed().reach("IN_SERVICE", driver);
    }

    /** A point every five seconds, by a clock that is so far off. */
    private void drive(TestRide ride, Duration skew, IntStream north) {
        Instant start = TestBaton.CLOCK.instant().plus(skew);
        int[] meters = north.toArray();
        TestBaton.CLOCK.advance(Duration.ofSeconds(5L * meters.length));
        ride.report(
                        driver,
                        IntStream.range(0, meters.length)
                                .mapToObj(i -> town.centre.north(meters[i]).at(start.plusSeconds(1 + 5L * i)))
                                .toList())
                .ok();
    }

    @Test
    void aParkedPhonesDriftVouchesForNoFare() {
        TestRide ride = underWay();
        drive(ride, Duration.ZERO, IntStream.range(0, 57).map(i -> i % 2 * 200));

        assertApplied(ride.send(driver, "FINISH", "distanceMeters", 12_000), "IN_REVIEW");
        assertThat(ride.track().number("trackMeters")).isZero();
    }

    @Test
    void norDoesATrackOfManyTimesTheStraightLine() {
        TestRide ride = underWay();
        drive(ride, Duration.ZERO, IntStream.range(0, 200).map(i -> 250 * i));

        assertApplied(ride.send(driver, "FINISH", "distanceMeters", 49_000), "IN_REVIEW");
    }

    @ParameterizedTest
    @ValueSource(ints = {-240, 0, 240})
    void aClockThatIsMinutesOffMeasuresTheSameTrip(int seconds) {
        TestRide ride = town.hailed().reach("AWAIT_CAR", driver);
        drive(ride, Duration.ofSeconds(seconds), IntStream.range(-40, 0).map(i -> 75 * i));
        ride.send(driver, "START").ok();
        drive(ride, Duration.ofSeconds(seconds), IntStream.rangeClosed(0, 60).map(i -> 75 * i));

        assertThat(ride.track().number("trackMeters")).isBetween(4480L, 4520L);
    }

    @Test
    void aFixFrom1970CostsOnlyItself() {
        TestRide ride = underWay();
        Instant now = TestBaton.CLOCK.instant();

        Reply reply = ride.report(
                        driver,
                        List.of(town.centre.at(now), town.centre.at(Instant.EPOCH), town.centre.at(now.plusSeconds(1))))
                .ok();

        assertThat(List.of(reply.number("stored"), reply.number("skipped"))).containsExactly(2L, 1L);
    }

    @Test
    void aFixFromTheFutureDoesNotPinTheCar() {
        TestRide ride = underWay();
        ride.report(driver, List.of(town.centre.at(TestBaton.CLOCK.instant().plusSeconds(240))))
                .ok();
        TestBaton.CLOCK.advance(Duration.ofSeconds(2));
        ObjectNode second = town.centre.north(80).at(TestBaton.CLOCK.instant());
        ride.report(driver, List.of(second)).ok();

        assertThat(ride.viewAs(customer).body().at("/courierPosition/lat")).isEqualTo(second.get("lat"));
    }

    @Test
    void whatTheDriverTypedOutlivesAnAdjustment() {
        TestRide ride = underWay();
        ride.send(driver, "FINISH", "distanceMeters", 90_000).ok();

        ride.decide("ADJUST", "distanceMeters", 12_000).ok();

        assertThat(List.of(ride.track().number("typedMeters"), ride.view().number("distanceMeters")))
                .containsExactly(90_000L, 12_000L);
    }
}
