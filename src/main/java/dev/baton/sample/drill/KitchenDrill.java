package dev.baton.sample.drill;

import static dev.baton.sample.drill.Client.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** A student's takeaway order in a kitchen that accepts, rejects, and owns a cheap printer. */
final class KitchenDrill {
    private static final long MEAL = 2750;

    private final DrillScene scene;
    private final DrillReport report;
    private final Shop shop;

    KitchenDrill(DrillScene scene) {
        this.scene = scene;
        this.report = scene.report;
        this.shop = Shop.open(scene.operator, "canteen")
                .change("name", "一食堂小炒", "acceptWithinSeconds", 300, "commissionBps", 1000, "open", true);
    }

    void run() {
        try (var printer = new StandInPrinter()) {
            shop.install(
                    "kitchen",
                    printer.settings()
                            .put("enabled", true)
                            .put("cancelSlips", true)
                            .put("proof", "PROCESS_ID"));
            aCheapPrinter(printer);
            aStudentOrders();
            soldOut(printer);
            closedForTheNight();
        } finally {
            shop.install("kitchen", json("enabled", false));
        }
    }

    private void aCheapPrinter(StandInPrinter printer) {
        report.heading("测试页测出打印机能给的出票确认", "A test ticket finds the proof that a cheap printer can give");
        printer.be(StandInPrinter.Behaviour.KNOWS_NO_PROCESS_ID);
        String test = shop.test("kitchen").ok().text("taskId");
        report.fact("proof", Polling.until("PAPER_SENSOR", () -> shop.task(test).text("proof")), "PAPER_SENSOR");
        shop.install("kitchen", json("proof", "PAPER_SENSOR"));
    }

    private void aStudentOrders() {
        report.scenario(
                "商家的后台定价，学生付款，商家接单", "The shop's back end fixes the prices, the student pays, and the shop accepts");
        report.fact(
                "the student sets the prices",
                scene.customer.post("/errands", meal()).outcome(),
                "FORBIDDEN");
        TrackedOrder order = scene.paid(scene.placedBy(shop.client(), meal()));
        order.check("9003 ACCEPT before the shop has", order.send(scene.rider, "ACCEPT"), "OUT_OF_ORDER");
        report.fact("tickets so far", shop.tasksOf(order.no()).size(), 0);
        accept(order);
        scene.accepted(order);
        order.check("READY", order.send(shop.client(), "READY"), "applied", was -> was.then("ACCEPTED"));
        order.check("the student cancels the cooked meal", order.send(scene.customer, "CANCEL"), "ALREADY_STARTED");
        order.check(
                "ASK_TO_CANCEL", order.send(scene.customer, "ASK_TO_CANCEL"), "applied", was -> was.then("ACCEPTED"));
        order.check(
                "the shop: KEEP_GOING",
                order.send(shop.client(), "KEEP_GOING"),
                "applied",
                was -> was.then("ACCEPTED"));
        scene.picked(order);
        order.check(
                "9003 DELIVER",
                order.send(scene.rider, "DELIVER", "buildingId", "12"),
                "applied",
                was -> was.then("DELIVERED").noticed());
        order.check(
                "CONFIRM_RECEIPT",
                order.send(scene.customer, "CONFIRM_RECEIPT"),
                "applied",
                was -> was.then("COMPLETED").earning(Operator.EARNING));
        report.fact("shares", order.shares(), "customer 0, courier 240, merchant 2475, platform 335");
    }

    private void soldOut(StandInPrinter printer) {
        report.scenario("出票后才发现卖完了", "Sold out, after the ticket is on the rail");
        TrackedOrder order = scene.paid(scene.placedBy(shop.client(), meal()));
        accept(order);
        order.check(
                "the shop cancels",
                order.send(shop.client(), "CANCEL", "reason", "牛肉卖完了"),
                "applied",
                was -> was.then("CANCELLED").refunding(Operator.FEE + MEAL));
        report.fact(
                "the student reads",
                scene.customer.get("/errands/" + order.no()).text("endReason"),
                "牛肉卖完了");
        List<String> printed = List.of("CANCELLATION CONFIRMED", "ORIGINAL CONFIRMED");
        report.fact("tickets", Polling.until(printed, () -> shop.ticketsOf(order.no())), printed);
        report.show(printer.sheets().get(printer.sheets().size() - 1));
    }

    private void closedForTheNight() {
        report.heading("打烊", "Closed for the night");
        shop.client().put("/merchants/me/presence", json("open", false)).ok();
        report.fact("a new order", shop.client().post("/errands", meal()).outcome(), "MERCHANT_CLOSED");
        shop.client().put("/merchants/me/presence", json("open", true)).ok();
    }

    private void accept(TrackedOrder order) {
        order.check(
                "MERCHANT_ACCEPT", order.send(shop.client(), "MERCHANT_ACCEPT"), "applied", was -> was.then("PAID"));
        List<String> printed = List.of("ORIGINAL CONFIRMED");
        report.fact("tickets", Polling.until(printed, () -> shop.ticketsOf(order.no())), printed);
    }

    private ObjectNode meal() {
        return DrillScene.takeaway(Operator.errand(DrillScene.CAMPUS))
                .put("merchantId", shop.id())
                .put("customerId", DrillScene.CUSTOMER);
    }
}
