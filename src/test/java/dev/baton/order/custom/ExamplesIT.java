package dev.baton.order.custom;

import static dev.baton.sample.client.Client.json;
import static dev.baton.support.Drawing.message;
import static dev.baton.support.Drawing.within;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Refusal;
import dev.baton.support.BatonTest;
import dev.baton.support.Drawing;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestWorker;
import dev.baton.support.Tools;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.camunda.bpm.engine.RuntimeService;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The worked examples of bpmn/README.md in one folder, with two more processes that follow the same event. */
class ExamplesIT extends BatonTest {

    private static Path folder;
    private static TestBaton own;

    @BeforeAll
    static void start() throws IOException {
        folder = Drawing.examples("surcharges", "risk-check", "follow-up-call");
        Drawing.ownProcess("Weigh_Later", "errand.delivered", within("PT1H", message("WEIGH", "COURIER")))
                .savedIn(folder);
        Drawing.ownProcess("invoice", "errand.delivered", Drawing.external("invoice", Drawing.task("DONE")))
                .savedIn(folder);
        own = new TestBaton("baton.diagrams=" + folder);
    }

    @AfterAll
    static void stop() {
        own.stop();
    }

    @Override
    protected TestBaton server() {
        return own;
    }

    /** At noon, since the example charges more at night. */
    private ObjectNode errand() {
        return town.errand()
                .put(
                        "appointmentAt",
                        TestBaton.CLOCK
                                .instant()
                                .atZone(ZoneId.of("Asia/Shanghai"))
                                .plusDays(1)
                                .withHour(12)
                                .toInstant()
                                .toString());
    }

    private List<JsonNode> followUps(TestOrder order, int count) {
        return await().until(
                        () -> dispatcher
                                .get("/orders/" + order.no + "/follow-ups")
                                .list("items"),
                        all -> all.size() == count);
    }

    @Test
    void rainCostsMoreAndWhatTheDeskPublishesOutlastsAStartAndReachesEveryNode() {
        dispatcher
                .client()
                .put("/campuses/" + town.campus, json("condition", "RAIN"))
                .ok();
        assertThat(customer.client().post("/quotes", errand()).text("surcharges/0/label"))
                .isEqualTo("雨雪天加价");
        String example = admin.get("/surcharge-table").text("xml");
        admin.put("/surcharge-table", json("xml", example.replace(">200<", ">250<")))
                .ok();

        var second = new TestBaton(Stream.concat(own.database(), Stream.of("baton.diagrams=" + folder))
                .toArray(String[]::new));
        try {
            assertThat(second.operator.admin().post("/quotes", errand()).number("feeFen"))
                    .isEqualTo(550);
            admin.put("/surcharge-table", json("xml", example)).ok();
            assertThat(second.operator.admin().post("/quotes", errand()).number("feeFen"))
                    .isEqualTo(500);
            assertThat(admin.get("/surcharge-table/versions").list("items"))
                    .extracting(version -> version.path("publishedBy").isNull())
                    .containsExactly(false, false, true);
        } finally {
            second.stop();
        }
    }

    @Test
    void theExampleWorkerOnCamundasJavaScriptClientChecksRiskyPurchases() throws IOException {
        Path modules = Path.of("bpmn", "tools", "node_modules").toAbsolutePath();
        Tools.requireThat(
                Files.isDirectory(modules), "the diagram tools are not installed: npm ci --prefix bpmn/tools");
        Path project = Drawing.examples("risk-check");
        Files.createSymbolicLink(project.resolve("node_modules"), modules);
        var command = new ProcessBuilder(Tools.require("node").toString(), "worker.mjs")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", "worker.log").toFile());
        command.environment()
                .putAll(Map.of("BATON", own.address.toString(), "BATON_KEY", new TestWorker(own, "risk-check").secret));
        List<TestErrand> orders = Stream.of(2_000, 20_000, 60_000)
                .map(fen -> town.placed(errand().put("type", "BUY").put("goodsFen", fen))
                        .reach("PAID"))
                .toList();
        assertThat(orders.stream().map(order -> order.isInPoolOf(rider))).containsExactly(true, false, false);

        Process worker = command.start();
        try {
            await().until(() ->
                    orders.get(1).isInPoolOf(rider) && orders.get(2).status().equals("CANCELLED"));
        } finally {
            worker.destroy();
        }
        assertAuditIsContent(orders);
    }

