package dev.baton.ride;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BookingsTest extends BatonTest {
    private final Town.Person driver = town.hireDriver(100);

    private Reply book(Duration ahead) {
        return customer.client()
                .post(
                        "/rides",
                        town.centre
                                .ride()
                                .put(
                                        "appointmentAt",
                                        TestBaton.CLOCK.instant().plus(ahead).toString()));
    }

    @Test
    void aBookingIsOfferedHalfAnHourAheadAndNobodyIsLateBeforeItsTime() {
        town.setTariff("perWaitMinuteFen", 100);
        TestRide ride = town.hailed(town.centre
                .ride()
                .put(
                        "appointmentAt",
                        TestBaton.CLOCK.instant().plus(Duration.ofHours(2)).toString())
                .put("plate", " 京ａ 12345"));
        assertRefused(ride.claim(driver), 409, "OUT_OF_ORDER");
        ride.after(Duration.ofMinutes(89));
        assertThat(ride.status()).isEqualTo("BOOKED");
        town.move(driver, 100);
        ride.after(Duration.ofMinutes(1));
        assertThat(driver.get("/pool").text("items/0/appointmentAt"))
                .isNotEmpty()
                .isEqualTo(ride.view().text("appointmentAt"));

        ride.wonBy(driver);
        assertThat(Duration.between(TestBaton.CLOCK.instant(), ride.deadline()))
                .isBetween(Duration.ofMinutes(59), Duration.ofMinutes(60));
        ride.arrive(driver).ok();
        ride.after(Duration.ofMinutes(29));
        assertRefused(ride.send(driver, "NO_SHOW"), 409, "OUT_OF_ORDER");
        ride.after(Duration.ofSeconds(150));

        assertThat(ride.viewAs(driver).text("plate")).isEqualTo("京A12345");
        assertThat(ride.reach("AWAIT_PAYMENT", driver).fare()).contains("WAITING 200");
    }

    @Test
    void itLapsesOnlyAfterItsTime() {
        TestRide ride = town.booked(Duration.ofMinutes(20));
        town.change(driver, "enabled", false);
        Stream.of(1, 1, 15).map(Duration::ofMinutes).forEach(ride::after);
        assertThat(ride.status()).isEqualTo("DISPATCHING");

        ride.after(Duration.ofMinutes(15));

        assertThat(ride.status() + " " + ride.view().text("endReason")).isEqualTo("CANCELLED NOBODY_CAME");
    }

    @Test
    void itIsCancelledFreelyBeforeItsDispatch() {
        town.setTariff("cancelFeeFen", 2000);
        TestRide ride = town.booked(Duration.ofDays(29));
        assertAuditIsContent(List.of(ride));

        assertApplied(ride.send(customer, "CANCEL"), "CANCELLED");

        assertThat(baton.instancesOf(ride.no)).isEmpty();
        assertThat(ride.charges()).isEmpty();
    }

    @Test
    void aTimeInThePastOrBeyondThirtyDaysIsRefused() {
        assertInvalid(book(Duration.ofSeconds(-1)), "appointmentAt");
        assertInvalid(book(Duration.ofDays(30).plusMinutes(1)), "appointmentAt");
        assertThat(customer.client().all("/rides")).isEmpty();
    }

    @Test
    void aRestoredBookingKeepsItsTime() {
        TestRide ride = town.booked(Duration.ofMinutes(35));
        baton.engine
                .getRuntimeService()
                .deleteProcessInstance(baton.instancesOf(ride.no).get(0).getId(), "by mistake");
        assertThat(admin.get("/audit").body().toString()).contains(ride.no);

        admin.post("/desk/processes/" + ride.no + "/recoveries", json("outcome", "RESTORE", "reason", "误删"))
                .ok();
        ride.after(Duration.ofMinutes(5));

        assertThat(ride.status()).isEqualTo("DISPATCHING");
    }

    @Test
    void anUntakenRideComesBeforeADispatcherHoweverLateTheTariffAsks() {
        town.setTariff("askAfterSeconds", 1200);
        town.change(driver, "enabled", false);
        TestRide ride = town.hailed();
        assertAuditIsContent(List.of(ride));
        Stream.of(15, 5).map(Duration::ofMinutes).forEach(ride::after);
        assertThat(ride.taskKinds()).containsExactly("UNTAKEN");

        ride.send(dispatcher, "REASSIGN", "courierId", town.hireDriver(100).id(), "reason", "已联系")
                .ok();

        assertThat(ride.tasks()).isEmpty();
        assertThat(ride.noticesTo(customer)).containsExactly("ride.untaken", "ride.accepted");
    }
}
