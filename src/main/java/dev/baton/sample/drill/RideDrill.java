package dev.baton.sample.drill;

import static dev.baton.sample.client.Client.json;
import static dev.baton.sample.drill.DrillScene.RESTAURANT;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Race;
import dev.baton.sample.client.Reply;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Drivers race for a ride, and the winner drives it. */
final class RideDrill {

    private static final int DRIVERS = 20;

    private final DrillScene scene;
    private final DrillReport report;
    private final List<Race.Driver> drivers;

    RideDrill(DrillScene scene) {
        this.scene = scene;
        this.report = scene.report;
        scene.operator.setTariff();
        Client admin = scene.operator.admin();
        admin.put("/ride-tariff", admin.get("/defaults").ok().body().path("tariff"))
                .ok();
        scene.operator.changeTariff("holdEarningsSeconds", 1);
        this.drivers = IntStream.rangeClosed(7001, 7000 + DRIVERS)
                .mapToObj(String::valueOf)
                .map(id -> Race.Driver.connect(id, scene.operator.hireDriver(id)))
                .toList();
    }

    void run() {
        try {
            theRace();
            thePreferredDriver();
        } finally {
            drivers.forEach(driver -> driver.socket().close());
            goOffline();
        }
    }

    private void theRace() {
        report.scenario(DRIVERS + " 名司机抢一单代驾", DRIVERS + " drivers race for a ride");
        goOffline();
        TrackedOrder ride = hail(RESTAURANT.ride());
        ride.check("7001 claims while offline", claim(ride, drivers.get(0)), "COURIER_OFFLINE");
        for (int i = 0; i < DRIVERS; i++) {
            RESTAURANT.north(100 * (i + 1)).report(drivers.get(i).client()).ok();
            drivers.get(i).socket().drain();
        }

        List<String> results = Race.run(ride.no(), drivers);
        ride.await("all claim at once", was -> was.then("AWAIT_CAR").noticed());
        report.fact("winners", Collections.frequency(results, Race.WON), 1);
        report.fact("losers", results.stream().filter(Race.LOSSES::contains).count(), DRIVERS - 1L);
        Race.Driver winner = drivers.get(results.indexOf(Race.WON));
        report.fact("courier", ride.view().text("courierId"), winner.id());
        report.fact(
                "each loser is pushed",
                drivers.stream()
                        .filter(driver -> !driver.equals(winner))
                        .map(loser -> loser.socket()
                                .await("pool.changed")
                                .path("type")
                                .asText())
                        .distinct()
                        .toList(),
                List.of("pool.changed"));
        ride.check("the winner claims again", claim(ride, winner), "duplicate");

        drive(ride, winner);
        ride.check(
                "PAY",
                scene.pay(ride.no(), Operator.FARE),
                "applied",
                was -> was.then("COMPLETED").paying(Operator.FARE).earning(Operator.DRIVERS_SHARE));
        ride.check("again", scene.pay(ride.no(), Operator.FARE), "duplicate");
    }

    /** Leaves the ride unpaid, so that Cockpit has a running instance to show. */
    private void thePreferredDriver() {
        report.scenario("先派给顾客指定的司机", "The driver whom the customer named is asked first");
        Race.Driver named = drivers.get(4);
        TrackedOrder ride = hail(RESTAURANT.ride().put("preferredCourierId", named.id()));
        ride.check("7001, who is nearer, claims", claim(ride, drivers.get(0)), "NOT_OFFERED");
        report.fact(
                "7005 is offered",
                named.socket()
                        .await(frame -> frame.path("orderNo").asText().equals(ride.no()))
                        .path("type")
                        .asText(),
                "grab.offered");
        report.fact("7005 claims", Race.run(ride.no(), List.of(named)), List.of(Race.WON));
        ride.await("the customer is told", was -> was.then("AWAIT_CAR").noticed());
        drive(ride, named);
    }

    private void drive(TrackedOrder ride, Race.Driver driver) {
        ride.check(
                driver.id() + " START",
                ride.send(driver.client(), "START", "position", RESTAURANT.json()),
                "applied",
                was -> was.then("IN_SERVICE"));
        ride.check(
                driver.id() + " FINISH after 12.3 km",
                ride.send(driver.client(), "FINISH", "distanceMeters", Operator.TRIP_METERS),
                "applied",
                was -> was.then("AWAIT_PAYMENT"));
        report.fact("fare", ride.view().number("amountFen"), Operator.FARE);
    }

    private TrackedOrder hail(ObjectNode body) {
        return scene.hailed(
                body, "DISPATCHING", drivers.stream().map(Race.Driver::client).toList());
    }

    private static Reply claim(TrackedOrder ride, Race.Driver driver) {
        return driver.client().post("/pool/" + ride.no() + "/claims", json());
    }

    private void goOffline() {
        drivers.forEach(driver -> driver.client()
                .put("/couriers/me/presence", json("online", false))
                .ok());
    }
}
