package dev.baton.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Polling;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import java.time.Duration;
import java.util.List;

/** A print task, as tests drive it and read it back. */
public record TestPrint(TestBaton baton, Shop shop, String id) {

    public static TestPrint registered(TestBaton baton, Shop shop, String printerId) {
        return new TestPrint(
                baton, shop, shop.register(Town.unique("POS"), printerId).ok().text("taskId"));
    }

    public Reply view() {
        return shop.task(id).ok();
    }

    /** Such as "UNKNOWN NO_PROOF". */
    public String state() {
        Reply view = view();
        return (view.text("status") + " " + view.text("cause")).strip();
    }

    public void becomes(String state) {
        assertThat(Polling.until(state, this::state)).isEqualTo(state);
    }

    public Reply report(String name) {
        return shop.report(id, name);
    }

    public void after(Duration time) {
        TestBaton.CLOCK.advance(time);
        baton.runDueJobs(id);
    }

    public List<String> userTasks() {
        return shop.waitingForAPerson(id);
    }

    public Reply decide(String outcome) {
        return shop.admin()
                .post(
                        "/desk/tasks/" + userTasks().get(0) + "/decisions",
                        Client.json("outcome", outcome, "reason", "已电话核实"));
    }

    public List<JsonNode> log() {
        return shop.client().all("/print-tasks/" + id + "/events");
    }

    public List<String> events() {
        return TestOrder.texts(log(), "type");
    }

    /** This task and its reprints, newest first. */
    public List<JsonNode> family() {
        return shop.tasksOf(view().text("orderNo"));
    }

    public List<String> notices() {
        return TestOrder.texts(shop.client().all("/notifications"), "type");
    }
}
