package dev.baton.sample.client;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.util.List;

/** Simulates a merchant's app. */
public record Shop(String id, Client client, Client admin) {

    public static Shop open(Operator operator, String id) {
        operator.admin().put("/merchants/" + id, json("name", "二食堂面馆")).ok();
        return new Shop(id, operator.as("MERCHANT", id), operator.admin());
    }

    /** Two bowls and a drink, 27.50 yuan. */
    public static List<ObjectNode> items() {
        return List.of(
                json("name", "红烧牛肉面", "quantity", 2, "priceFen", 1200),
                json("name", "豆浆", "quantity", 1, "priceFen", 350));
    }

    /** The body that registers a print task for one of the merchant's own orders. */
    public static ObjectNode registration(String orderNo, String printerId) {
        return json("orderNo", orderNo, "printerId", printerId, "ticket", json("title", "二食堂面馆", "items", items()));
    }

    public Shop install(String printerId, ObjectNode settings) {
        admin.put("/merchants/" + id + "/printers/" + printerId, settings).ok();
        return this;
    }

    public Shop change(Object... fields) {
        admin.put("/merchants/" + id, json(fields)).ok();
        return this;
    }

    public Reply test(String printerId) {
        return client.post("/printers/" + printerId + "/tests", json());
    }

    /** Newest first, such as "ORIGINAL CONFIRMED". */
    public List<String> ticketsOf(String orderNo) {
        return tasksOf(orderNo).stream()
                .map(task -> task.path("purpose").asText() + " "
                        + task.path("status").asText())
                .toList();
    }

    public Shop withKey(String key) {
        return new Shop(id, client.withKey(key), admin);
    }

    public Reply register(String orderNo, String printerId) {
        return client.post("/print-tasks", registration(orderNo, printerId));
    }

    public Reply pull(String printerId) {
        return client.post("/printers/" + printerId + "/pulls", json());
    }

    public Reply report(String taskId, String name) {
        return client.post("/print-tasks/" + taskId + "/messages", json("name", name));
    }

    public Reply task(String taskId) {
        return client.get("/print-tasks/" + taskId);
    }

    public List<JsonNode> tasksOf(String orderNo) {
        return client.all("/print-tasks?orderNo=" + URLEncoder.encode(orderNo, UTF_8));
    }

    /** The ids of the user tasks about one print task. */
    public List<String> waitingForAPerson(String taskId) {
        return admin.all("/desk/tasks").stream()
                .filter(task -> task.path("subject").asText().equals(taskId))
                .map(task -> task.path("taskId").asText())
                .toList();
    }
}
