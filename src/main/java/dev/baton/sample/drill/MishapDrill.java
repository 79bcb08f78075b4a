package dev.baton.sample.drill;

import static dev.baton.sample.drill.Client.json;
import static dev.baton.sample.drill.Operator.EARNING;
import static dev.baton.sample.drill.Operator.FEE;

import java.time.Instant;
import java.util.List;

/** Gives the campus Baton's default rules, and takes errands that go wrong to a fair end. */
final class MishapDrill {
    private static final long MEAL = 2750;

    private final DrillScene scene;
    private final DrillReport report;

    MishapDrill(DrillScene scene) {
        this.scene = scene;
        this.report = scene.report;
    }

    void run() {
        scene.operator.useDefaults(DrillScene.CAMPUS);
        theHastyRider();
        theScanInTheBasement();
        theLostMeal();
        theWalletIsCorrected();
        aTipAndDearerGoods();
        theLateCancellation();
        nobodyTakesIt();
        theBlockedCustomer();
    }

    private void theHastyRider() {
        report.scenario("骑手想马上拿钱走人，顾客投诉", "A rider wants the money at once, and the customer complains");
        TrackedOrder order = scene.picked(scene.accepted(scene.paid(scene.placed())));
        order.check(
                "9003 DELIVER without proof", order.send(scene.rider, "DELIVER", "buildingId", "12"), "PROOF_MISSING");
        deliver(order);
        order.check("9003 SETTLE", order.send(scene.rider, "SETTLE"), "FORBIDDEN");
        confirm(order);
        Reply wallet = scene.rider.get("/wallet");
        report.fact(
                "9003 withdraws the new earning too",
                scene.rider
                        .post("/withdrawals", json("amountFen", Math.max(0, wallet.number("availableFen")) + EARNING))
                        .outcome(),
                "INSUFFICIENT_BALANCE");
        order.check(
                "the customer complains",
                scene.customer.post("/orders/" + order.no() + "/complaints", json("kind", "DAMAGED")),
                "applied",
                was -> was.then("COMPLETED"));
        order.check(
                "UPHOLD, the rider liable",
                order.decide("UPHOLD", "liable", "COURIER"),
                "applied",
                was -> was.then("COMPLETED").refunding(FEE));
        report.fact("shares", order.shares(), "customer 300, courier 0, merchant 0, platform 0");
    }

    private void theScanInTheBasement() {
        report.scenario(
                "地下室里按时扫了码，上传晚了（本单时限 2 秒）", "Scanned in time in a basement, uploaded late (2 seconds for this order)");
        TrackedOrder order = scene.paid(scene.placedWithPickUpDeadline(2));
        order.send(scene.rider, "ACCEPT").ok();
        Instant scannedAt = Instant.now().minusSeconds(1);
        order.await("the deadline passes", was -> was.then("ACCEPTED").then("PAID"));
        Reply upload = scene.rider.post(
                "/scans",
                json(
                        "items",
                        List.of(json(
                                "key",
                                "scan-" + order.no(),
                                "orderNo",
                                order.no(),
                                "name",
                                "PICKUP",
                                "pickupCode",
                                "A-17",
                                "parcelCount",
                                1,
                                "occurredAt",
                                scannedAt.toString()))));
        order.check(
                "9003 uploads the queue",
                upload,
                "applied",
                was -> was.then("ACCEPTED").then("PICKED"));
        deliver(order);
        confirm(order);
    }

    private void theLostMeal() {
        report.scenario("外卖丢了，之后才改派", "A meal is lost, and the order is reassigned afterwards");
        TrackedOrder order = scene.picked(scene.accepted(scene.paid(scene.placed(DrillScene::takeaway))));
        order.check(
                "9003 REPORT_PROBLEM",
                order.send(scene.rider, "REPORT_PROBLEM", "kind", "LOST"),
                "applied",
                was -> was.then("PICKED"));
        order.check(
                "REASSIGN to 9004",
                order.send(scene.dispatcher, "REASSIGN", "courierId", "9004", "reason", "请帮忙找"),
                "applied",
                was -> was.then("PICKED"));
        order.check(
                "FAIL with 1,000 yuan for the rider", order.decide("FAIL", "courierFen", 100_000), "ABOVE_YOUR_LIMIT");
        long before = scene.otherRider.get("/wallet").number("availableFen");
        order.check(
                "FAIL: pay the shop, courier liable",
                order.decide("FAIL", "merchantFen", MEAL, "compensationFen", 500, "liable", "COURIER"),
                "applied",
                was -> was.then("FAILED").refunding(FEE + MEAL));
        report.fact("shares", order.shares(), "customer 3550, courier -3250, merchant 2750, platform 0");
        report.fact(
                "9004, who came later, bears",
                before - scene.otherRider.get("/wallet").number("availableFen"),
                0L);
    }

