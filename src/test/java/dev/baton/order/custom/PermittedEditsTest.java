package dev.baton.order.custom;

import static dev.baton.sample.client.Client.json;
import static dev.baton.support.Drawing.approval;
import static dev.baton.support.Drawing.flow;
import static dev.baton.support.Drawing.message;
import static dev.baton.support.Drawing.notice;
import static dev.baton.support.Drawing.onlyIf;
import static dev.baton.support.Drawing.pause;
import static dev.baton.support.Drawing.task;
import static dev.baton.support.Drawing.within;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.Drawing;
import dev.baton.support.Tables;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import dev.baton.support.TestRide;
import dev.baton.support.TestWorker;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.statistics.Statistics;
import org.camunda.bpm.engine.RuntimeService;

/** Random steps of an operator's in each diagram, and orders through them with repeats and cancellations. */
class PermittedEditsTest {

    private static final List<String> ENDED = List.of("COMPLETED", "CANCELLED");
    private static final List<String> CANCELLABLE = List.of("CREATED", "PAID", "ACCEPTED", "DISPATCHING", "AWAIT_CAR");

    private final TestBaton baton = TestBaton.shared();
    private Town town;
    private Random random;
    private TestWorker worker;

    @AfterTry
    void backToThePresent() {
        TestBaton.CLOCK.reset();
    }

