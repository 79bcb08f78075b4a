package dev.baton.platform.database.upgrade;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.Pictures;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Meals, purchases, complaints, bookings and doubtful fares, at the waits that V18 has beside those of
 * {@link BasicWork}.
 */
final class MishapWork implements OpenWork {
    private static final String CAMPUS = "west";
    private static final Location SPOT = new Location(120, 40);

    private final Map<String, String> left = new HashMap<>();
    private Installation baton;

    @Override
    public void leaveIn(Installation released) {
        baton = released;
        baton.operator().openCampus(CAMPUS, "西校区");
        Stream.of("buyer", "other").forEach(id -> {
            baton.operator().hireRider(id, CAMPUS);
            baton.admin().put("/couriers/" + id, json("capacity", 100)).ok();
        });
        leavePurchases();
        leaveMeals();
        leaveDisputes();
        leaveErrandsOnTerms();
        leaveRides();
    }

    @Override
    public void finishIn(Installation upgraded) {
        baton = upgraded;
        assertThat(baton.admin().get("/campuses/" + CAMPUS).ok().number("holdEarningsSeconds"))
                .isZero();
        assertThat(baton.admin().all("/staff-actions?staffId=admin"))
                .anyMatch(action -> action.path("subject").asText().equals("/campuses/" + CAMPUS));
        finishPurchases();
        finishMeals();
        finishDisputes();
        finishErrandsOnTerms();
        finishRides();
    }

    private void leavePurchases() {
        for (String name : List.of("charged", "chased")) {
            paid(name, customer(), purchase());
            send(rider(), name, "name", "ACCEPT");
            send(rider(), name, "name", "PICKUP", "parcelCount", 1, "goodsFen", 9000);
        }
        baton.expire("charge", "charge_no", chargeOf("chased"));
        paid("tipped", customer(), purchase());
        customer()
                .post("/orders/" + left.get("tipped") + "/charges", json("kind", "TIP", "amountFen", 100))
                .ok();
    }

    private void finishPurchases() {
        assertThat(customer().post("/errands", Operator.errand(CAMPUS)).outcome())
                .isEqualTo("UNPAID_ORDER");
        baton.operator()
                .cashier()
                .report(
                        "payment.succeeded",
                        json(
                                "orderNo",
                                left.get("charged"),
                                "chargeNo",
                                chargeOf("charged"),
                                "transactionId",
                                "TX-goods",
                                "amountFen",
                                8000))
                .ok();
        baton.decide(chargeOf("chased"), "COVER");
        baton.expire("charge", "charge_no", chargeOf("tipped"));
        send(rider(), "tipped", "name", "ACCEPT");
        assertThat(rider().post(messagesOf("tipped"), json("name", "PICKUP", "parcelCount", 1, "goodsFen", 9000))
                        .outcome())
                .isEqualTo("OVER_BUDGET");
        send(rider(), "tipped", "name", "PICKUP", "parcelCount", 1, "goodsFen", 1000);
        Stream.of("charged", "chased", "tipped").forEach(this::deliverAndSettle);
        assertThat(rider().get("/wallet").number("availableFen")).isEqualTo(19_000 + 3 * Operator.EARNING);
    }

    private void leaveMeals() {
        Shop shop = shop().change("acceptWithinSeconds", 1800);
        for (String name : List.of("unaccepted", "cooking")) {
            ObjectNode meal = Operator.errand(CAMPUS)
                    .put("type", "BUY")
                    .put("merchantId", shop.id())
                    .put("customerId", "diner");
            meal.putArray("items").addAll(Shop.items());
            paid(name, shop.client(), meal);
        }
        send(shop.client(), "cooking", "name", "MERCHANT_ACCEPT");
    }

    /** The rule about started meals holds on the diagram from before it, too. */
    private void finishMeals() {
        assertThat(send(customer(), "unaccepted", "name", "CANCEL")).isEqualTo("CANCELLED");
        assertThat(customer()
                        .post(messagesOf("cooking"), json("name", "CANCEL"))
                        .outcome())
                .isEqualTo("ALREADY_STARTED");
        send(customer(), "cooking", "name", "ASK_TO_CANCEL");
        send(shop().client(), "cooking", "name", "KEEP_GOING");
        baton.expire(left.get("cooking"));
        assertThat(shop().client().get("/wallet").number("availableFen")).isEqualTo(2750);
    }

    private void leaveDisputes() {
        paid("complained", customer(), Operator.errand(CAMPUS));
        Operator.RIDERS_MESSAGES.forEach(
                message -> rider().post(messagesOf("complained"), message).ok());
        baton.admin()
                .post(
                        "/orders/" + left.get("complained") + "/refunds",
                        json("amountFen", 100, "reason", "破损", "liable", "COURIER"))
                .ok();
        left.put(
                "complaint",
                customer()
                        .post(
                                "/orders/" + left.get("complained") + "/complaints",
                                json("kind", "DAMAGED", "note", "破了"))
                        .ok()
                        .text("complaintNo"));

        paid("stray", customer(), Operator.errand(CAMPUS));
        send(rider(), "stray", "name", "ACCEPT");
        Instant inTime = Instant.now();
        baton.expire(left.get("stray"));
        send(other(), "stray", "name", "ACCEPT");
        rider().post(
                        messagesOf("stray"),
                        json(
                                "name",
                                "PICKUP",
                                "pickupCode",
                                "A-17",
                                "parcelCount",
                                1,
                                "occurredAt",
                                inTime.toString()));
    }

