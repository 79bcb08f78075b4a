package dev.baton.support;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import java.time.Duration;
import java.util.List;

/** A withdrawal, as tests drive it and read it back over HTTP. */
public record TestWithdrawal(Town town, String no) {

    public static TestWithdrawal of(Town town, Town.Person payee, long fen) {
        return new TestWithdrawal(town, payee.withdraw(fen).ok().text("withdrawalNo"));
    }

    public Reply view() {
        return town.admin.get("/withdrawals/" + no).ok();
    }

    public String status() {
        return view().text("status");
    }

    public void chaseTo(String status) {
        town.baton.chase(no, () -> status().equals(status));
    }

    public Reply cashierSays(String how) {
        return town.cashier.report("payout." + how, json("withdrawalNo", no));
    }

    public void after(Duration time) {
        TestBaton.CLOCK.advance(time);
        town.baton.runDueJobs(no);
    }

    public List<JsonNode> tasks() {
        return town.admin.all("/desk/tasks").stream()
                .filter(task -> task.path("subject").asText().equals(no))
                .toList();
    }

    public Reply decide(Client by, String outcome) {
        return by.post(
                "/desk/tasks/" + tasks().get(0).path("taskId").asText() + "/decisions",
                json("outcome", outcome, "reason", "已核对"));
    }
}
