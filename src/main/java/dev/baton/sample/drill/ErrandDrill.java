package dev.baton.sample.drill;

import static dev.baton.sample.client.Client.json;
import static dev.baton.sample.client.Operator.EARNING;
import static dev.baton.sample.client.Operator.FEE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Checks valid and invalid actions of riders and customers on an errand. */
final class ErrandDrill {

    private final DrillScene scene;
    private final DrillReport report;

    ErrandDrill(DrillScene scene) {
        this.scene = scene;
        this.report = scene.report;
    }

    void run() {
        fromOrderToSettlement();
        twoRidersAtOnce();
        newTimesAndNobodyHome();
        cancelling();
        theRiderVanishes();
    }

    private void fromOrderToSettlement() {
        report.scenario("从下单到结算，夹着错扫和重扫", "From order to settlement, with wrong and repeated scans");
        TrackedOrder order = scene.paid(scene.placed());
        order.check("9003 DELIVER while PAID", order.send(scene.rider, "DELIVER", "buildingId", "12"), "OUT_OF_ORDER");
        scene.accepted(order);
        order.check("9004 PICKUP", scene.pickUp(order, scene.otherRider), "NOT_YOUR_ORDER");
        scene.picked(order);
        report.fact("handover batches", batchesWith(order), 1L);
        order.check("9004 DELIVER", order.send(scene.otherRider, "DELIVER", "buildingId", "12"), "NOT_YOUR_ORDER");
        Reply wrong = order.check(
                "9003 DELIVER to 15", order.send(scene.rider, "DELIVER", "buildingId", "15"), "WRONG_BUILDING");
        report.fact("the rider reads", wrong.text("detail"), "楼栋不匹配：订单为 12 号楼");
        report.fact(
                "the dispatcher sees",
                order.refusals(),
                List.of("OUT_OF_ORDER", "NOT_YOUR_ORDER", "NOT_YOUR_ORDER", "WRONG_BUILDING"));

        order.check(
                "9003 DELIVER without the code",
                order.send(scene.rider, "DELIVER", "buildingId", "12"),
                "PROOF_MISSING");

        Object[] withTheCode = {"buildingId", "12", "receiptCode", order.view().text("receiptCode")};
        Client oneTap = scene.rider.withKey("deliver-" + order.no());
        order.check(
                "9003 DELIVER to 12",
                order.send(oneTap, "DELIVER", withTheCode),
                "applied",
                was -> was.then("DELIVERED").noticed());
        order.check("again, same key", order.send(oneTap, "DELIVER", withTheCode), "duplicate");
        Reply again = order.check("again, new key", order.send(scene.rider, "DELIVER", withTheCode), "duplicate");
        report.fact("the rider reads", again.text("detail"), "该订单已送达");
        order.check("9003 SETTLE", order.send(scene.rider, "SETTLE"), "FORBIDDEN");
        order.check(
                "the customer confirms",
                order.send(scene.customer, "CONFIRM_RECEIPT"),
                "applied",
                was -> was.then("COMPLETED").earning(EARNING));
        order.check("again", order.send(scene.customer, "CONFIRM_RECEIPT"), "duplicate");
    }

    private long batchesWith(TrackedOrder order) {
        return scene.rider.all("/handover-batches").stream()
                .flatMap(batch -> batch.path("orderNos").valueStream())
                .filter(no -> no.asText().equals(order.no()))
                .count();
    }

    private void twoRidersAtOnce() {
        report.scenario("两名骑手同时接单", "Two riders accept at once");
        TrackedOrder order = scene.paid(scene.placed());
        List<Reply> replies = Concurrently.run(Stream.of(scene.rider, scene.otherRider)
                .<Supplier<Reply>>map(rider -> () -> order.send(rider, "ACCEPT"))
                .toList());
        int winner = replies.get(0).status() == 200 ? 0 : 1;
        order.check("the faster ACCEPT", replies.get(winner), "applied", was -> was.then("ACCEPTED"));
        order.check("the slower ACCEPT", replies.get(1 - winner), "ALREADY_TAKEN");
        report.fact(
                "courier",
                order.view().text("courierId"),
                List.of("9003", "9004").get(winner));
    }