    /** A rider in debt could not take the purchase that follows. */
    private void theWalletIsCorrected() {
        report.heading("管理员免去骑手的赔款", "An admin lets the rider off");
        long before = balanceOf(scene.rider);
        long amount = Math.max(MEAL, -before);
        scene.operator
                .admin()
                .post("/desk/wallets/COURIER/9003/adjustments", json("amountFen", amount, "reason", "餐品已找回"))
                .ok();
        report.fact("9003's wallet gains", balanceOf(scene.rider) - before, amount);
    }

    private static long balanceOf(Client owner) {
        Reply wallet = owner.get("/wallet").ok();
        return wallet.number("availableFen") + wallet.number("heldFen");
    }

    private void aTipAndDearerGoods() {
        report.scenario("加小费，商品比预付的贵", "A tip, and goods that cost more than was paid");
        TrackedOrder order =
                scene.paid(scene.placed(errand -> errand.put("type", "BUY").put("goodsFen", 1000)));
        order.check(
                "a tip of 200",
                scene.customer.post("/orders/" + order.no() + "/charges", json("kind", "TIP", "amountFen", 200)),
                "applied",
                was -> was.then("PAID"));
        payCharge(order, 0, 200);
        scene.accepted(order);
        order.check(
                "9003 PICKUP, goods for 90,000 yuan",
                order.send(scene.rider, "PICKUP", "parcelCount", 1, "goodsFen", 9_000_000),
                "OVER_BUDGET");
        order.check(
                "9003 PICKUP, goods for 1350",
                order.send(scene.rider, "PICKUP", "parcelCount", 1, "goodsFen", 1350),
                "applied",
                was -> was.then("PICKED").then("PICKED"));
        payCharge(order, 1, 350);
        deliver(order);
        confirm(order);
        report.fact("shares", order.shares(), "customer 0, courier 1790, merchant 0, platform 60");
    }

    private void theLateCancellation() {
        report.scenario("骑手已出发，顾客才取消（本单没有免费取消时间）", "Cancelled with the rider on the way (no free time for this order)");
        scene.changeCampus("freeCancelSeconds", 0);
        TrackedOrder order = scene.accepted(scene.paid(scene.placed()));
        scene.changeCampus("freeCancelSeconds", 120);
        report.fact("the customer sees a fee of", order.view().number("cancelFeeFen"), 200L);
        order.check(
                "CANCEL",
                order.send(scene.customer, "CANCEL"),
                "applied",
                was -> was.then("CANCELLED").refunding(100));
        report.fact("shares", order.shares(), "customer 100, courier 200, merchant 0, platform 0");
    }

    private void nobodyTakesIt() {
        report.scenario("无人接单（本单 1 秒后通知调度员）", "Nobody takes it (a dispatcher is asked after 1 second for this order)");
        scene.changeCampus("askAfterSeconds", 1);
        TrackedOrder order = scene.paid(scene.placed());
        scene.changeCampus("askAfterSeconds", 300);
        report.fact("tasks", Polling.until(List.of("UNTAKEN"), order::tasks), List.of("UNTAKEN"));
        order.check(
                "the dispatcher cancels",
                order.decide("CANCEL"),
                "applied",
                was -> was.then("CANCELLED").refunding(FEE));
    }

    private void theBlockedCustomer() {
        report.heading("被暂停的顾客", "A blocked customer");
        scene.dispatcher
                .put("/customers/student-2", json("blocked", true, "reason", "多次恶意投诉"))
                .ok();
        report.fact(
                "a new order",
                scene.operator
                        .as("CUSTOMER", "student-2")
                        .post("/errands", Operator.errand(DrillScene.CAMPUS))
                        .outcome(),
                "CUSTOMER_BLOCKED");
    }

    private void payCharge(TrackedOrder order, int index, long fen) {
        String chargeNo = order.money().text("charges/" + index + "/chargeNo");
        order.check(
                "the customer pays " + fen + " more",
                scene.operator.cashier().paidCharge(order.no(), chargeNo, fen),
                "applied",
                was -> was.then(was.status()).paying(fen));
    }

    private void deliver(TrackedOrder order) {
        order.check(
                "9003 DELIVER with the receipt code",
                order.send(
                        scene.rider,
                        "DELIVER",
                        "buildingId",
                        "12",
                        "receiptCode",
                        order.view().text("receiptCode")),
                "applied",
                was -> was.then("DELIVERED").noticed());
    }

    private void confirm(TrackedOrder order) {
        order.check(
                "CONFIRM_RECEIPT",
                order.send(scene.customer, "CONFIRM_RECEIPT"),
                "applied",
                was -> was.then("COMPLETED").earning(EARNING));
    }
}