    private <T> T anyOf(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private Drawing edited(String process, long seed) {
        town = new Town(baton);
        random = new Random(seed);
        worker = new TestWorker(baton, Town.unique("topic"));
        Drawing drawing = Drawing.of(process).with(Tables.choice("always", "FIRST", "hour", "|'YES'"));
        drawing.openFlows().forEach((flow, status) -> {
            if (random.nextInt(process.equals("print") ? 1 : 4) == 0) {
                String awaited = message("STEP_" + random.nextInt(1_000_000), "DISPATCHER");
                String step = anyOf(List.of(
                        CANCELLABLE.contains(status) ? approval() : task("DONE"),
                        task("DONE").replace("name='Check", "camunda:asyncBefore='true' name='Check"),
                        Drawing.external(
                                worker.topic, CANCELLABLE.contains(status) ? approval() : task("DONE,APPROVE")),
                        within("PT2H", Drawing.external(worker.topic, task("DONE,APPROVE"))),
                        Drawing.byTable("always", task("DONE")),
                        awaited,
                        within("PT2H", awaited),
                        pause("PT1M"),
                        notice(process.equals("print") ? "MERCHANT" : "CUSTOMER,COURIER")));
                drawing.on(
                        flow,
                        random.nextInt(4) == 0
                                ? onlyIf(anyOf(List.of("${facts.hour >= 0}", "${facts.hour > 23}")), step)
                                : step);
            }
        });
        return drawing;
    }

    @Property(seed = "20260015", tries = 14, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void anErrandEndsWithItsMoneyInOrder(@ForAll long seed) {
        TestErrand order = edited("errand", seed).using(baton, () -> town.placed());

        drive(
                order,
                town.rider,
                Map.of(
                        "CREATED",
                        order::pay,
                        "PAID",
                        () -> order.send(town.rider, "ACCEPT"),
                        "ACCEPTED",
                        () -> order.pickUp(town.rider),
                        "PICKED",
                        () -> order.deliver(town.rider),
                        "DELIVERED",
                        () -> order.send(town.rider, "SETTLE")));

        assertThat(order.refunds())
                .hasSize(order.status().equals("CANCELLED") && order.events().contains("PAY") ? 1 : 0);
    }

    @Property(seed = "20260015", tries = 14, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void aRideEndsWithItsMoneyInOrder(@ForAll long seed) {
        Drawing drawing = edited("ride", seed);
        Town.Person driver = town.hireDriver(100);
        TestRide ride = drawing.using(baton, town::hailed);

        drive(
                ride,
                driver,
                Map.of(
                        "DISPATCHING",
                        () -> ride.send(town.dispatcher, "REASSIGN", "courierId", driver.id(), "reason", "指派"),
                        "AWAIT_CAR",
                        () -> ride.send(driver, "START"),
                        "IN_SERVICE",
                        () -> ride.finish(driver),
                        "AWAIT_PAYMENT",
                        ride::pay));
    }

    private void drive(TestOrder order, Town.Person courier, Map<String, Supplier<Reply>> onward) {
        for (String status = order.status(); !ENDED.contains(status); status = order.status()) {
            Reply file = order.file();
            if (file.text("waitsAt").isEmpty()) {
                onward.get(status).get().ok();
                continue;
            }
            assertThat(order.isInPoolOf(courier)).isFalse();
            if (!List.of("CREATED", "AWAIT_PAYMENT").contains(status)) {
                assertThat(onward.get(status).get().outcome()).as(status).isEqualTo("OUT_OF_ORDER");
            }
            if (random.nextInt(4) == 0) {
                assertAuditIsContent(order.no);
            }
            if (CANCELLABLE.contains(status) && random.nextInt(12) == 0) {
                order.send(town.dispatcher, "CANCEL", "reason", "顾客来电").ok();
            } else if (!file.text("ownMessage").isEmpty()) {
                assertThat(Stream.generate(() -> order.send(town.dispatcher, file.text("ownMessage"))
                                        .outcome())
                                .limit(2))
                        .containsExactly("applied", "duplicate");
            } else if (!order.tasks().isEmpty()) {
                order.decide(order.tasks()
                                .get(0)
                                .path("outcomes")
                                .path(random.nextInt(12) == 0 ? 1 : 0)
                                .asText("DONE"))
                        .ok();
            } else if (!isAnsweredByTheWorker()) {
                order.after(Duration.ofSeconds(61));
            }
        }
        assertThat(order.entriesOf(courier)).hasSize(order.status().equals("COMPLETED") ? 1 : 0);
        assertThat(order.tasks()).isEmpty();
        assertAuditIsContent(order.no);
        Statistics.collect(order.status());
        Statistics.coverage(ends -> ENDED.forEach(end -> ends.check(end).count(count -> count > 0)));
    }

    @Property(seed = "20260015", tries = 6, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void aTicketIsHandedOverOnce(@ForAll long seed) {
        Drawing drawing = edited("print", seed);
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        TestPrint ticket = drawing.using(baton, () -> TestPrint.registered(baton, shop, "p"));

        passOwnSteps(
                ticket, () -> assertThat(shop.pull("p").ok().body().toString()).doesNotContain(ticket.id()));
        assertThat(shop.pull("p").ok().body().toString()).contains(ticket.id());
        ticket.report("UNKNOWN").ok();
        passOwnSteps(ticket, () -> assertThat(ticket.state()).startsWith("UNKNOWN"));
        ticket.decide("PRINTED").ok();

        assertThat(ticket.events()).containsOnlyOnce("SENT", "CONFIRMED");
        assertThat(baton.instancesOf(ticket.id())).isEmpty();
        assertAuditIsContent(ticket.id());
    }

    private void passOwnSteps(TestPrint ticket, Runnable meanwhile) {
        RuntimeService runtime = baton.engine.getRuntimeService();
        String instance = baton.instancesOf(ticket.id()).get(0).getId();
        while (runtime.getActiveActivityIds(instance).get(0).startsWith("Own")) {
            meanwhile.run();
            assertAuditIsContent(ticket.id());
            Optional<String> awaited =
                    runtime.createEventSubscriptionQuery().processInstanceId(instance).list().stream()
                            .map(each -> each.getEventName())
                            .filter(name -> name.startsWith("STEP_"))
                            .findAny();
            if (awaited.isPresent()) {
                assertThat(Stream.generate(() -> town.dispatcher
                                        .client()
                                        .post("/print-tasks/" + ticket.id() + "/messages", json("name", awaited.get()))
                                        .outcome())
                                .limit(2))
                        .containsExactly("applied", "duplicate");
            } else if (ticket.userTasks().isEmpty()) {
                if (!isAnsweredByTheWorker()) {
                    ticket.after(Duration.ofSeconds(61));
                }
            } else {
                ticket.decide("DONE").ok();
            }
        }
    }

    /** It is so idle that many of its tasks end at a person. */
    private boolean isAnsweredByTheWorker() {
        return random.nextInt(8) == 0
                && worker.fetch("w", 0)
                        .body()
                        .valueStream()
                        .anyMatch(task -> worker.complete(task.path("id").asText(), "w", "APPROVE")
                                        .ok()
                                        .status()
                                == 204);
    }

    private void assertAuditIsContent(String number) {
        assertThat(town.admin.get("/audit").ok().list("findings"))
                .noneMatch(finding -> finding.toString().contains(number));
    }
}
