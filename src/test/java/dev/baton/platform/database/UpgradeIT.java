package dev.baton.platform.database;

import static dev.baton.sample.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import dev.baton.sample.drill.Client;
import dev.baton.sample.drill.Location;
import dev.baton.sample.drill.Operator;
import dev.baton.sample.drill.Shop;
import dev.baton.support.CloudPrinter;
import dev.baton.support.Console;
import dev.baton.support.JarBaton;
import dev.baton.support.Loopback;
import dev.baton.support.Release;
import dev.baton.support.Scratch;
import dev.baton.support.StandInFeie;
import dev.baton.support.TestBaton;
import dev.baton.support.TestOrder;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * The released Baton leaves something at every wait of every diagram. Today's jar opens its folder and finishes it all.
 */
@Thorough
class UpgradeIT {
    private static final String CAMPUS = "east";

    private final Path directory = Scratch.folder("upgrade");
    private final Map<String, String> left = new LinkedHashMap<>();
    private final Map<String, Location> spots = new HashMap<>();
    private final CloudPrinter cloudPrinter = StandInFeie.CLOUD.newDevice();
    private final List<String> webhooks = new CopyOnWriteArrayList<>();
    private volatile boolean receiverIsUp;
    private final HttpServer receiver = Loopback.serve(exchange -> {
        if (receiverIsUp) {
            webhooks.add(exchange.getRequestHeaders().getFirst("webhook-id"));
        }
        Loopback.reply(exchange, receiverIsUp ? 204 : 503, "");
    });

    private Operator operator;
    private JdbcClient sql;

    @Test
    void everythingThatWasLeftWaitingIsFinished() throws IOException {
        Path released = Release.jar();
        String[] settings = JarBaton.secrets(Stream.concat(
                        StandInFeie.CLOUD.settings(),
                        Stream.of(
                                "baton.grab.preferred-for=1h",
                                "baton.grab.nearby-for=1h",
                                "baton.print.confirm-within=1h",
                                "baton.deadlines.grace=0s"))
                .toArray(String[]::new));
        List<String> unsent;
        try (JarBaton old = JarBaton.of(released, directory, settings).ready()) {
            connect(old);
            leaveErrands();
            leaveRides();
            leaveMoney();
            leaveTickets();
            Stream.of("ADMIN", "DISPATCHER")
                    .forEach(role -> operator.admin()
                            .put(
                                    "/staff/old-" + role,
                                    json("name", role, "password", TestBaton.ADMIN_PASSWORD, "role", role))
                            .ok());
            assertThat(waitsInUse()).containsAll(waitsOf(released.getParent().resolveSibling("bpmn")));
            unsent = sql.sql("select id::text from outbox where channel = 'webhook' and state = 'PENDING'")
                    .query(String.class)
                    .list();
            assertThat(unsent).hasSizeGreaterThan(50);
        }

        receiverIsUp = true;
        try (JarBaton today = new JarBaton(directory, settings).ready()) {
            connect(today);
            staffStillWork(today);
            assertThat(operator.admin().get("/audit").ok().list("findings")).isEmpty();
            assertThat(operator.admin().get("/desk/overview").body().toString()).doesNotContain("PROCESS_STOPPED");
            assertThat(operator.admin().all("/desk/orders?phone=18400000001"))
                    .singleElement()
                    .matches(order -> order.path("phone").asText().equals("18400000001-7804"));
            sql.sql("update outbox set due_at = now() where channel = 'webhook' and state = 'PENDING'")
                    .update();
            await().atMost(Duration.ofMinutes(1)).until(() -> webhooks.containsAll(unsent));

            finishErrands();
            finishRides();
            finishTickets();
            finishMoney();

            assertThat(waitsInUse()).isEmpty();
            assertThat(operator.admin().get("/audit").ok().list("findings")).isEmpty();
            assertThat(today.output()).doesNotContain("ERROR");
        } finally {
            receiver.stop(0);
        }
    }

    /** The tasks that were left open have got their due times, and only the admin's Tasklist has the withdrawals. */
    private void staffStillWork(JarBaton baton) {
        for (String role : List.of("ADMIN", "DISPATCHER")) {
            var tasklist = new Console(baton.address);
            assertThat(operator.admin().get("/staff/old-" + role).text("role")).isEqualTo(role);
            assertThat(tasklist.signIn("tasklist", "old-" + role, TestBaton.ADMIN_PASSWORD))
                    .isEqualTo(200);
            String tasks = tasklist.send("GET", Console.ENGINE + "/task", "").body();
            assertThat(tasks).contains("Task_ResolveOrderProblem").doesNotContain("\"due\":null");
            assertThat(tasks.contains("Task_ApproveWithdrawal")).isEqualTo(role.equals("ADMIN"));
        }
    }

