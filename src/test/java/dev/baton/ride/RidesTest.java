package dev.baton.ride;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Location;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RidesTest extends BatonTest {

    private final Town.Person driver = town.hireDriver(500);

    @Test
    void fromTheCallToOneEarningWithEveryStepRepeated() {
        Reply placed = customer.withKey("call").client().post("/rides", town.centre.ride());
        assertThat(placed.status() + " " + placed.text("status")).isEqualTo("201 DISPATCHING");
        var ride = new TestRide(town, placed.text("orderNo"));
        ride.wonBy(driver);
        assertDuplicate(customer.withKey("call").client().post("/rides", town.centre.ride()), "AWAIT_CAR");
        assertThat(ride.viewAs(customer).text("courier/name")).contains(driver.id());
        assertThat(ride.viewAs(driver).text("pickup/address")).isEqualTo("饭店门口");

        assertRefused(ride.finish(driver), 409, "OUT_OF_ORDER");
        assertApplied(ride.send(driver, "START"), "IN_SERVICE");
        assertDuplicate(ride.send(driver, "START"), "IN_SERVICE");
        assertRefused(ride.send(customer, "CANCEL"), 409, "OUT_OF_ORDER");
        assertApplied(ride.finish(driver), "AWAIT_PAYMENT");
        assertDuplicate(ride.send(driver, "FINISH", "distanceMeters", 99_000), "AWAIT_PAYMENT");
        assertThat(ride.view().number("amountFen")).isEqualTo(5100);
        assertThat(town.hailed().stageFor(driver))
                .as("free before the fare is paid")
                .isEqualTo("PREFERRED");
        assertApplied(ride.pay(), "COMPLETED");
        assertDuplicate(ride.pay(), "COMPLETED");

        assertThat(ride.events()).containsExactly("CREATE", "ACCEPT", "START", "FINISH", "PAY");
        assertThat(ride.entriesOf(driver)).containsExactly("EARNING 4080");
        assertThat(Stream.of("HELD", "PLATFORM").map(ride::standingIn)).containsExactly(0L, 1020L);
        assertThat(ride.noticesTo(customer)).containsExactly("ride.accepted", "ride.started", "ride.finished");
        assertThat(ride.viewAs(driver).body().toString()).doesNotContain("饭店", "13800001234");
        assertThat(TestOrder.texts(driver.client().all("/rides"), "orderNo")).containsExactly(ride.no);
    }

    @ParameterizedTest
    @CsvSource({"0,3900", "10000,3900", "10001,4300", "11000,4300", "11001,4700"})
    void aStartedKilometreCountsWhole(int meters, long fare) {
        assertThat(customer.client()
                        .post("/quotes", json("distanceMeters", meters))
                        .number("amountFen"))
                .isEqualTo(fare);
    }

    @Test
    void aRidesBodyIsQuotedAsTheCrowFlies() {
        Reply quote = customer.client().post("/quotes", town.centre.ride());
        assertThat(List.of(quote.number("distanceMeters"), quote.number("amountFen")))
                .containsExactly(12_000L, 4700L);
        assertInvalid(customer.client().post("/quotes", town.centre.ride().without("destination")), "destination");
        assertInvalid(customer.client().post("/quotes", town.centre.ride().put("campusId", town.campus)), "campusId");
    }

    @Test
    void aRideKeepsTheTariffUnderWhichItWasOrdered() {
        TestRide ride = town.hailed();
        town.setTariff("perKmFen", 900, "reviewAboveMeters", 1);
        assertThat(Stream.of("baseFeeFen", "perKmFen").map(customer.get("/ride-tariff")::number))
                .containsExactly(3900L, 900L);
        assertThat(ride.reach("AWAIT_PAYMENT", driver).view().number("amountFen"))
                .isEqualTo(5100);
        assertRefused(dispatcher.client().put("/ride-tariff", json("perKmFen", 1)), 403, "FORBIDDEN");
    }

    @Test
    void othersNeitherSeeNorMoveIt() {
        TestRide ride = town.hailed().reach("AWAIT_CAR", driver);
        Town.Person other = town.hireDriver(100);

        assertRefused(ride.viewAs(other), 404, "NOT_FOUND");
        assertRefused(ride.send(other, "START"), 403, "NOT_YOUR_ORDER");
        assertRefused(ride.send(town.person("CUSTOMER"), "CANCEL"), 404, "NOT_FOUND");
        assertRefused(ride.send(driver, "CANCEL"), 403, "FORBIDDEN");
        assertRefused(ride.send(dispatcher, "PAY"), 403, "FORBIDDEN");
        assertRefused(new TestErrand(town, ride.no).send(customer, "CANCEL"), 404, "NOT_FOUND");
    }

    @Test
    void aDispatcherChoosesAFreeDriverWhereverTheyAre() {
        town.hailed().wonBy(driver);
        TestRide ride = town.hailed();
        Town.Person far = town.hireDriver(20_000);
        Function<String, Reply> choose = id -> ride.send(dispatcher, "REASSIGN", "courierId", id, "reason", "来电指定");

        assertRefused(choose.apply(driver.id()), 409, "COURIER_BUSY");
        assertRefused(choose.apply(rider.id()), 403, "NOT_OFFERED");
        assertRefused(choose.apply("nobody"), 403, "COURIER_UNKNOWN");
        assertApplied(choose.apply(far.id()), "AWAIT_CAR");
        assertDuplicate(choose.apply(far.id()), "AWAIT_CAR");
        assertThat(ride.noticesTo(far)).containsExactly("ride.assigned");
    }

    @Test
    void moneyBeforeTheFareOrOfAnotherAmountPaysNothing() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        assertApplied(town.cashier.paid(ride.no, "early-" + ride.no, 5100), "IN_SERVICE");
        assertThat(ride.refunds()).containsExactly("5100 PENDING");

        ride.finish(driver).ok();
        assertRefused(town.cashier.paid(ride.no, "short-" + ride.no, 5000), 422, "AMOUNT_MISMATCH");
        assertThat(driver.balance()).isZero();
    }

    @Test
    void aPositionOutsideTheServiceAreaIsRefusedWhereverItIsGiven() {
        var swapped = new Location(39.909, 116.397);
        Reply presence = swapped.report(driver.client());
        assertInvalid(presence, "position");
        assertThat(presence.text("detail")).contains("写反");
        assertInvalid(new Location(39.47, 75.99).report(driver.client()), "position");
        assertInvalid(
                driver.client().put("/couriers/me/presence", json("position", json("lng", "NaN", "lat", 30))),
                "position");
        assertInvalid(
                driver.client().post("/pool/" + town.hailed().no + "/claims", json("position", swapped.json())),
                "position");
        assertInvalid(customer.client().post("/rides", swapped.ride()), "pickup");
        assertInvalid(customer.client().post("/quotes", swapped.ride()), "pickup");
        assertInvalid(
                customer.client()
                        .post(
                                "/rides",
                                town.centre.ride().set("destination", json("lng", 0, "lat", 0, "address", "x"))),
                "destination");
    }

    @Test
    void badInputNamesItsField() {
        assertInvalid(customer.client().post("/rides", town.centre.ride().without("phone")), "phone");
        assertInvalid(
                customer.client().post("/rides", town.centre.ride().put("preferredCourierId", rider.id())),
                "preferredCourierId");
        assertInvalid(
                customer.client()
                        .post(
                                "/rides",
                                town.centre.ride().set("pickup", json("lng", "east", "lat", 30, "address", "x"))),
                "pickup.lng");
        assertThat(customer.client().all("/rides")).isEmpty();

        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        for (Object meters : List.of(-1, 1.5, 2_000_001, "far")) {
            assertInvalid(ride.send(driver, "FINISH", "distanceMeters", meters), "distanceMeters");
        }
    }

    @Test
    void numbersMayBeTypedInFullWidth() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        assertApplied(ride.send(driver, " finish ", "distanceMeters", " １２３００ "), "AWAIT_PAYMENT");
        assertThat(driver.client()
                        .put("/couriers/me/presence", json("position", json("lng", "８０．５", "lat", " ３０ ")))
                        .text("position/lng"))
                .isEqualTo("80.5");
    }
}
