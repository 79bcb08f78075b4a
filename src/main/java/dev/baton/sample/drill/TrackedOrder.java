package dev.baton.sample.drill;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One order that the drill follows: after each step it reads the order back and compares it with what should be. */
final class TrackedOrder {

    /** Where an order of one kind lives, and who could have been told of it or paid for it. */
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

    /** A step that should change the order in this way. */
    Reply check(String what, Reply reply, String outcome, UnaryOperator<Reading> change) {
        wanted = change.apply(wanted);
        report.step(what, reply.outcome(), outcome, read(), wanted);
        return reply;
    }

    /** A step that should change nothing. */
    Reply check(String what, Reply reply, String outcome) {
        return check(what, reply, outcome, UnaryOperator.identity());
    }

    /** Something that Baton should do by itself before long. */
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
