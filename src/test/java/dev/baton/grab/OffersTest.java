package dev.baton.grab;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.Position;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class OffersTest extends BatonTest {

    private List<String> stages(TestRide ride, Town.Person... drivers) {
        return Stream.of(drivers).map(ride::stageFor).toList();
    }

    @Test
    void theNearestThenThoseNearbyThenThePoolThenNobody() {
        Town.Person far = town.hireDriver(3_100);
        Town.Person near = town.hireDriver(2_900);
        Town.Person nearest = town.hireDriver(200);
        TestRide ride = town.hailed();

        ride.after(Duration.ofSeconds(10));
        assertThat(stages(ride, nearest, near, far)).containsExactly("PREFERRED", "", "");
        assertRefused(ride.claim(near), 403, "NOT_OFFERED");

        ride.after(Duration.ofSeconds(5));
        assertThat(stages(ride, nearest, near, far)).containsExactly("NEARBY", "NEARBY", "");
        assertRefused(ride.claim(far), 403, "NOT_OFFERED");

        ride.after(Duration.ofSeconds(30));
        assertThat(stages(ride, nearest, near, far)).containsOnly("POOL");
        assertThat(Stream.of(nearest, near, far).map(ride::noticesTo))
                .containsExactly(List.of("grab.offered"), List.of("grab.offered"), List.of());

        ride.after(Duration.ofSeconds(14 * 60 + 50));
        assertThat(ride.status()).isEqualTo("DISPATCHING");
        ride.after(Duration.ofSeconds(10));
        assertThat(ride.log())
                .last()
                .extracting(event -> event.at("/data/reason").asText())
                .isEqualTo("NOBODY_CAME");
        assertThat(ride.noticesTo(customer)).containsExactly("ride.cancelled");
    }

    @Test
    void theNamedDriverComesBeforeTheNearest() {
        Town.Person nearest = town.hireDriver(200);
        Town.Person named = town.hireDriver(8_000);
        TestRide ride = town.hailed(town.centre.ride().put("preferredCourierId", named.id()));

        assertThat(stages(ride, named, nearest)).containsExactly("PREFERRED", "");
        ride.after(Duration.ofSeconds(15));
        assertThat(stages(ride, named, nearest)).containsExactly("NEARBY", "NEARBY");
    }

    @Test
    void aNamedDriverWhoIsAwayCostsNoTime() {
        Town.Person near = town.hireDriver(200);
        Town.Person named = town.hireDriver(100);
        named.client().put("/couriers/me/presence", json("online", false)).ok();

        TestRide ride = town.hailed(town.centre.ride().put("preferredCourierId", named.id()));

        assertThat(ride.stageFor(near)).isEqualTo("NEARBY");
        assertThat(ride.noticesTo(named)).isEmpty();
    }

    @Test
    void staleBusyAndBarredDriversGetNoOfferAndALatecomerSeesThePool() {
        Town.Person stale = town.hireDriver(100);
        TestBaton.CLOCK.advance(Duration.ofMinutes(5));
        Town.Person busy = town.hireDriver(100);
        town.hailed().wonBy(busy);
        Town.Person blocked = town.hireDriver(100);
        town.change(blocked, "accountBlocked", true);

        TestRide ride = town.hailed();

        assertThat(Stream.of(stale, busy, blocked).flatMap(driver -> ride.noticesTo(driver).stream()))
                .isEmpty();
        JsonNode item = town.hireDriver(1_500).get("/pool").list("items").get(0);
        assertThat(item.path("stage").asText() + " " + item.path("distanceMeters"))
                .isEqualTo("POOL 1500");
        assertThat(item.toString()).contains("饭店门口", "小区南门").doesNotContain("1380", customer.id(), "lng");
    }

    @Test
    void theRadiusIsACircleInEveryDirection() {
        double east = 2_900 / (111_195 * Math.cos(Math.toRadians(town.centre.lat())));
        Town.Person due = town.hireDriver(0);
        new Location(town.centre.lng() + east, town.centre.lat())
                .report(due.client())
                .ok();
        Town.Person corner = town.hireDriver(0);
        new Location(town.centre.lng() - east, town.centre.lat())
                .north(2_000)
                .report(corner.client())
                .ok();

        TestRide ride = town.hailed();
        ride.after(Duration.ofSeconds(15));

        assertThat(Stream.of(due, corner).map(ride::noticesTo)).containsExactly(List.of("grab.offered"), List.of());
    }

    @Test
    void aDriversPoolIsPaged() {
        List<String> rides = Stream.generate(() -> town.hailed().no).limit(3).toList();
        Town.Person driver = town.hireDriver(500);

        Reply first = driver.get("/pool?limit=2");
        Reply second = driver.get("/pool?limit=2&after=" + first.text("next"));

        assertThat(TestOrder.texts(first.list("items"), "orderNo")).isEqualTo(rides.subList(0, 2));
        assertThat(TestOrder.texts(second.list("items"), "orderNo")).isEqualTo(rides.subList(2, 3));
    }

    @Test
    void theSearchForDriversUsesItsIndex() {
        Town.Person driver = town.hireDriver(500);
        baton.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            baton.sql.sql("""
                    insert into courier (id, name, phone, kind, approved, enabled, takes_online_orders, account_blocked, capacity, online, lng, lat, position_at)
                    select 'crowd-' || n, '', '', 'DRIVER', true, true, true, false, 1, true, 75 + n % 100 * 0.1, 40 + n / 100 * 0.1, now()
                    from generate_series(1, 10000) n;
                    analyze courier""").update();
            LongSupplier scans = () -> baton.sql
                    .sql("select pg_stat_get_xact_numscans('driver_position'::regclass)")
                    .query(Long.class)
                    .single();
            long before = scans.getAsLong();

            List<Courier> found = baton.bean(Couriers.class)
                    .driversOnlineAround(new Position(town.centre.lng(), town.centre.lat()), 3000);

            assertThat(found).extracting(courier -> courier.id().value()).containsExactly(driver.id());
            assertThat(scans.getAsLong()).isEqualTo(before + 1);
        });
    }
}
