package dev.baton.platform.database.upgrade;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import dev.baton.support.CloudPrinter;
import dev.baton.support.Release;
import dev.baton.support.StandInFeie;
import dev.baton.support.TestOrder;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Errands, rides, refunds, withdrawals and tickets, at the waits that every release has. */
final class BasicWork implements OpenWork {
    private static final String CAMPUS = "east";

    private final Release release;
    private final Map<String, String> left = new LinkedHashMap<>();
    private final Map<String, Location> spots = new HashMap<>();
    private final CloudPrinter cloudPrinter = StandInFeie.CLOUD.newDevice();
    private Installation baton;

    BasicWork(Release release) {
        this.release = release;
    }

    @Override
    public void leaveIn(Installation released) {
        baton = released;
        leaveErrands();
        leaveRides();
        leaveMoney();
        leaveTickets();
    }

    @Override
    public void finishIn(Installation upgraded) {
        baton = upgraded;
        assertThat(baton.admin().all("/desk/orders?phone=18400000001"))
                .singleElement()
                .matches(order -> order.path("phone").asText().equals("18400000001-7804"));
        finishErrands();
        finishRides();
        finishTickets();
        finishMoney();
    }

    private Client rider() {
        return baton.operator().as("COURIER", "rider");
    }

    private Client customer() {
        return baton.operator().as("CUSTOMER", "student");
    }

    /** Places an errand and takes so many steps of its good path. */
    private String errand(String name, int steps, ObjectNode body) {
        String no = customer().post("/errands", body).ok().text("orderNo");
        left.put(name, no);
        advance(no, steps);
        return no;
    }

    /** A step that was taken before is a duplicate. */
    private void advance(String no, int steps) {
        if (steps > 0) {
            baton.operator()
                    .cashier()
                    .paid(no, "TX-" + no, baton.admin().get("/errands/" + no).number("amountFen"))
                    .ok();
            Operator.RIDERS_MESSAGES
                    .subList(0, steps - 1)
                    .forEach(message -> rider().post("/errands/" + no + "/messages", message)
                            .ok());
        }
    }

    private String send(Client sender, String name, Object... fields) {
        String no = left.get(name);
        return sender.post((no.startsWith("R") ? "/rides/" : "/errands/") + no + "/messages", json(fields))
                .ok()
                .text("status");
    }

    private void leaveErrands() {

        baton.operator().openCampus(CAMPUS, "东校区");
        baton.operator().hireRider("rider", CAMPUS);
        baton.admin().put("/couriers/rider", json("capacity", 100)).ok();
        IntStream.range(0, 5).forEach(steps -> errand("good " + steps, steps, Operator.errand(CAMPUS)));
        Map.of("lapses", 0, "released", 2, "late", 3, "disputed", 4)
                .forEach((name, steps) -> errand(name, steps, Operator.errand(CAMPUS)));
        errand(
                "cancelled",
                1,
                Operator.errand(CAMPUS).set("recipient", json("name", "收件人", "phone", "18400000001-7804")));
        send(customer().withKey("sent before the upgrade"), "disputed", "name", "REPORT_PROBLEM", "kind", "DAMAGED");
    }

    private void finishErrands() {
        assertThat(customer()
                        .withKey("sent before the upgrade")
                        .post(
                                "/errands/" + left.get("disputed") + "/messages",
                                json("name", "REPORT_PROBLEM", "kind", "DAMAGED"))
                        .outcome())
                .isEqualTo("duplicate");
        baton.expire(left.get("lapses"));
        send(
                customer(),
                "cancelled",
                "name",
                "RESCHEDULE",
                "appointmentAt",
                Instant.now().plusSeconds(3600).toString());
        assertThat(send(customer(), "cancelled", "name", "CANCEL")).isEqualTo("CANCELLED");
        assertThat(send(rider(), "released", "name", "RELEASE")).isEqualTo("PAID");
        baton.expire(left.get("released"));
        send(rider(), "late", "name", "SORT", "buildingId", "12");
        IntStream.range(0, 3).forEach(attempt -> send(rider(), "late", "name", "UNREACHABLE"));
        baton.expire(left.get("late"));
        baton.decide(left.get("late"), "FAIL");
        baton.expire(left.get("disputed"));
        baton.decide(left.get("disputed"), "RESUME");
        Stream.of("good 0", "good 1", "good 2", "good 3", "good 4").forEach(name -> advance(left.get(name), 5));
        assertThat(send(rider(), "disputed", "name", "SETTLE")).isEqualTo("COMPLETED");
    }

    /** Each ride has two drivers of its own, far from all others. */
    private String ride(String name, int steps) {
        var spot = new Location(100 + spots.size(), 30);
        spots.put(name, spot);
        spot.report(baton.operator().hireDriver(name)).ok();
        spot.north(500).report(baton.operator().hireDriver(name + "-2")).ok();
        left.put(name, customer().post("/rides", spot.ride()).ok().text("orderNo"));
        drive(name, steps);
        return left.get(name);
    }

