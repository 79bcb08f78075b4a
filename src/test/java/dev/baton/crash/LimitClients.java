package dev.baton.crash;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.Pictures;
import dev.baton.support.TestBaton;
import dev.baton.support.Town;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Races for what there is only so much of, through both nodes at once. Each story knows how many may win. */
final class LimitClients extends StoryClients {
    private static final long DISH = 1200;
    private static final int STOCK = 3;

    /** Below the amount that the operator's own step checks. Three of them are past a dispatcher's 500 yuan a day. */
    private static final long TIP = 19_000;

    private static final long DAILY_GRANTS = 50_000;

    /** Three of them are past the 1,000 yuan a day that need no admin. */
    private static final long WITHDRAWAL = 40_000;

    /** What the bank must have paid to each payee. */
    final Map<String, Long> payouts = new HashMap<>();

    private final Shop shop;

    LimitClients(int number, Operator operator, Network network, ClientsBooks books) {
        super("l" + number, operator, network, books);
        // So that no new day, with new stock, begins during the run.
        String anHourAgo = LocalTime.now(ZoneId.of("Asia/Shanghai"))
                .minusHours(1)
                .truncatedTo(ChronoUnit.MINUTES)
                .toString();
        shop = Shop.open(operator, name)
                .change(
                        "campusIds",
                        List.of(name),
                        "address",
                        "一楼",
                        "acceptWithinSeconds",
                        3600,
                        "dayEndsAt",
                        anHourAgo);
        admin.put("/merchants/" + name + "/dishes/rice", json("name", "炒饭", "priceFen", DISH))
                .ok();
    }

    @Override
    List<Map.Entry<String, Runnable>> stories() {
        return List.of(
                Map.entry("races for the last portions", this::lastPortions),
                Map.entry("requests to cancel, declined", this::declinedRequest),
                Map.entry("requests to cancel against a pick-up", this::requestAgainstAPickup),
                Map.entry("grants at their limit", this::grants),
                Map.entry("withdrawals at their limit", this::withdrawals),
                Map.entry("applications", this::application));
    }

    /** Five orders for three portions. One of the winners cancels, which gives a portion back. */
    private void lastPortions() {
        String dish = "special-" + turn;
        network.put(
                shop.client(),
                "/merchants/" + name + "/dishes/" + dish,
                json("name", dish, "priceFen", DISH, "dailyStock", STOCK));
        List<Reply> replies = atOnce(STOCK + 2, n -> network.post(customer, "/errands", mealOf(dish)));
        assertThat(replies).extracting(Reply::outcome).isSubsetOf("applied", "duplicate", "SOLD_OUT");

        // More than three can be placed if an unpaid one lapses during an outage, but no more can be paid.
        List<RecordedAnswers> paid = taken(replies).stream()
                .map(reply -> new RecordedAnswers("/errands", reply.text("orderNo"), true))
                .filter(order -> pay(order, Operator.FEE + DISH))
                .toList();
        assertThat(taken(replies)).as("placed of %s", dish).hasSizeGreaterThanOrEqualTo(STOCK);
        assertThat(paid).as("paid of %s", dish).hasSizeLessThanOrEqualTo(STOCK);
        paid.stream().limit(1).forEach(order -> {
            send(order, customer, json("name", "CANCEL"));
            bookAsRefunded();
        });
        List<RecordedAnswers> eaten = paid.stream().skip(1).toList();
        eaten.forEach(order -> {
            send(order, shop.client(), json("name", "MERCHANT_ACCEPT"));
            deliverMeal(order);
        });
        assertThat(network.get(customer, "/shops/" + name + "/menu").list("items"))
                .filteredOn(item -> item.path("dishId").asText().equals(dish))
                .extracting(item -> item.path("left").asInt())
                .containsExactly(STOCK - eaten.size());
    }

    private void declinedRequest() {
        askedToCancel().ifPresent(order -> {
            send(order, shop.client(), json("name", "KEEP_GOING"));
            deliverMeal(order);
            assertThat(requestOf(order)).isEqualTo("DECLINED");
        });
    }

    /** The shop grants the request just as the rider picks the meal up. */
    private void requestAgainstAPickup() {
        askedToCancel().ifPresent(order -> {
            send(order, rider, json("name", "ACCEPT"));
            List<Reply> replies = atOnce(
                    2,
                    n -> network.post(
                            n == 0 ? shop.client() : rider,
                            order.route + "/messages",
                            json("name", n == 0 ? "CANCEL" : "PICKUP", "parcelCount", 1, "reason", "同意取消")));
            assertThat(taken(replies)).as(order.no).hasSize(1);
            if (order.note("CANCEL", replies.get(0))) {
                endings.put(order, "CANCELLED");
                bookAsRefunded();
            } else {
                order.note("PICKUP", replies.get(1));
                deliverMeal(order);
            }
            assertThat(requestOf(order)).isEqualTo(order.steps.contains("CANCEL") ? "GRANTED" : "LAPSED");
        });
    }

    private Optional<RecordedAnswers> askedToCancel() {
        Optional<RecordedAnswers> meal = paid(customer, mealOf("rice"), Operator.FEE + DISH);
        meal.ifPresent(order -> {
            send(order, shop.client(), json("name", "MERCHANT_ACCEPT"));
            send(order, customer, json("name", "ASK_TO_CANCEL"));
        });
        return meal;
    }

