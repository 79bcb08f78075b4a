package dev.baton.sample.drill;

import static dev.baton.sample.drill.Client.json;
import static dev.baton.sample.drill.DrillScene.RESTAURANT;
import static dev.baton.sample.drill.Operator.band;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Switches the tariff's rules on, and takes rides that go wrong to a fair fare. */
final class FareDrill {
    private static final String DRIVER = "7001";
    private static final List<ObjectNode> BANDS =
            List.of(band("06:00", 3500), band("22:00", 5000), band("23:00", 6500), band("00:00", 8500));

    private final DrillScene scene;
    private final DrillReport report;
    private final Operator operator;
    private final Client driver;

    FareDrill(DrillScene scene) {
        this.scene = scene;
        this.report = scene.report;
        this.operator = scene.operator;
        this.driver = operator.as("COURIER", DRIVER);
    }

    /**
     * The drill cannot wait for the night or for ten minutes, so its rides have one night price and one free second.
     */
    void run() {
        operator.changeTariff(
                "includedMeters",
                8000,
                "perKmFen",
                350,
                "bands",
                List.of(band("06:00", 5000), band("22:00", 5000)),
                "freeWaitSeconds",
                1,
                "perWaitMinuteFen",
                100,
                "cancelFeeFen",
                2000,
                "arriveWithinMeters",
                1000,
                "reviewAboveMeters",
                3000,
                "reviewExtrasAboveFen",
                5000,
                "holdEarningsSeconds",
                3 * 86_400,
                "askAfterSeconds",
                180);
        aNightRideWithWaiting();
        aFalseDistance();
        aNoShow();
        aBooking();
        operator.changeTariff("bands", BANDS, "freeWaitSeconds", 600, "maxUnpaid", 2);
        theWorkedExample();
    }

    private void aNightRideWithWaiting() {
        report.scenario("夜间代驾，司机等了一会儿（本单免费等候 1 秒）", "A night ride with waiting (1 free second for this ride)");
        TrackedOrder ride = taken(RESTAURANT.ride());
        ride.check(
                "7001 ARRIVE from 50 km away",
                ride.send(driver, "ARRIVE", "position", RESTAURANT.north(50_000).json()),
                "TOO_FAR");
        arrive(ride);
        Instant paidWaiting = OffsetDateTime.parse(ride.view().text("freeWaitUntil"))
                .toInstant()
                .plusSeconds(2);
        Polling.until(true, () -> Instant.now().isAfter(paidWaiting));
        start(ride);
        ride.check(
                "7001 FINISH after 10.2 km, with a toll",
                ride.send(driver, "FINISH", "distanceMeters", 10_200, "extrasFen", 1000),
                "applied",
                was -> was.then("AWAIT_PAYMENT"));
        report.fact("fare", lines(ride.view()), "BASE 5000, DISTANCE 1050, WAITING 100, EXTRAS 1000");
        pay(ride, 7150, 5920);
    }

    private void aFalseDistance() {
        report.scenario("4.2 公里的行程填了 400 公里", "400 km is typed for a ride of 4.2 km");
        TrackedOrder ride = taken(RESTAURANT
                .ride()
                .set("destination", RESTAURANT.north(4_200).json().put("address", "小区南门")));
        start(ride);
        // The points are dated ahead, since the drill cannot drive for three minutes.
        Instant start = Instant.now().plusSeconds(1);
        List<ObjectNode> points = IntStream.rangeClosed(0, 42)
                .mapToObj(i -> RESTAURANT.north(i == 20 ? 90_000 : 100 * i).at(start.plusSeconds(4L * i)))
                .toList();
        driver.post("/rides/" + ride.no() + "/positions", json("points", points))
                .ok();
        report.fact(
                "the track, without its one jump",
                scene.dispatcher.get("/rides/" + ride.no() + "/track").number("trackMeters"),
                4200L);
        ride.check(
                "7001 FINISH after 400 km",
                ride.send(driver, "FINISH", "distanceMeters", 400_000),
                "applied",
                was -> was.then("IN_REVIEW"));
        report.fact("tasks", ride.tasks(), List.of("FARE_REVIEW"));
        ride.check(
                "ADJUST to 4.2 km",
                ride.decide("ADJUST", "distanceMeters", 4200),
                "applied",
                was -> was.then("AWAIT_PAYMENT"));
        pay(ride, 5000, 4000);
    }

