package dev.baton.sample.drill;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Polling;
import dev.baton.sample.client.Reply;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An order that the drill follows: after each step it is read back and compared with the expected state. */
final class TrackedOrder {

    /** The route for this kind of order, and the clients used to read back its state, notices and earnings. */
    record Witnesses(String route, Client dispatcher, Client customer, String noticeType, List<Client> couriers) {}

    private final String no;
    private final Witnesses witnesses;
    private final DrillReport report;
    private Reading wanted;

    TrackedOrder(String no, Reading atFirst, Witnesses witnesses, DrillReport report) {
        this.no = no;
        this.wanted = atFirst;
        this.witnesses = witnesses;
        this.report = report;
    }

    String no() {
        return no;
    }

    Reply send(Client sender, String name, Object... fields) {
        return sender.post(
                witnesses.route() + "/" + no + "/messages", Client.json(fields).put("name", name));
    }

    /** Checks a step that should apply {@code change} to the order. */
    Reply check(String what, Reply reply, String outcome, UnaryOperator<Reading> change) {
        wanted = change.apply(wanted);
        report.step(what, reply.outcome(), outcome, read(), wanted);
        return reply;
    }

    /** Checks a step that should leave the order unchanged. */
    Reply check(String what, Reply reply, String outcome) {
        return check(what, reply, outcome, UnaryOperator.identity());
    }

    /** Waits for a change that Baton makes asynchronously, then checks it. */
    void await(String what, UnaryOperator<Reading> change) {
        wanted = change.apply(wanted);
        Polling.until(wanted.status(), () -> view().text("status"));
        report.step(what, "", "", read(), wanted);
    }

    Reply view() {
        return witnesses.dispatcher().get(witnesses.route() + "/" + no).ok();
    }

    Reply money() {
        return witnesses.dispatcher().get("/orders/" + no + "/money").ok();
    }

    List<String> refusals() {
        return witnesses.dispatcher().all("/orders/" + no + "/refusals").stream()
                .map(item -> item.path("code").asText())
                .toList();
    }

    List<String> tasks() {
        return mine(witnesses.dispatcher().all("/desk/tasks"))
                .map(task -> task.path("kind").asText())
                .toList();
    }

    private Reading read() {
        Reply money = money();
        Stream<JsonNode> earnings = witnesses.couriers().stream()
                .flatMap(courier -> mine(courier.all("/wallet/entries")))
                .filter(entry -> entry.path("kind").asText().equals("EARNING"));
        return new Reading(
                view().text("status"),
                witnesses.dispatcher().all("/orders/" + no + "/events").size(),
                (int) mine(witnesses.customer().all("/notifications"))
                        .filter(item -> item.path("type").asText().equals(witnesses.noticeType()))
                        .count(),
                sum(money.list("payments").stream()),
                sum(money.list("refunds").stream()),
                sum(earnings));
    }

    private Stream<JsonNode> mine(List<JsonNode> items) {
        return items.stream().filter(item -> item.path("orderNo").asText().equals(no));
    }

    private static long sum(Stream<JsonNode> items) {
        return items.mapToLong(item -> item.path("amountFen").asLong()).sum();
    }
}