    /** What was refunded before the upgrade counts towards the order's limit. */
    private void finishDisputes() {
        baton.decide(left.get("complaint"), "UPHOLD", "refundFen", 0, "compensationFen", 500, "liable", "PLATFORM");
        assertThat(baton.admin().all("/staff-actions"))
                .anyMatch(grant -> grant.path("subject").asText().equals(left.get("complained"))
                        && grant.at("/after/grantedFen").asLong() == 600);
        baton.decide(
                baton.sql()
                        .sql("select case_no from stray_parcel")
                        .query(String.class)
                        .single(),
                "RECOVERED");
        send(baton.admin(), "stray", "name", "CANCEL", "reason", "已退回");
    }

    private void leaveErrandsOnTerms() {
        baton.admin()
                .put("/campuses/" + CAMPUS, json("deliveryProof", "PHOTO", "askAfterSeconds", 600))
                .ok();
        paid("watched", customer(), Operator.errand(CAMPUS));
        paid("photographed", customer(), Operator.errand(CAMPUS));
        Operator.RIDERS_MESSAGES
                .subList(0, 2)
                .forEach(message ->
                        other().post(messagesOf("photographed"), message).ok());
        left.put(
                "photo",
                other().upload("/orders/" + left.get("photographed") + "/photos", Pictures.png(64, 48))
                        .ok()
                        .text("photoId"));
        baton.admin().put("/campuses/" + CAMPUS, json("askAfterSeconds", 1)).ok();
        baton.awaitTaskAbout(paid("untaken", customer(), Operator.errand(CAMPUS)));
    }

    private void finishErrandsOnTerms() {
        send(customer(), "watched", "name", "CANCEL");
        send(other(), "photographed", "name", "DELIVER", "buildingId", "12", "photoId", left.get("photo"));
        send(other(), "photographed", "name", "SETTLE");
        baton.decide(left.get("untaken"), "CANCEL");
    }

    private void leaveRides() {
        baton.operator().changeTariff("reviewExtrasAboveFen", 100);
        left.put(
                "booked",
                customer()
                        .post(
                                "/rides",
                                SPOT.ride()
                                        .put(
                                                "appointmentAt",
                                                Instant.now()
                                                        .plus(Duration.ofDays(1))
                                                        .toString()))
                        .ok()
                        .text("orderNo"));
        Client driver = baton.operator().hireDriver("doubtful");
        left.put("doubtful", customer().post("/rides", SPOT.ride()).ok().text("orderNo"));
        send(baton.admin(), "doubtful", "name", "REASSIGN", "courierId", "doubtful", "reason", "指派");
        send(driver, "doubtful", "name", "START");
        send(driver, "doubtful", "name", "FINISH", "distanceMeters", Operator.TRIP_METERS, "extrasFen", 900);
        baton.operator().changeTariff("askAfterSeconds", 1);
        left.put("no driver", customer().post("/rides", SPOT.ride()).ok().text("orderNo"));
        baton.awaitTaskAbout(left.get("no driver"));
    }

    private void finishRides() {
        send(customer(), "booked", "name", "CANCEL");
        baton.decide(left.get("no driver"), "CANCEL");
        baton.decide(left.get("doubtful"), "APPROVE");
        baton.operator()
                .cashier()
                .paid(left.get("doubtful"), "TX-doubtful", Operator.FARE + 900)
                .ok();
        assertThat(baton.operator().as("COURIER", "doubtful").get("/wallet").number("availableFen"))
                .isEqualTo(Operator.DRIVERS_SHARE + 900);
    }

    private static ObjectNode purchase() {
        return Operator.errand(CAMPUS).put("type", "BUY").put("goodsFen", 1000);
    }

    private String paid(String name, Client placer, ObjectNode errand) {
        Reply placed = placer.post("/errands", errand).ok();
        String no = placed.text("orderNo");
        left.put(name, no);
        baton.operator()
                .cashier()
                .paid(no, "TX-" + no, placed.number("amountFen"))
                .ok();
        return no;
    }

    private void deliverAndSettle(String name) {
        send(rider(), name, "name", "DELIVER", "buildingId", "12");
        send(rider(), name, "name", "SETTLE");
    }

    private String chargeOf(String name) {
        return baton.sql()
                .sql("select charge_no from charge where order_no = ?")
                .param(left.get(name))
                .query(String.class)
                .single();
    }

    private String send(Client sender, String name, Object... fields) {
        return sender.post(messagesOf(name), json(fields)).ok().text("status");
    }

    private String messagesOf(String name) {
        String no = left.get(name);
        return (no.startsWith("R") ? "/rides/" : "/errands/") + no + "/messages";
    }

    private Client customer() {
        return baton.operator().as("CUSTOMER", "diner");
    }

    private Client rider() {
        return baton.operator().as("COURIER", "buyer");
    }

    private Client other() {
        return baton.operator().as("COURIER", "other");
    }

    private Shop shop() {
        return Shop.open(baton.operator(), "grill");
    }
}
