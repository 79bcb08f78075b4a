package dev.baton.crash;

import static dev.baton.sample.client.Client.json;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

/** A neighbourhood that acts out its stories in turn, on a campus of its own where all earnings are held. */
abstract sealed class StoryClients implements Neighbourhood permits MishapClients, LimitClients {

    /** The status that each order was last said to have. */
    final Map<RecordedAnswers, String> endings = new LinkedHashMap<>();

    final Map<String, Integer> tried = new TreeMap<>();
    final String name;
    final Network network;
    final ClientsBooks books;
    final Client admin;
    final Client customer;
    final Client rider;
    long heldForTheRider;
    int turn;

    StoryClients(String name, Operator operator, Network network, ClientsBooks books) {
        this.name = name;
        this.network = network;
        this.books = books;
        admin = operator.admin();
        operator.openCampus(name, name);
        admin.put("/campuses/" + name, json("holdEarningsSeconds", 86_400)).ok();
        customer = operator.as("CUSTOMER", name);
        rider = operator.hireRider(name + "-rider", name);
    }

    /** By the name under which the result counts them. */
    abstract List<Map.Entry<String, Runnable>> stories();

    @Override
    public final int takeATurn() {
        int before = endings.size();
        Map.Entry<String, Runnable> story = stories().get(turn++ % stories().size());
        story.getValue().run();
        tried.merge(story.getKey(), 1, Integer::sum);
        return endings.size() - before;
    }

    @Override
    public final boolean hasTriedAll() {
        return tried.size() == stories().size();
    }

    final RecordedAnswers place(Client by, String route, JsonNode body) {
        var order =
                new RecordedAnswers(route, network.post(by, route, body).ok().text("orderNo"), body.has("items"));
        endings.put(order, "");
        return order;
    }

    /** Empty if the order lapsed during an outage, in which case its payment comes back. */
    final Optional<RecordedAnswers> paid(Client by, JsonNode errand, long fen) {
        return Optional.of(place(by, "/errands", errand)).filter(order -> pay(order, fen));
    }

    final boolean pay(RecordedAnswers order, long fen) {
        Reply reply = network.callBack(
                        "payment.succeeded",
                        json("orderNo", order.no, "transactionId", "TX-" + order.no, "amountFen", fen))
                .ok();
        endings.put(order, reply.text("status"));
        if (reply.text("status").equals("CANCELLED")) {
            books.divide(fen, fen, 0, 0);
            return false;
        }
        return order.note("PAY", reply);
    }

    final void deliver(RecordedAnswers order, long paidIn, long earnings, long goods) {
        Operator.RIDERS_MESSAGES.stream()
                .filter(message -> !order.steps.contains(message.path("name").asText()))
                .forEach(message -> send(order, rider, message));
        books.divide(paidIn, 0, earnings, goods);
        heldForTheRider += earnings;
    }

    final void send(RecordedAnswers order, Client by, JsonNode message) {
        endings.put(
                order,
                take(order, message.path("name").asText(), by, order.route + "/messages", message)
                        .text("status"));
    }

    final Reply take(RecordedAnswers order, String step, Client by, String path, JsonNode body) {
        Reply reply = network.post(by, path, body).ok();
        order.note(step, reply);
        return reply;
    }

    final Reply decide(String subject, String outcome, Object... fields) {
        return network.decide(
                        admin, network.taskAbout(admin, subject), json(fields).put("outcome", outcome))
                .ok();
    }

    static void becomes(Callable<String> read, Predicate<String> wanted) {
        await().pollInSameThread()
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(250))
                .until(read, wanted);
    }
}