    private void connect(JarBaton baton) throws IOException {
        operator = baton.operator();
        Path data = directory.resolve("baton-data");
        String port =
                Files.readAllLines(data.resolve("postgres/postmaster.pid")).get(3);
        sql = JdbcClient.create(new DriverManagerDataSource(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                "postgres",
                Files.readString(data.resolve("database-password")).strip()));
    }

    private List<String> waitsInUse() {
        return sql.sql("select distinct act_id_ from act_ru_execution where act_id_ is not null")
                .query(String.class)
                .list();
    }

    private static List<String> waitsOf(Path diagrams) throws IOException {
        var waits = new ArrayList<String>();
        for (String process : List.of("errand", "ride", "grab", "print", "refund", "payout")) {
            Pattern.compile("(?:receiveTask|userTask|callActivity) id=\"(\\w+)")
                    .matcher(Files.readString(diagrams.resolve(process + ".bpmn")))
                    .results()
                    .forEach(wait -> waits.add(wait.group(1)));
        }
        return waits;
    }

    /** Brings the deadline forward to now, and waits for its timer. */
    private void expire(String number) {
        List<String> timers = sql.sql(
                        "select job.id_ from act_ru_job job join act_ru_execution instance on instance.id_ = process_instance_id_ where business_key_ = ?")
                .param(number)
                .query(String.class)
                .list();
        Map.of("orders", "order_no", "withdrawal", "withdrawal_no", "print_task", "id")
                .forEach((table, key) -> sql.sql("update %s set deadline_at = now() where %s = ?".formatted(table, key))
                        .param(number)
                        .update());
        sql.sql("update act_ru_job set duedate_ = now() at time zone 'UTC' where id_ in (:ids)")
                .param("ids", timers)
                .update();
        await().atMost(Duration.ofSeconds(40))
                .until(() -> sql.sql("select from act_ru_job where id_ in (:ids)")
                        .param("ids", timers)
                        .query()
                        .listOfRows()
                        .isEmpty());
    }

    private void decide(String subject, String outcome) {
        JsonNode task = operator.admin().all("/desk/tasks").stream()
                .filter(open -> open.path("subject").asText().equals(subject))
                .findAny()
                .orElseThrow();
        operator.admin()
                .post(
                        "/desk/tasks/" + task.path("taskId").asText() + "/decisions",
                        json("outcome", outcome, "reason", "已核实"))
                .ok();
    }

    private Client rider() {
        return operator.as("COURIER", "rider");
    }

    private Client customer() {
        return operator.as("CUSTOMER", "student");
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
            operator.cashier()
                    .paid(no, "TX-" + no, operator.admin().get("/errands/" + no).number("amountFen"))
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
        operator.admin()
                .put("/webhooks/backend", json("url", Loopback.url(receiver)))
                .ok();
        operator.openCampus(CAMPUS, "东校区");
        operator.hireRider("rider", CAMPUS);
        operator.admin().put("/couriers/rider", json("capacity", 100)).ok();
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
        expire(left.get("lapses"));
        send(
                customer(),
                "cancelled",
                "name",
                "RESCHEDULE",
                "appointmentAt",
                Instant.now().plusSeconds(3600).toString());
        assertThat(send(customer(), "cancelled", "name", "CANCEL")).isEqualTo("CANCELLED");
        assertThat(send(rider(), "released", "name", "RELEASE")).isEqualTo("PAID");
        expire(left.get("released"));
        send(rider(), "late", "name", "SORT", "buildingId", "12");
        IntStream.range(0, 3).forEach(attempt -> send(rider(), "late", "name", "UNREACHABLE"));
        expire(left.get("late"));
        decide(left.get("late"), "FAIL");
        expire(left.get("disputed"));
        decide(left.get("disputed"), "RESUME");
        Stream.of("good 0", "good 1", "good 2", "good 3", "good 4").forEach(name -> advance(left.get(name), 5));
        assertThat(send(rider(), "disputed", "name", "SETTLE")).isEqualTo("COMPLETED");
    }

    /** Each ride has two drivers of its own, far from all others. */
    private String ride(String name, int steps) {
        var spot = new Location(100 + spots.size(), 30);
        spots.put(name, spot);
        spot.report(operator.hireDriver(name)).ok();
        spot.north(500).report(operator.hireDriver(name + "-2")).ok();
        left.put(name, customer().post("/rides", spot.ride()).ok().text("orderNo"));
        drive(name, steps);
        return left.get(name);
    }