    private void aNoShow() {
        report.scenario("乘客没有来", "The passenger does not come");
        TrackedOrder ride = taken(RESTAURANT.ride());
        ride.check("7001 NO_SHOW before arriving", ride.send(driver, "NO_SHOW"), "OUT_OF_ORDER");
        arrive(ride);
        Polling.until(
                true,
                () -> driver.get("/rides/" + ride.no())
                        .body()
                        .path("allowedMessages")
                        .toString()
                        .contains("NO_SHOW"));
        ride.check(
                "7001 NO_SHOW after the free wait",
                ride.send(driver, "NO_SHOW"),
                "applied",
                was -> was.then("CANCELLED").then("CANCELLED"));
        operator.changeTariff("maxUnpaid", 1);
        report.fact(
                "the passenger's next ride",
                scene.customer.post("/rides", RESTAURANT.ride()).outcome(),
                "UNPAID_ORDER");
        operator.changeTariff("maxUnpaid", 0);
        ride.check(
                "the passenger pays the fee",
                operator.cashier().paidCharge(ride.no(), ride.money().text("charges/0/chargeNo"), 2000),
                "applied",
                was -> was.then("CANCELLED").paying(2000));
        report.fact("shares", ride.shares(), "customer 0, courier 2000, merchant 0, platform 0");
    }

    private void aBooking() {
        report.scenario("预约单提前 30 分钟派单", "A booking is dispatched 30 minutes ahead");
        Instant soon = Instant.now().plus(Duration.ofMinutes(30)).plusSeconds(5);
        TrackedOrder ride =
                scene.hailed(RESTAURANT.ride().put("appointmentAt", soon.toString()), "BOOKED", List.of(driver));
        ride.await("its time comes", was -> was.then("DISPATCHING"));
        ride.check("CANCEL", ride.send(scene.customer, "CANCEL"), "applied", was -> was.then("CANCELLED"));
        report.fact(
                "a booking for next year",
                scene.customer
                        .post(
                                "/rides",
                                RESTAURANT
                                        .ride()
                                        .put(
                                                "appointmentAt",
                                                soon.plus(Duration.ofDays(365)).toString()))
                        .outcome(),
                "INVALID_REQUEST");
    }

    private void theWorkedExample() {
        report.heading("示例价格：22:30 出发，10.2 公里，等候 13 分钟", "The sample's tariff: 22:30, 10.2 km, 13 minutes of waiting");
        Reply worked = operator.admin()
                .post(
                        "/ride-tariff/previews",
                        json("tariff", json(), "start", "22:30", "distanceMeters", 10_200, "waitSeconds", 780));
        report.fact("fare", lines(worked), "BASE 5000, DISTANCE 1050, WAITING 300");
    }

    private TrackedOrder taken(ObjectNode body) {
        TrackedOrder ride = scene.hailed(body, "DISPATCHING", List.of(driver));
        ride.check(
                "REASSIGN to 7001",
                ride.send(scene.dispatcher, "REASSIGN", "courierId", DRIVER, "reason", "顾客来电指定"),
                "applied",
                was -> was.then("AWAIT_CAR").noticed());
        return ride;
    }

    private void arrive(TrackedOrder ride) {
        ride.check(
                "7001 ARRIVE",
                ride.send(driver, "ARRIVE", "position", RESTAURANT.json()),
                "applied",
                was -> was.then("AWAIT_CAR"));
    }

    private void start(TrackedOrder ride) {
        ride.check(
                "7001 START",
                ride.send(driver, "START", "position", RESTAURANT.json()),
                "applied",
                was -> was.then("IN_SERVICE"));
    }

    private void pay(TrackedOrder ride, long fare, long earning) {
        ride.check(
                "PAY",
                scene.pay(ride.no(), fare),
                "applied",
                was -> was.then("COMPLETED").paying(fare).earning(earning));
    }

    private static String lines(Reply priced) {
        return priced.list("fare").stream()
                .map(line -> line.path("kind").asText() + " " + line.path("amountFen"))
                .collect(Collectors.joining(", "));
    }
}
