package dev.baton.sample.drill;

import static dev.baton.sample.client.Client.json;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Polling;
import dev.baton.sample.client.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A rider completes two errands, then sends ten concurrent requests to withdraw the whole balance. */
final class WithdrawalDrill {
    private static final String RIDER = "9005";

    private final DrillScene scene;

    WithdrawalDrill(DrillScene scene) {
        this.scene = scene;
    }

    void run() {
        DrillReport report = scene.report;
        report.heading("提现", "Withdrawal");
        Client rider = scene.operator.hireRider(RIDER, DrillScene.CAMPUS);
        earn(rider);
        earn(rider);
        String earned = "480 available, 0 reserved";
        report.fact(
                "9005's wallet after two errands and their hold", Polling.until(earned, () -> wallet(rider)), earned);

        List<Reply> replies = Concurrently.run(Collections.<Supplier<Reply>>nCopies(
                10, () -> rider.post("/withdrawals", json("amountFen", 2 * Operator.EARNING))));
        report.fact(
                "ten withdrawals of 480 at once",
                replies.stream().collect(Collectors.groupingBy(Reply::outcome, TreeMap::new, Collectors.counting())),
                Map.of("applied", 1L, "INSUFFICIENT_BALANCE", 9L));
        report.fact("wallet", wallet(rider), "0 available, 480 reserved");

        String no = replies.stream()
                .filter(reply -> reply.status() == 201)
                .findAny()
                .orElseThrow()
                .text("withdrawalNo");
        Supplier<String> confirm = () -> scene.operator
                .cashier()
                .report("payout.succeeded", json("withdrawalNo", no))
                .outcome();
        report.fact(
                "the cashier confirms it, twice",
                List.of(confirm.get(), confirm.get()),
                List.of("applied", "duplicate"));
        report.fact("withdrawal", rider.get("/withdrawals/" + no).ok().text("status"), "SUCCEEDED");
        report.fact("wallet", wallet(rider), "0 available, 0 reserved");
        rider.put("/couriers/me/presence", json("online", false)).ok();
    }

    private void earn(Client rider) {
        Reply order = scene.customer
                .post("/errands", Operator.errand(DrillScene.CAMPUS))
                .ok();
        String messages = "/errands/" + order.text("orderNo") + "/messages";
        scene.pay(order.text("orderNo"), Operator.FEE).ok();
        Operator.RIDERS_MESSAGES
                .subList(0, 2)
                .forEach(message -> rider.post(messages, message).ok());
        rider.post(messages, json("name", "DELIVER", "buildingId", "12", "receiptCode", order.text("receiptCode")))
                .ok();
        scene.customer.post(messages, json("name", "CONFIRM_RECEIPT")).ok();
    }

    private static String wallet(Client rider) {
        Reply wallet = rider.get("/wallet").ok();
        return "%d available, %d reserved".formatted(wallet.number("availableFen"), wallet.number("reservedFen"));
    }
}