    private void drive(String name, int steps) {
        Client driver = operator.as("COURIER", name);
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
                () -> operator.cashier().paid(no, "TX-" + no, Operator.FARE).ok());
        path.subList(0, steps).forEach(Runnable::run);
    }

    private void leaveRides() {
        operator.setTariff();
        IntStream.range(0, 4).forEach(steps -> ride("step-" + steps, steps));
        expire(ride("nearby", 0));
        expire(ride("overdue", 2));
        expire(ride("unpaid", 3));
        expire(ride("written-off", 3));
        decide(left.get("written-off"), "WRITE_OFF");
    }

    private void finishRides() {
        decide(left.get("overdue"), "RESUME");
        decide(left.get("unpaid"), "REMIND");
        assertThat(operator.admin()
                        .get("/rides/" + left.get("unpaid"))
                        .body()
                        .path("fare")
                        .toString())
                .isEqualTo("[{\"kind\":\"BASE\",\"amountFen\":3900},{\"kind\":\"DISTANCE\",\"amountFen\":1200}]");
        assertThat(operator.as("COURIER", "step-1")
                        .get("/rides/" + left.get("step-1"))
                        .body()
                        .path("allowedMessages")
                        .toString())
                .isEqualTo("[\"RELEASE\",\"START\"]");
        for (String name : spots.keySet()) {
            drive(name, 4);
            assertThat(operator.as("COURIER", name).get("/wallet").number("availableFen"))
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
        expire(left.get("silent"));
        for (String name : List.of("refund asked", "refund failed")) {
            left.put(
                    name,
                    operator.admin()
                            .post(
                                    "/orders/" + left.get("rich") + "/refunds",
                                    json("amountFen", 10, "reason", "破损", "liable", "PLATFORM"))
                            .ok()
                            .text("refundNo"));
        }
        operator.cashier()
                .report("refund.failed", json("refundNo", left.get("refund failed")))
                .ok();
        operator.cashier().paid("NO-SUCH-ORDER", "TX-stray", 7);
    }

    private void finishMoney() {
        decide(left.get("review"), "APPROVE");
        decide(left.get("silent"), "RETRY");
        Stream.of("review", "asked", "silent")
                .forEach(name -> operator.cashier()
                        .report("payout.succeeded", json("withdrawalNo", left.get(name)))
                        .ok());
        decide(left.get("refund failed"), "RETRY");
        decide(
                sql.sql("select review_no from payment where transaction_id = 'TX-stray'")
                        .query(String.class)
                        .single(),
                "REFUND");
        sql.sql("select refund_no from refund")
                .query(String.class)
                .list()
                .forEach(no -> operator.cashier()
                        .report("refund.succeeded", json("refundNo", no))
                        .ok());
        assertThat(rider().get("/wallet").number("availableFen")).isEqualTo(200_000 + 7 * Operator.EARNING - 100_301);
    }

    private Shop shop() {
        return Shop.open(operator, "noodles");
    }

    private void leaveTickets() {
        cloudPrinter.printed = null;
        Shop shop = shop().install("app", json("driver", "PULL")).install("cloud", cloudPrinter.settings());
        Stream.of("sent", "unknown", "waiting")
                .forEach(name -> left.put(name, shop.register(name, "app").ok().text("taskId")));
        shop.pull("app").ok();
        shop.report(left.get("unknown"), "UNKNOWN").ok();
        left.put("queued", shop.register("queued", "cloud").ok().text("taskId"));
        await().until(() -> sql.sql("select count(vendor_id) from print_task")
                        .query(Integer.class)
                        .single()
                == 1);
        expire(left.get("queued"));
    }

    private void finishTickets() {
        Shop shop = shop();
        assertThat(shop.pull("app").text("taskId")).isEqualTo(left.get("waiting"));
        Stream.of("sent", "waiting")
                .forEach(name -> shop.report(left.get(name), "CONFIRM").ok());
        decide(left.get("unknown"), "PRINTED");
        StandInFeie.callBack(
                shop.client().baton(),
                StandInFeie.CLOUD.signedCallback(cloudPrinter.jobs.get(0).id()));
        assertThat(TestOrder.texts(shop.client().all("/print-tasks"), "status"))
                .hasSize(4)
                .containsOnly("CONFIRMED");
        assertThat(cloudPrinter.jobs).hasSize(1);
    }
}