    private void drive(String name, int steps) {
        Client driver = baton.operator().as("COURIER", name);
        String no = left.get(name);
        List<Runnable> path = List.of(
                () -> {
                    driver.post(
                                    "/pool/" + no + "/claims",
                                    json(
                                            "position",
                                            json(
                                                    "lng",
                                                    spots.get(name).lng(),
                                                    "lat",
                                                    spots.get(name).lat())))
                            .ok();
                    await().until(() -> driver.get("/rides/" + no).status() == 200);
                },
                () -> send(driver, name, "name", "START"),
                () -> send(driver, name, "name", "FINISH", "distanceMeters", Operator.TRIP_METERS),
                () -> baton.operator()
                        .cashier()
                        .paid(no, "TX-" + no, Operator.FARE)
                        .ok());
        path.subList(0, steps).forEach(Runnable::run);
    }

    private void leaveRides() {
        baton.operator().setTariff();
        IntStream.range(0, 4).forEach(steps -> ride("step-" + steps, steps));
        baton.expire(ride("nearby", 0));
        baton.expire(ride("overdue", 2));
        baton.expire(ride("unpaid", 3));
        baton.expire(ride("written-off", 3));
        baton.decide(left.get("written-off"), "WRITE_OFF");
    }

    private void finishRides() {
        baton.decide(left.get("overdue"), "RESUME");
        baton.decide(left.get("unpaid"), "REMIND");
        assertThat(baton.admin()
                        .get("/rides/" + left.get("unpaid"))
                        .body()
                        .path("fare")
                        .toString())
                .isEqualTo("[{\"kind\":\"BASE\",\"amountFen\":3900},{\"kind\":\"DISTANCE\",\"amountFen\":1200}]");
        assertThat(baton.operator()
                        .as("COURIER", "step-1")
                        .get("/rides/" + left.get("step-1"))
                        .body()
                        .path("allowedMessages")
                        .toString())
                .isEqualTo(
                        release == Release.V7
                                ? "[\"RELEASE\",\"START\"]"
                                : "[\"RELEASE\",\"ARRIVE\",\"START\",\"REPORT_PROBLEM\"]");
        for (String name : spots.keySet()) {
            drive(name, 4);
            assertThat(baton.operator().as("COURIER", name).get("/wallet").number("availableFen"))
                    .isEqualTo(Operator.DRIVERS_SHARE);
        }
    }

    private void leaveMoney() {
        errand("rich", 5, Operator.errand(CAMPUS).put("tipFen", 200_000));
        Map.of("review", 100_001, "asked", 100, "silent", 200)
                .forEach((name, fen) -> left.put(
                        name,
                        rider().post("/withdrawals", json("amountFen", fen))
                                .ok()
                                .text("withdrawalNo")));
        baton.expire("withdrawal", "withdrawal_no", left.get("silent"));
        for (String name : List.of("refund asked", "refund failed")) {
            left.put(
                    name,
                    baton.admin()
                            .post(
                                    "/orders/" + left.get("rich") + "/refunds",
                                    json("amountFen", 10, "reason", "破损", "liable", "PLATFORM"))
                            .ok()
                            .text("refundNo"));
        }
        baton.operator()
                .cashier()
                .report("refund.failed", json("refundNo", left.get("refund failed")))
                .ok();
        baton.operator().cashier().paid("NO-SUCH-ORDER", "TX-stray", 7);
    }

    private void finishMoney() {
        baton.decide(left.get("review"), "APPROVE");
        baton.decide(left.get("silent"), "RETRY");
        Stream.of("review", "asked", "silent")
                .forEach(name -> baton.operator()
                        .cashier()
                        .report("payout.succeeded", json("withdrawalNo", left.get(name)))
                        .ok());
        baton.decide(left.get("refund failed"), "RETRY");
        baton.decide(
                baton.sql()
                        .sql("select review_no from payment where transaction_id = 'TX-stray'")
                        .query(String.class)
                        .single(),
                "REFUND");

        assertThat(rider().get("/wallet").number("availableFen")).isEqualTo(200_000 + 7 * Operator.EARNING - 100_301);
    }

    private Shop shop() {
        return Shop.open(baton.operator(), "noodles");
    }

    private void leaveTickets() {
        cloudPrinter.printed = null;
        Shop shop = shop().install("app", json("driver", "PULL")).install("cloud", cloudPrinter.settings());
        Stream.of("sent", "unknown", "waiting")
                .forEach(name -> left.put(name, shop.register(name, "app").ok().text("taskId")));
        shop.pull("app").ok();
        shop.report(left.get("unknown"), "UNKNOWN").ok();
        left.put("queued", shop.register("queued", "cloud").ok().text("taskId"));
        await().until(() -> baton.sql()
                        .sql("select count(vendor_id) from print_task")
                        .query(Integer.class)
                        .single()
                == 1);
        baton.expire("print_task", "id", left.get("queued"));
    }

    private void finishTickets() {
        Shop shop = shop();
        assertThat(shop.pull("app").text("taskId")).isEqualTo(left.get("waiting"));
        Stream.of("sent", "waiting")
                .forEach(name -> shop.report(left.get(name), "CONFIRM").ok());
        baton.decide(left.get("unknown"), "PRINTED");
        StandInFeie.callBack(
                shop.client().baton(),
                StandInFeie.CLOUD.signedCallback(cloudPrinter.jobs.get(0).id()));
        assertThat(TestOrder.texts(shop.client().all("/print-tasks"), "status"))
                .hasSize(4)
                .containsOnly("CONFIRMED");
        assertThat(cloudPrinter.jobs).hasSize(1);
    }
}
