package dev.baton.crash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.Bank;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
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
    private final ClientsBooks books;
    private final Set<String> withAPerson;
    private final List<String> toBeRung;
    private final Map<String, Long> refunded;

    CrashCheck(Network network, Client admin, Bank bank, ClientsBooks books) {
        this.books = books;
        this.network = network;
        this.admin = admin;
        this.bank = bank;
        List<JsonNode> tasks = network.via(admin).all("/desk/tasks");
        this.withAPerson = Set.copyOf(TestOrder.texts(tasks, "subject"));
        this.toBeRung = TestOrder.texts(
                tasks.stream()
                        .filter(task -> task.path("name").asText().equals("回访顾客"))
                        .toList(),
                "orderNo");
        this.refunded = bank.totalsBy("orderNo");
    }

    boolean check(Neighbourhood seen) {
        if (seen instanceof MishapClients mishaps) {
            checkMishaps(mishaps);
        } else if (seen instanceof LimitClients limits) {
            assertThat(bank.totalsBy("payee")).containsAllEntriesOf(limits.payouts);
        }
        return seen instanceof StoryClients stories ? checkStories(stories) : checkGoodPath((CrashClients) seen);
    }

    /** After every neighbourhood has been checked. */
    void checkAccounts() {
        books.payOut(bank.totalsBy("payee").values().stream()
                .mapToLong(Long::longValue)
                .sum());
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        Reply accounts = network.get(admin, "/accounts?from=%s&to=%s".formatted(today.minusDays(1), today.plusDays(1)));
        assertThat(books.sums())
                .hasSize(6)
                .allSatisfy((name, fen) ->
                        assertThat(accounts.number(name)).as(name).isEqualTo(fen));
        assertThat(bank.totalsBy("refundNo").values().stream()
                        .mapToLong(Long::longValue)
                        .sum())
                .as("refunded by the bank")
                .isEqualTo(accounts.number("refundedFen"));
    }

    private void checkMishaps(MishapClients seen) {
        List<String> sheets = seen.printer.sheets();
        seen.endings.keySet().stream()
                .filter(order -> order.hasTicket)
                .forEach(order -> checkTicketAndSlip(
                        order,
                        sheets.stream()
                                .filter(sheet -> sheet.contains(order.no))
                                .toList()));
        assertThat(seen.paidByWechat)
                .allSatisfy(payment -> assertThat(
                                Set.copyOf(StandInMiniProgram.CLOUD.shipments.getOrDefault(payment, List.of())))
                        .as(payment)
                        .hasSize(1));
    }

    private boolean checkStories(StoryClients seen) {
        seen.endings.forEach((order, ending) -> {
            assertThat(eventsOf(order)).as(order.no).doesNotHaveDuplicates().containsAll(order.steps);
            assertThat(network.get(admin, order.route).text("status"))
                    .as(order.no)
                    .isEqualTo(ending)
                    .isIn("COMPLETED", "CANCELLED");
        });
        Reply wallet = network.get(seen.rider, "/wallet");
        assertThat(List.of(wallet.number("availableFen"), wallet.number("heldFen")))
                .containsExactly(0L, seen.heldForTheRider);
        seen.tried.forEach((story, times) -> tally.merge(story, times, Integer::sum));
        return true;
    }

    private void checkTicketAndSlip(RecordedAnswers order, List<String> sheets) {
        List<JsonNode> tasks =
                network.get(admin, "/print-tasks?orderNo=" + order.no).list("items");
        boolean mayBeOnPaper = tasks.stream()
                .anyMatch(task -> task.path("purpose").asText().equals("ORIGINAL")
                        && !task.path("status").asText().equals("NOT_PRINTED"));
        assertThat(tasks)
                .as(order.no)
                .hasSize((order.steps.contains("MERCHANT_ACCEPT") ? 1 : 0)
                        + (order.steps.contains("CANCEL") && mayBeOnPaper ? 1 : 0));
        for (JsonNode task : tasks) {
            boolean slip = task.path("purpose").asText().equals("CANCELLATION");
            checkSheets(
                    task,
                    sheets.stream()
                            .filter(sheet -> sheet.contains("取消") == slip)
                            .count());
        }
    }

    private List<String> eventsOf(RecordedAnswers order) {
        return TestOrder.texts(
                network.get(admin, "/orders/" + order.no + "/events").list("items"), "type");
    }

    private boolean checkGoodPath(CrashClients seen) {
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
        List<String> events = eventsOf(order);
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
        assertThat(Collections.frequency(toBeRung, order.no))
                .as(order.no)
                .isEqualTo(order.steps.contains("RATE") ? 1 : 0);
        Map.of("DECIDE", "risk checks", "RATE", "follow-up calls")
                .forEach((step, what) -> tally.merge(what, order.steps.contains(step) ? 1 : 0, Integer::sum));
        long paidIn = paid ? CrashClients.amountOf(order) : 0;
        if (order.isCompleted()) {
            books.divide(paidIn, 0, earningOf(order), order.hasTicket ? CrashClients.GOODS : 0);
        } else {
            books.divide(paidIn, paidIn, 0, 0);
        }
        count((order.isRide() ? "rides " : "errands ") + view.text("status"));
    }

    private void checkPaper(RecordedAnswers order, long sheets) {
        List<JsonNode> tasks = order.hasTicket
                ? network.get(admin, "/print-tasks?orderNo=" + order.no).list("items")
                : List.of();
        assertThat(tasks).as(order.no).hasSize(order.hasTicket && order.steps.contains("PAY") ? 1 : 0);
        assertThat(sheets).as(order.no).isLessThanOrEqualTo(tasks.size());
        tasks.forEach(task -> checkSheets(task, sheets));
    }

    private void checkSheets(JsonNode task, long sheets) {
        String status = task.path("status").asText();
        if (status.equals("UNKNOWN")) {
            assertThat(sheets).as("%s", task).isLessThan(2);
            assertThat(withAPerson).contains(task.path("taskId").asText());
        } else {
            assertThat(sheets).as("%s", task).isEqualTo(status.equals("CONFIRMED") ? 1 : 0);
        }
        count("tickets " + status);
    }

    private static long earningOf(RecordedAnswers order) {
        return order.isRide() ? Operator.DRIVERS_SHARE : Operator.EARNING;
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
        long income = earned.stream().mapToLong(CrashCheck::earningOf).sum();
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