    /** A new dispatcher refunds three orders at once, and then what is left of their limit, to the fen. */
    private void grants() {
        var orders = new ArrayList<RecordedAnswers>();
        while (orders.size() < 3) {
            paid(customer, Operator.errand(name).put("tipFen", TIP), Operator.FEE + TIP)
                    .ifPresent(order -> {
                        deliver(order, Operator.FEE + TIP, Operator.EARNING + TIP, 0);
                        orders.add(order);
                    });
        }
        String id = name + "-desk" + turn;
        network.put(
                admin, "/staff/" + id, json("name", id, "role", "DISPATCHER", "password", TestBaton.ADMIN_PASSWORD));
        Client dispatcher = network.signIn("DISPATCHER", id);

        List<String> outcomes = atOnce(3, n -> refund(dispatcher, orders.get(n), TIP)).stream()
                .map(Reply::outcome)
                .toList();
        assertThat(outcomes)
                .as(id)
                .containsOnlyOnce("ABOVE_YOUR_LIMIT")
                .isSubsetOf("applied", "duplicate", "ABOVE_YOUR_LIMIT");
        RecordedAnswers third = orders.get(outcomes.indexOf("ABOVE_YOUR_LIMIT"));
        assertThat(refund(dispatcher, third, DAILY_GRANTS - 2 * TIP + 1).outcome())
                .isEqualTo("ABOVE_YOUR_LIMIT");
        refund(dispatcher, third, DAILY_GRANTS - 2 * TIP).ok();
        books.divide(0, DAILY_GRANTS, 0, 0);
    }

    private Reply refund(Client dispatcher, RecordedAnswers order, long fen) {
        return network.post(
                dispatcher,
                "/orders/" + order.no + "/refunds",
                json("amountFen", fen, "liable", "PLATFORM", "reason", "多付了小费"));
    }

    /**
     * Four withdrawals at once from a wallet that holds three. Two are paid at once, and an admin decides the third.
     */
    private void withdrawals() {
        String id = name + "-saver" + turn;
        network.put(
                admin, "/couriers/" + id, json("name", id, "phone", "13800009000", "kind", "DRIVER", "approved", true));
        network.post(
                        admin,
                        "/desk/wallets/COURIER/" + id + "/adjustments",
                        json("amountFen", 3 * WITHDRAWAL, "reason", "补贴"))
                .ok();
        books.adjust(3 * WITHDRAWAL);
        Client saver = network.signIn("COURIER", id);

        List<Reply> taken = taken(atOnce(4, n -> network.post(saver, "/withdrawals", json("amountFen", WITHDRAWAL))));
        List<Reply> inReview = taken.stream()
                .filter(reply -> reply.text("status").equals("IN_REVIEW"))
                .toList();
        assertThat(List.of(taken.size(), inReview.size())).as(id).containsExactly(3, 1);
        boolean approved = payouts.size() % 2 == 0;
        decide(inReview.get(0).text("withdrawalNo"), approved ? "APPROVE" : "REJECT");
        payouts.put("COURIER:" + id, (approved ? 3 : 2) * WITHDRAWAL);
        assertThat(network.get(saver, "/wallet").number("availableFen")).as(id).isEqualTo(approved ? 0 : WITHDRAWAL);
    }

    /** It is filed twice at once, and then approved and rejected at once. */
    private void application() {
        Client applicant = network.signIn("CUSTOMER", name + "-applicant" + turn);
        String phone = Town.uniquePhone();
        String photo = network.upload(applicant, "/applications/photos", Pictures.jpeg(60, 40))
                .text("photoId");
        ObjectNode form =
                json("kind", "RIDER", "campusId", name, "name", "申请人", "phone", phone, "photoIds", List.of(photo));
        List<Reply> filed = taken(atOnce(2, n -> network.post(applicant, "/applications", form)));
        assertThat(filed).hasSize(1);

        String no = filed.get(0).text("applicationNo");
        String task = network.taskAbout(admin, no);
        List<Reply> decisions =
                atOnce(2, n -> network.decide(admin, task, json("outcome", n == 0 ? "APPROVE" : "REJECT")));
        assertThat(taken(decisions)).as(no).hasSize(1);
        boolean approved = decisions.get(0).status() < 300;
        Reply application = network.get(applicant, "/applications/" + no);
        assertThat(application.text("status")).as(no).isEqualTo(approved ? "APPROVED" : "REJECTED");
        assertThat(network.get(applicant, "/notifications").list("items"))
                .as(no)
                .hasSize(1);
        if (approved) {
            assertThat(network.get(admin, "/couriers/" + application.text("courierId"))
                            .text("phone"))
                    .isEqualTo(phone);
        }
    }

    private ObjectNode mealOf(String dish) {
        ObjectNode meal = Operator.errand(name).put("type", "ERRAND").put("merchantId", name);
        meal.putArray("items").add(json("dishId", dish, "quantity", 1));
        return meal.without(List.of("pickupPoint", "parcelCount", "pickupCode"));
    }

    private void deliverMeal(RecordedAnswers order) {
        deliver(order, Operator.FEE + DISH, Operator.EARNING, DISH);
    }

    private void bookAsRefunded() {
        books.divide(Operator.FEE + DISH, Operator.FEE + DISH, 0, 0);
    }

    private String requestOf(RecordedAnswers order) {
        return network.get(admin, order.route).text("cancelRequest/status");
    }

    private static List<Reply> atOnce(int count, IntFunction<Reply> request) {
        return Concurrently.run(IntStream.range(0, count)
                .<Supplier<Reply>>mapToObj(n -> () -> request.apply(n))
                .toList());
    }

    private static List<Reply> taken(List<Reply> replies) {
        return replies.stream().filter(reply -> reply.status() < 300).toList();
    }

    @Override
    public void close() {}
}
