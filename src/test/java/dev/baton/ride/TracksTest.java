package dev.baton.ride;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.drill.Location;
import dev.baton.sample.drill.Reply;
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
    void onlyTheHolderAddsToItAndOnlyStaffSeeIt() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);

        assertRefused(ride.report(town.hireDriver(100), ride.drive(100)), 403, "NOT_YOUR_ORDER");
        assertRefused(customer.get("/rides/" + ride.no + "/positions"), 403, "FORBIDDEN");
        assertRefused(driver.get("/rides/" + ride.no + "/track"), 403, "FORBIDDEN");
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
}
