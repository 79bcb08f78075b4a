package dev.baton.sample.drill;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import java.util.List;
import java.util.stream.IntStream;

/** The sample campus with its users, and the first steps that many scenarios share. */
final class DrillScene {

    static final String CAMPUS = "sample";
    static final String CUSTOMER = "student-1";

    static final Location RESTAURANT = new Location(116.397, 39.909);
    private static final int FIRST_ORDER = 20_260_001;
    private static final int NUMBERS_FOR_A_DRILL = 100;

    final Operator operator;
    final DrillReport report;
    final Client dispatcher;
    final Client customer;
    final Client rider;
    final Client otherRider;

    /** How many drills have run on this database before. */
    final int earlierDrills;

    private int nextOrder;

    DrillScene(Operator operator, DrillReport report) {
        this.operator = operator;
        this.report = report;
        operator.openSampleCampus(CAMPUS, "示例校区 Sample campus");

        this.dispatcher = operator.as("DISPATCHER", "dispatcher");
        this.customer = operator.as("CUSTOMER", CUSTOMER);
        this.rider = hire("9003");
        this.otherRider = hire("9004");
        this.earlierDrills = (int) IntStream.iterate(FIRST_ORDER, this::isTaken, first -> first + NUMBERS_FOR_A_DRILL)
                .count();
        this.nextOrder = FIRST_ORDER + earlierDrills * NUMBERS_FOR_A_DRILL;
    }

    /** Adds a rider with enough capacity to also hold the orders that earlier drills left open. */
    private Client hire(String id) {
        Client hired = operator.hireRider(id, CAMPUS);
        operator.admin().put("/couriers/" + id, json("capacity", 1000)).ok();
        return hired;
    }

    private void changeCampus(Object... fields) {
        operator.admin().put("/campuses/" + CAMPUS, json(fields)).ok();
    }

    /** Places an order that is taken from its rider this long after ACCEPT. */
    TrackedOrder placedWithPickUpDeadline(int seconds) {
        changeCampus("pickUpWithinSeconds", seconds);
        try {
            return placed();
        } finally {
            changeCampus("pickUpWithinSeconds", 0);
        }
    }

    /** The first drill begins at ORD-20260001, and the second at ORD-20260101. */
    String nextOrderNo() {
        return "ORD-" + nextOrder++;
    }

    private boolean isTaken(int number) {
        return operator.admin()
                .get("/orders/ORD-" + number + "/events")
                .outcome()
                .equals("applied");
    }

    TrackedOrder placed() {
        Reply placed = operator.admin().post("/errands", errand(nextOrderNo()));
        var witnesses = new TrackedOrder.Witnesses(
                "/errands", dispatcher, customer, "errand.delivered", List.of(rider, otherRider));
        var order = new TrackedOrder(placed.ok().text("orderNo"), Reading.of("CREATED", 1), witnesses, report);
        order.check("place " + order.no(), placed, "applied");
        return order;
    }

    /** Each drill has its own passenger, because the one before has left a fare unpaid. */
    TrackedOrder hailed(ObjectNode body, String status, List<Client> drivers) {
        String passenger = "passenger-" + (earlierDrills + 1);
        String no = nextOrderNo();
        var witnesses = new TrackedOrder.Witnesses(
                "/rides", dispatcher, operator.as("CUSTOMER", passenger), "ride.accepted", drivers);
        var ride = new TrackedOrder(no, Reading.of(status, 1), witnesses, report);
        ride.check(
                "place " + no,
                operator.admin()
                        .post("/rides", body.put("customerId", passenger).put("orderNo", no)),
                "applied");
        return ride;
    }

    ObjectNode errand(String no) {
        return Operator.errand(CAMPUS).put("customerId", CUSTOMER).put("orderNo", no);
    }

    /** Turns an errand into an order for the noodle shop's food. */
    static ObjectNode takeaway(ObjectNode errand) {
        errand.putArray("items").addAll(Shop.items());
        return errand.put("type", "BUY")
                .put("merchantId", PrintDrill.MERCHANT)
                .put("note", "不要香菜")
                .without("pickupCode");
    }

    Reply pay(String no, long amountFen) {
        return operator.cashier().paid(no, "TX-" + no + "-" + amountFen, amountFen);
    }

    TrackedOrder paid(TrackedOrder order) {
        long amount = order.view().number("amountFen");
        order.check(
                "PAY",
                pay(order.no(), amount),
                "applied",
                was -> was.then("PAID").paying(amount));
        return order;
    }

    TrackedOrder accepted(TrackedOrder order) {
        order.check("9003 ACCEPT", order.send(rider, "ACCEPT"), "applied", was -> was.then("ACCEPTED"));
        return order;
    }

    Reply pickUp(TrackedOrder order, Client by) {
        return order.send(by, "PICKUP", "pickupCode", "A-17", "parcelCount", 1);
    }

    TrackedOrder picked(TrackedOrder order) {
        order.check("9003 PICKUP A-17", pickUp(order, rider), "applied", was -> was.then("PICKED"));
        return order;
    }
}