    @Test
    void aOneStarRatingBringsOneCallWhichLeavesTheOrderAsItWas() {
        TestErrand order = town.errandAt("COMPLETED");
        customer.client()
                .post("/orders/" + order.no + "/ratings", json("stars", 1))
                .ok();
        assertThat(TestOrder.texts(followUps(order, 3), "waitsAt")).contains("回访顾客");
        List<String> events = order.events();

        // As after a crash, each start is delivered again.
        own.sql
                .sql(
                        "update outbox set state = 'PENDING', due_at = '2000-01-01' where subject = ? and type = 'follow_up.start'")
                .param(order.no)
                .update();
        own.chase(
                order.no,
                () -> own.sql
                                .sql("select count(*) from outbox where subject = ? and state = 'PENDING'")
                                .param(order.no)
                                .query(Long.class)
                                .single()
                        == 0);
        assertThat(town.campusDispatcher("a long password 1")
                        .get("/desk/overview")
                        .body()
                        .toString())
                .contains("回访顾客");
        assertThat(new Town(own)
                        .campusDispatcher("a long password 1")
                        .get("/desk/overview")
                        .body()
                        .toString())
                .doesNotContain(order.no);
        order.decide("NO_ANSWER").ok();

        assertThat(order.noticesTo(customer)).containsOnlyOnce("custom");
        assertThat(order.events()).isEqualTo(events);
        assertThat(order.file().list("timeline").toString()).contains("NO_ANSWER", "已电话核实");
        assertThat(followUps(order, 3).get(2).path("endedAt").isNull()).isFalse();
        assertThat(TestOrder.texts(dispatcher.get("/review").list("items"), "name"))
                .contains("差评回访");
        assertThat(dispatcher.get("/review/follow-up-call").list("elements"))
                .extracting(
                        step -> step.path("elementId").asText() + " " + step.path("count") + " " + step.path("waiting"))
                .containsExactly("End_Written 1 0", "Task_Ring 1 0");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aFollowUpTakesMessagesAndWorkersAndHoldsNothingUp() {
        TestErrand order = town.errandAt("DELIVERED");
        followUps(order, 2);
        assertThat(order.reach("COMPLETED").status()).isEqualTo("COMPLETED");
        String messages = "/orders/" + order.no + "/follow-ups/messages";

        assertRefused(customer.client().post(messages, json("name", "WEIGH")), 409, "OUT_OF_ORDER");
        assertThat(outcomes(atOnce(3, () -> rider.withKey("w").client().post(messages, json("name", "weigh")))))
                .containsExactlyInAnyOrder("applied", "duplicate", "duplicate");
        var worker = new TestWorker(own, "invoice");
        for (JsonNode task : worker.fetch("w", 0).body()) {
            worker.call(task.path("id").asText() + "/complete", "workerId", "w").ok();
        }

        assertThat(followUps(order, 2)).noneMatch(each -> each.path("endedAt").isNull());
        assertThat(dispatcher.get("/review/weigh_later").number("instances")).isPositive();
    }

    @Test
    void anAdminEndsOneByDeletingItAndCannotStartOne() {
        TestErrand order = town.errandAt("DELIVERED");
        String number = followUps(order, 2).get(0).path("followUpNo").asText();
        RuntimeService runtime = own.engine.getRuntimeService();

        runtime.deleteProcessInstance(
                runtime.createProcessInstanceQuery()
                        .processInstanceBusinessKey(number)
                        .singleResult()
                        .getId(),
                "not needed");

        assertThat(followUps(order, 2).get(0).path("endedAt").isNull()).isFalse();
        assertThatThrownBy(() -> runtime.startProcessInstanceByKey("invoice", order.no))
                .isInstanceOf(Refusal.class);
        assertAuditIsContent(List.of(order));
    }

    /** CVE-2026-77224. Only the tests use it. */
    @Test
    void camundasJavaClientIsNotShipped() throws IOException {
        try (var jar = new JarFile("target/baton.jar")) {
            assertThat(jar.stream().map(JarEntry::getName))
                    .anyMatch(name -> name.contains("camunda-engine"))
                    .noneMatch(name -> name.contains("external-task-client"));
        }
    }
}
