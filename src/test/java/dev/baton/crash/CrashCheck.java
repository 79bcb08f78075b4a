package dev.baton.crash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.drill.Client;
import dev.baton.sample.drill.Operator;
import dev.baton.sample.drill.Reply;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds what the clients, the printers and the bank have seen against what Baton says now. */
final class CrashCheck {
    final Map<String, Integer> tally = new ConcurrentSkipListMap<>();

    private final Network network;
    private final Client admin;
    private final Bank bank;
    private final Set<String> withAPerson;
    private final Map<String, Long> refunded;

    CrashCheck(Network network, Client admin, Bank bank) {
        this.network = network;
        this.admin = admin;
        this.bank = bank;
        this.withAPerson = Set.copyOf(TestOrder.texts(network.via(admin).all("/desk/tasks"), "subject"));
        this.refunded = bank.totalsBy("orderNo");
    }

    boolean check(CrashClients seen) {
        Map<String, Long> notices = network.via(seen.customer).all("/notifications").stream()
                .collect(Collectors.groupingBy(
                        notice -> notice.path("orderNo").asText() + " "
                                + notice.path("type").asText(),
                        Collectors.counting()));
        assertThat(notices.values()).containsOnly(1L);
        assertThat(TestOrder.texts(
                        Stream.of("/errands", "/rides")
                                .flatMap(route -> network.via(seen.customer).all(route).stream())
                                .toList(),
                        "orderNo"))
                .as("no order twice")
                .containsExactlyInAnyOrderElementsOf(
                        seen.orders.stream().map(order -> order.no).toList());
        List<String> sheets = seen.printer.sheets();
        for (RecordedAnswers order : seen.orders) {
            checkSteps(order);
            assertThat(notices.containsKey(order.no + (order.isRide() ? " ride.accepted" : " errand.delivered")))
                    .as(order.no)
                    .isEqualTo(order.isCompleted());
            checkPaper(
                    order,
                    sheets.stream()
                            .filter(sheet -> sheet.contains("[QR " + order.no + "]"))
                            .count());
        }
        seen.couriers.forEach((id, courier) -> checkWallet(seen, id, network.via(courier)));
        return true;
    }

    private void checkSteps(RecordedAnswers order) {
        Reply view = network.get(admin, order.route);
        List<String> events = TestOrder.texts(
                network.get(admin, "/orders/" + order.no + "/events").list("items"), "type");
        var acknowledged = new HashSet<>(order.steps);
        boolean paid = acknowledged.remove("LATE_PAYMENT") || acknowledged.contains("PAY");
        if (!order.isCompleted()) {
            acknowledged.add("CANCEL");
        }
        assertThat(events).as(order.no).containsExactlyInAnyOrderElementsOf(acknowledged);
        assertThat(view.text("status")).as(order.no).isEqualTo(order.isCompleted() ? "COMPLETED" : "CANCELLED");
        assertThat(String.join(" and ", order.winners)).as(order.no).isEqualTo(view.text("courierId"));
        assertThat(refunded.getOrDefault(order.no, 0L))
                .as(order.no)
                .isEqualTo(paid && !order.isCompleted() ? CrashClients.amountOf(order) : 0);
        count((order.isRide() ? "rides " : "errands ") + view.text("status"));
    }

    private void checkPaper(RecordedAnswers order, long sheets) {
        List<JsonNode> tasks = order.hasTicket
                ? network.get(admin, "/print-tasks?orderNo=" + order.no).list("items")
                : List.of();
        assertThat(tasks).as(order.no).hasSize(order.hasTicket && order.steps.contains("PAY") ? 1 : 0);
        String status = tasks.isEmpty() ? "" : tasks.get(0).path("status").asText();
        if (status.equals("UNKNOWN")) {
            assertThat(sheets).as(order.no).isLessThan(2);
            assertThat(withAPerson).contains(tasks.get(0).path("taskId").asText());
        } else {
            assertThat(sheets).as("%s %s", order.no, status).isEqualTo(status.equals("CONFIRMED") ? 1 : 0);
        }
        tasks.forEach(task -> count("tickets " + status));
    }

    private void checkWallet(CrashClients seen, String id, Client courier) {
        List<RecordedAnswers> earned = seen.orders.stream()
                .filter(order -> order.isCompleted() && order.winners.contains(id))
                .toList();
        assertThat(TestOrder.texts(
                        courier.all("/wallet/entries").stream()
                                .filter(entry -> entry.path("kind").asText().equals("EARNING"))
                                .toList(),
                        "orderNo"))
                .containsExactlyInAnyOrderElementsOf(
                        earned.stream().map(order -> order.no).toList());
        List<JsonNode> withdrawals = courier.all("/withdrawals");
        assertThat(TestOrder.texts(withdrawals, "withdrawalNo"))
                .allMatch(bank.paidOut::containsKey)
                .containsExactlyInAnyOrderElementsOf(seen.withdrawals.keySet().stream()
                        .filter(no -> seen.withdrawals.get(no).equals(id))
                        .toList());
        long income = earned.stream()
                .mapToLong(order -> order.isRide() ? Operator.DRIVERS_SHARE : Operator.EARNING)
                .sum();
        assertThat(new Town.Person(id, courier).wallet())
                .as(id)
                .isEqualTo(income - bank.totalsBy("payee").getOrDefault("COURIER:" + id, 0L) + " + 0")
                .doesNotStartWith("-");
        withdrawals.forEach(
                withdrawal -> count("withdrawals " + withdrawal.path("status").asText()));
    }

    private void count(String what) {
        tally.merge(what, 1, Integer::sum);
    }
}