    private void newTimesAndNobodyHome() {
        report.scenario("改约两次，两次联系不上", "Rescheduled twice, unreachable twice");
        TrackedOrder order = scene.accepted(scene.paid(scene.placed()));
        for (int days = 1; days <= 2; days++) {
            Instant appointment = Instant.now().plus(Duration.ofDays(days));
            order.check(
                    "RESCHEDULE to " + days + " day(s) ahead",
                    order.send(scene.customer, "RESCHEDULE", "appointmentAt", appointment.toString()),
                    "applied",
                    was -> was.then("ACCEPTED"));
            report.fact(
                    "the deadline is after the appointment",
                    OffsetDateTime.parse(order.view().text("deadlineAt"))
                            .toInstant()
                            .isAfter(appointment),
                    true);
        }
        scene.picked(order);
        for (int attempt = 1; attempt <= 2; attempt++) {
            order.check(
                    "9003 UNREACHABLE",
                    order.send(scene.rider, "UNREACHABLE", "storagePlace", "12号楼宿管处"),
                    "applied",
                    was -> was.then("PICKED"));
        }
        report.fact("attempts", order.view().number("contactAttempts"), 2L);
        report.fact("stored at", order.view().text("storagePlace"), "12号楼宿管处");
        order.check("CONFIRM_RECEIPT before delivery", order.send(scene.customer, "CONFIRM_RECEIPT"), "OUT_OF_ORDER");
        order.check("CANCEL after pick-up", order.send(scene.customer, "CANCEL"), "OUT_OF_ORDER");
    }

    private void cancelling() {
        report.scenario("取件前取消", "Cancelled before pick-up");
        TrackedOrder order = scene.accepted(scene.paid(scene.placed()));
        order.check(
                "CANCEL",
                order.send(scene.customer, "CANCEL"),
                "applied",
                was -> was.then("CANCELLED").refunding(FEE));
        order.check("again", order.send(scene.customer, "CANCEL"), "duplicate");
        order.check("9003 PICKUP", scene.pickUp(order, scene.rider), "OUT_OF_ORDER");
        JsonNode refund = json("refundNo", order.money().text("refunds/0/refundNo"));
        order.check("the cashier refunds", scene.operator.cashier().report("refund.succeeded", refund), "applied");
        report.fact("refund", order.money().text("refunds/0/status"), "SUCCEEDED");
    }

    private void theRiderVanishes() {
        report.scenario("骑手接单后失联（本单时限 3 秒）", "The rider accepts and vanishes (3 seconds for this order)");
        TrackedOrder order = scene.placedWithPickUpDeadline(3);
        scene.paid(order);
        // Each drill has its own, because a rider may let only so many orders lapse in a day.
        String id = String.valueOf(9101 + scene.earlierDrills);
        Client rider = scene.operator.hireRider(id, DrillScene.CAMPUS);
        // Do not read the order back here: on a slow machine the deadline could pass first.
        report.fact(id + " ACCEPT", order.send(rider, "ACCEPT").text("status"), "ACCEPTED");
        order.await("the deadline passes", was -> was.then("ACCEPTED").then("PAID"));
        order.check(id + " PICKUP, late", scene.pickUp(order, rider), "NOT_YOUR_ORDER");
        report.fact(
                "in the pool for " + id + ", for 9004",
                List.of(isInPool(order, rider), isInPool(order, scene.otherRider)),
                List.of(false, true));
        rider.put("/couriers/me/presence", json("online", false)).ok();
        order.check(
                "CANCEL",
                order.send(scene.customer, "CANCEL"),
                "applied",
                was -> was.then("CANCELLED").refunding(FEE));
    }

    private static boolean isInPool(TrackedOrder order, Client rider) {
        return rider.all("/pool").stream()
                .anyMatch(item -> item.path("orderNo").asText().equals(order.no()));
    }
}
