package dev.baton.crash;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A customer, a shop with a printer, two riders and three drivers, who run one order after another. */
final class CrashClients implements Neighbourhood {
    static final long GOODS = 2750;

    final List<RecordedAnswers> orders = new ArrayList<>();
    /** Each acknowledged withdrawal's payee, by its number. */
    final Map<String, String> withdrawals = new ConcurrentHashMap<>();

    final Map<String, Client> couriers = new LinkedHashMap<>();
    final StandInPrinter printer = new StandInPrinter();
    final Client customer;

    private final String name;
    private final Shop shop;
    private final Location spot;
    private final Network network;
    private final Random dice;
    private final boolean rainy;
    private final Client admin;

    CrashClients(int number, Operator operator, Network network) {
        this.name = "n" + number;
        this.network = network;
        this.admin = operator.admin();
        this.dice = new Random(number);
        this.spot = new Location(100 + number, 30);
        operator.openCampus(name, name);
        this.rainy = number % 2 == 0;
        if (rainy) {
            // The fee is then the usual one only if the surcharge is added.
            operator.admin()
                    .put("/campuses/" + name, json("condition", "RAIN", "baseFeeFen", Operator.FEE - OwnLogic.RAIN_FEN))
                    .ok();
        }
        customer = operator.as("CUSTOMER", name);
        shop = Shop.open(operator, name).install("p", printer.settings().put("cancelSlips", false));
        IntStream.range(0, 2)
                .forEach(i -> couriers.put(name + "-rider" + i, operator.hireRider(name + "-rider" + i, name)));
        IntStream.range(0, 3)
                .forEach(i -> couriers.put(name + "-driver" + i, operator.hireDriver(name + "-driver" + i)));
        hired("driver").forEach(id -> spot.north(4_000).report(couriers.get(id)).ok());
    }

    static long amountOf(RecordedAnswers order) {
        return order.isRide() ? Operator.FARE : Operator.FEE + (order.hasTicket ? GOODS : 0);
    }

    private List<String> hired(String kind) {
        return couriers.keySet().stream().filter(id -> id.contains(kind)).toList();
    }

    @Override
    public boolean hasTriedAll() {
        return orders.stream().anyMatch(RecordedAnswers::isRide)
                && (!rainy || orders.stream().anyMatch(order -> order.steps.containsAll(List.of("DECIDE", "RATE"))));
    }

    @Override
    public int takeATurn() {
        int roll = dice.nextInt(10);
        RecordedAnswers order = roll < 2 ? ride() : errand(roll < 5);
        if (order.isCompleted() && roll % 3 == 0) {
            withdraw(order.winners.iterator().next());
        }
        return 1;
    }

    private RecordedAnswers place(Client by, String route, JsonNode body, boolean hasTicket) {
        orders.add(new RecordedAnswers(route, network.post(by, route, body).ok().text("orderNo"), hasTicket));
        return orders.get(orders.size() - 1);
    }

    private RecordedAnswers errand(boolean takeaway) {
        ObjectNode body = Operator.errand(name);
        if (takeaway) {
            body.put("customerId", name).putArray("items").addAll(Shop.items());
        }
        RecordedAnswers order = place(takeaway ? shop.client() : customer, "/errands", body, takeaway);
        int fate = dice.nextInt(20);
        if (fate == 0) {
            // Left to its deadline.
            return order;
        }
        pay(order);
        if (rainy && !takeaway && order.steps.contains("PAY")) {
            await().pollInSameThread()
                    .atMost(Duration.ofMinutes(3))
                    .until(() -> network.get(customer, "/orders/" + order.no + "/events")
                            .body()
                            .findValuesAsText("type")
                            .contains("DECIDE"));
            order.steps.add("DECIDE");
        }
        var race = new ArrayList<Supplier<Boolean>>();
        hired("rider")
                .forEach(id -> race.add(
                        () -> send(order, couriers.get(id), Operator.RIDERS_MESSAGES.get(0)) && order.winners.add(id)));
        if (fate < 3) {
            race.add(() -> send(order, customer, json("name", "CANCEL")));
        }
        Concurrently.run(race);
        if (!order.steps.contains("CANCEL")) {
            order.winners.forEach(id -> inDisorder(order, couriers.get(id), Operator.RIDERS_MESSAGES.subList(1, 4)));
        }
        if (rainy && order.isCompleted()) {
            order.note("RATE", network.post(customer, "/orders/" + order.no + "/ratings", json("stars", 1)));
        }
        return order;
    }

    private RecordedAnswers ride() {
        RecordedAnswers order = place(customer, "/rides", spot.ride(), false);
        await().pollInSameThread()
                .atMost(Duration.ofMinutes(3))
                .pollDelay(Duration.ZERO)
                .until(() -> Concurrently.run(hired("driver").stream()
                                .<Supplier<Boolean>>map(id -> () -> claim(order, id))
                                .toList())
                        .contains(true));
        order.steps.add("ACCEPT");
        order.winners.forEach(id -> inDisorder(
                order,
                couriers.get(id),
                List.of(json("name", "START"), json("name", "FINISH", "distanceMeters", Operator.TRIP_METERS))));
        pay(order);
        return order;
    }

    private boolean claim(RecordedAnswers order, String driver) {
        Reply claim = network.post(
                couriers.get(driver),
                "/pool/" + order.no + "/claims",
                json("position", spot.north(4_000).json()));
        return claim.status() < 300
                && await().pollInSameThread()
                        .atMost(Duration.ofMinutes(3))
                        .until(
                                () -> network.get(couriers.get(driver), "/claims/" + claim.text("claimId"))
                                        .text("status"),
                                status -> !status.equals("PENDING"))
                        .equals("WON")
                && order.winners.add(driver);
    }

    /** Some steps come too early and some again under a new key, and then all come in their order. */
    private void inDisorder(RecordedAnswers order, Client courier, List<? extends JsonNode> messages) {
        for (JsonNode message : messages) {
            if (dice.nextInt(3) == 0) {
                send(order, courier, messages.get(dice.nextInt(messages.size())));
            }
            assertThat(send(order, courier, message))
                    .as("%s %s", order.no, message)
                    .isTrue();
        }
    }

    private boolean send(RecordedAnswers order, Client by, JsonNode message) {
        return order.note(message.path("name").asText(), network.post(by, order.route + "/messages", message));
    }

    /** An errand may have lapsed during an outage, and then its payment is no step. */
    private void pay(RecordedAnswers order) {
        Reply reply = network.callBack(
                        "payment.succeeded",
                        json("orderNo", order.no, "transactionId", "TX-" + order.no, "amountFen", amountOf(order)))
                .ok();
        order.note(reply.text("status").equals("CANCELLED") ? "LATE_PAYMENT" : "PAY", reply);
    }

    /** Twice at once, each time all that is there. Past the daily total, an admin approves it. */
    private void withdraw(String id) {
        long fen = Math.min(100_000, network.get(couriers.get(id), "/wallet").number("availableFen"));
        Concurrently.run(Collections.<Supplier<Reply>>nCopies(
                        2, () -> network.post(couriers.get(id), "/withdrawals", json("amountFen", fen))))
                .stream()
                .filter(reply -> reply.status() < 300)
                .forEach(reply -> {
                    String no = reply.text("withdrawalNo");
                    withdrawals.put(no, id);
                    if (reply.text("status").equals("IN_REVIEW")) {
                        network.decide(admin, network.taskAbout(admin, no), json("outcome", "APPROVE"))
                                .ok();
                    }
                });
    }

    @Override
    public void close() {
        printer.close();
    }
}
