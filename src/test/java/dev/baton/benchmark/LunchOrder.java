package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.benchmark.SimulatedPhone.Reading;
import dev.baton.sample.client.Cashier;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** One order of the lunch rush, through the screens of its student, its shop and the riders. */
final class LunchOrder {
    private static final int RIDERS_WHO_TAP = 3;

    /** The home screen of a student with nothing under way. */
    static final Reading[] HOME = {
        new Reading("/orders?open=true&limit=200", 120), new Reading("/orders?open=false&limit=10", 0)
    };

    /** What a campus's orders share. */
    @SuppressWarnings("ArrayRecordComponent")
    record Campus(
            String id,
            Traffic traffic,
            Cashier cashier,
            Map<String, SimulatedPhone> shops,
            List<SimulatedPhone> riders,
            byte[] photo) {}

    private final Campus campus;
    private final SimulatedPhone student;
    private final Random dice;
    private final double pace;
    private String no;

    /** @param pace multiplies the people's pauses */
    LunchOrder(Campus campus, SimulatedPhone student, int seed, double pace) {
        this.campus = campus;
        this.student = student;
        this.dice = new Random(new SplittableRandom(seed).nextLong());
        this.pace = pace;
    }

    /** Half of the orders are meals, and half of the deliveries are proved by a photo. */
    void run() {
        String shopId = dice.nextBoolean()
                ? List.copyOf(campus.shops().keySet())
                        .get(dice.nextInt(campus.shops().size()))
                : null;
        Reply order = place(shopId == null ? chooseAParcel() : chooseAMeal(shopId));
        long listed = pay(order.number("amountFen"));
        if (shopId != null) {
            pause(5);
            listed = System.nanoTime();
            send(campus.shops().get(shopId), json("name", "MERCHANT_ACCEPT"));
        }
        pause(3);
        SimulatedPhone rider = race(listed);
        pause(15);
        if (shopId != null) {
            send(campus.shops().get(shopId), json("name", "READY"));
        }
        pause(5);
        send(rider, Operator.RIDERS_MESSAGES.get(1));
        pause(20);
        deliver(rider, order.text("receiptCode"));
        rider.readThePool();
        pause(5);
        confirm();
    }

    private ObjectNode chooseAParcel() {
        student.show(new Reading("/me/addresses", 0), new Reading("/campuses?limit=200", 0));
        return Operator.errand(campus.id());
    }

    private ObjectNode chooseAMeal(String shopId) {
        student.show(new Reading("/me/addresses", 0));
        lookAtThePhotosOf("/shops?campusId=" + campus.id());
        pause(3);
        student.show(new Reading("/shops/" + shopId, 60));
        List<JsonNode> menu = lookAtThePhotosOf("/shops/" + shopId + "/menu");
        pause(5);
        ObjectNode meal = Operator.errand(campus.id()).put("type", "ERRAND").put("merchantId", shopId);
        meal.putArray("items")
                .add(json("dishId", menu.get(dice.nextInt(menu.size())).path("dishId"), "quantity", 1));
        return meal.without(List.of("pickupPoint", "parcelCount", "pickupCode"));
    }

    private List<JsonNode> lookAtThePhotosOf(String list) {
        List<JsonNode> items = student.get(list).list("items");
        items.forEach(
                item -> student.lookAt("/dish-photos/" + item.path("photoId").asText()));
        return items;
    }

    private Reply place(ObjectNode body) {
        student.post("quote", "/quotes", body).ok();
        pause(2);
        Reply order = student.post("place", "/errands", body).ok();
        no = order.text("orderNo");
        return order;
    }

    /** Returns when the cashier began to report it. */
    private long pay(long fen) {
        showTheOrder(2);
        student.post("start paying", "/orders/" + no + "/payments", json()).ok();
        pause(4);
        long paid = System.nanoTime();
        campus.traffic()
                .time("PAY", () -> campus.cashier().paid(no, "TX-" + no, fen))
                .ok();
        showTheOrder(SimulatedPhone.LOOK_AGAIN);
        return paid;
    }

    private void showTheOrder(int every) {
        student.show(
                new Reading("/orders/" + no, every),
                new Reading("/orders/" + no + "/photos", SimulatedPhone.LOOK_AGAIN),
                new Reading("/orders/" + no + "/money", SimulatedPhone.LOOK_AGAIN));
    }

    /** A phone that does not show the offer when the first riders tap counts with the time until then. */
    private SimulatedPhone race(long listed) {
        long now = System.nanoTime();
        campus.riders()
                .forEach(rider -> campus.traffic().offerShownAfter(rider.offersSeen.getOrDefault(no, now) - listed));
        List<SimulatedPhone> winners = Concurrently.run(
                        dice.ints(0, campus.riders().size())
                                .distinct()
                                .limit(RIDERS_WHO_TAP)
                                .mapToObj(campus.riders()::get)
                                .<Supplier<Optional<SimulatedPhone>>>map(
                                        rider -> () -> Optional.of(rider).filter(this::wins))
                                .toList())
                .stream()
                .flatMap(Optional::stream)
                .toList();
        assertThat(winners).as("winners").hasSize(1);
        campus.riders().forEach(rider -> rider.offersSeen.remove(no));
        return winners.get(0);
    }

    private boolean wins(SimulatedPhone rider) {
        Reply claim = rider.post("claim", "/pool/" + no + "/claims", json());
        assertThat(claim.outcome()).isIn("applied", "BEING_TAKEN", "ALREADY_TAKEN", "COURIER_BUSY");
        while (claim.text("status").equals("PENDING")) {
            pause(0.4);
            claim = rider.get("/claims/" + claim.text("claimId"));
        }
        boolean won = claim.text("status").equals("WON");
        if (won) {
            rider.refresh();
            rider.readThePool();
        }
        return won;
    }

    private void deliver(SimulatedPhone rider, String receiptCode) {
        ObjectNode message = json("name", "DELIVER", "buildingId", "12");
        if (dice.nextBoolean()) {
            String photoId = campus.traffic()
                    .time("add a photo", () -> rider.client.upload("/orders/" + no + "/photos", campus.photo()))
                    .ok()
                    .text("photoId");
            send(rider, message.put("photoId", photoId));
            student.lookAt("/orders/" + no + "/photos/" + photoId);
        } else {
            send(rider, message.put("receiptCode", receiptCode));
        }
    }

    private void confirm() {
        assertThat(send(student, json("name", "CONFIRM_RECEIPT")).text("status"))
                .isEqualTo("COMPLETED");
        student.get("/orders/" + no + "/ratings");
        student.get("/orders/" + no + "/complaints");
        pause(2);
        student.post("rate", "/orders/" + no + "/ratings", json("stars", 5)).ok();
        student.show(HOME);
    }

    private Reply send(SimulatedPhone by, JsonNode message) {
        Reply reply = by.post(message.path("name").asText(), "/errands/" + no + "/messages", message)
                .ok();
        by.refresh();
        return reply;
    }

    private void pause(double seconds) {
        LockSupport.parkNanos((long) (seconds * pace * 1e9));
    }
}
