package dev.baton.sample.drill;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Polling;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Checks that each ticket creates one print task and that each task prints one sheet. */
final class PrintDrill {

    static final String MERCHANT = "noodles";

    private final DrillScene scene;
    private final DrillReport report;
    private final Shop shop;

    /** Makes this run's idempotency keys and order numbers differ from those of earlier runs. */
    private final String run = Long.toString(Instant.now().toEpochMilli(), 36).toUpperCase(Locale.ROOT);

    PrintDrill(DrillScene scene) {
        this.scene = scene;
        this.report = scene.report;
        this.shop = Shop.open(scene.operator, MERCHANT).install("app", json("driver", "PULL", "enabled", true));
    }

    void run() {
        oneTask();
        shop.install("app", json("enabled", false));
        try (var printer = new StandInPrinter()) {
            shop.install("kitchen", printer.settings().put("enabled", true));
            oneSheet(printer);
        } finally {
            shop.install("kitchen", json("enabled", false));
        }
    }

    private void oneTask() {
        report.heading("同一张小票只有一个任务", "One task for each ticket");
        Shop r1 = shop.withKey("r1-" + run);
        Shop other = Shop.open(scene.operator, "dumplings").install("app", json("driver", "PULL"));
        String order = "POS-" + run;
        String task = r1.register(order, "app").ok().text("taskId");
        report.fact(
                "r1 again, then r2",
                Stream.of(r1, shop)
                        .map(key -> key.register(order, "app").text("taskId"))
                        .toList(),
                List.of(task, task));
        report.fact("r1 with another order", r1.register(order + "X", "app").outcome(), "REQUEST_CONFLICT");
        report.fact("r1 with another printer", r1.register(order, "bar").outcome(), "REQUEST_CONFLICT");
        Reply theirs = other.withKey("r1-" + run).register(order, "app");
        report.fact("another merchant, the same key, order and printer", theirs.outcome(), "applied");
        report.fact(
                "they read and confirm ours",
                List.of(
                        other.task(task).outcome(),
                        other.report(task, "CONFIRM").outcome()),
                List.of("NOT_FOUND", "NOT_FOUND"));
        other.report(theirs.text("taskId"), "CONFIRM").ok();
        report.fact(
                "purpose REPRINT",
                shop.client()
                        .post("/print-tasks", Shop.registration(order, "app").put("purpose", "REPRINT"))
                        .outcome(),
                "PURPOSE_NOT_ALLOWED");
        report.fact(
                "UNKNOWN, CONFIRM, a late UNKNOWN",
                Stream.of("UNKNOWN", "CONFIRM", "UNKNOWN")
                        .map(name -> shop.report(task, name).outcome() + " "
                                + shop.task(task).text("status"))
                        .toList(),
                List.of("applied UNKNOWN", "applied CONFIRMED", "OUT_OF_ORDER CONFIRMED"));
        report.fact("a task that does not exist", shop.report("P0", "CONFIRM").outcome(), "NOT_FOUND");

        Concurrently.run(Collections.<Supplier<Reply>>nCopies(
                50, () -> shop.register(order + "-50", "app").ok()));
        report.fact(
                "tasks after 50 registrations at once",
                shop.tasksOf(order + "-50").size(),
                1);
        decisionAgainstProof(shop.pull("app").ok().text("taskId"), order + "-50");
    }

    private void decisionAgainstProof(String task, String order) {
        shop.report(task, "UNKNOWN").ok();
        String decisions = "/desk/tasks/" + shop.waitingForAPerson(task).get(0) + "/decisions";
        List<Reply> replies = Concurrently.run(List.<Supplier<Reply>>of(
                () -> shop.report(task, "CONFIRM"),
                () -> scene.dispatcher.post(decisions, json("outcome", "NOT_PRINTED", "reason", "商家说没看到"))));
        report.fact(
                "a decision races the confirmation; applied",
                replies.stream().filter(reply -> reply.status() == 200).count(),
                1L);
        report.fact(
                "status", shop.task(task).text("status"), replies.get(0).status() == 200 ? "CONFIRMED" : "NOT_PRINTED");
        report.fact("tasks", shop.tasksOf(order).size(), 1);
    }

    private void oneSheet(StandInPrinter printer) {
        report.heading("同一个任务只出一张纸", "One sheet for each task, on a stand-in ESC/POS printer");
        String takeaway = paidTakeaway();
        report.fact(
                "a takeaway order, paid twice",
                settled(takeaway, "CONFIRMED", printer),
                "CONFIRMED, 1 sheet(s), 0 for a person");

        printer.be(StandInPrinter.Behaviour.LOSES_THE_REPLY);
        String early = "POS-" + run + "-E";
        printer.beforeProof(
                () -> shop.report(shop.tasksOf(early).get(0).path("taskId").asText(), "CONFIRM"));
        shop.register(early, "kitchen").ok();
        report.fact(
                "confirmed before the sender has recorded anything",
                settled(early, "CONFIRMED", printer),
                "CONFIRMED, 1 sheet(s), 0 for a person");

        printer.beforeProof(() -> {});
        report.fact(
                "paper comes out, the reply is lost (left open)",
                settled(paidTakeaway(), "UNKNOWN", printer),
                "UNKNOWN, 1 sheet(s), 1 for a person");
        report.show(printer.sheets().get(0));
    }

    private String paidTakeaway() {
        String no = scene.nextOrderNo();
        ObjectNode order = DrillScene.takeaway(scene.errand(no));
        long amount = scene.operator.admin().post("/errands", order).ok().number("amountFen");
        scene.pay(no, amount).ok();
        scene.pay(no, amount).ok();
        return no;
    }

    private String settled(String orderNo, String status, StandInPrinter printer) {
        String taskId = shop.tasksOf(orderNo).get(0).path("taskId").asText();
        return "%s, %d sheet(s), %d for a person"
                .formatted(
                        Polling.until(status, () -> shop.task(taskId).text("status")),
                        printer.sheets().stream()
                                .filter(sheet -> sheet.contains("[QR " + orderNo + "]"))
                                .count(),
                        shop.waitingForAPerson(taskId).size());
    }
}
