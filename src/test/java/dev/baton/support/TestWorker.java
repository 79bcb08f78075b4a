package dev.baton.support;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import java.util.List;

/** A worker with a service key and a topic of its own, which speaks Camunda's protocol by hand. */
public final class TestWorker {

    public final String keyId = Town.unique("key");
    public final String topic;
    public final String secret;
    private final Client client;

    public TestWorker(TestBaton baton, String topic) {
        this.topic = topic;
        this.secret = baton.operator
                .admin()
                .put("/service-keys/" + keyId, json("name", "风控", "topics", List.of(topic)))
                .ok()
                .text("secret");
        this.client = Client.anonymous(baton.address)
                .with("Authorization", "Bearer " + secret)
                .with("Accept-Language", "en");
    }

    public Reply call(String path, Object... fields) {
        return client.post("/../../engine-rest/external-task/" + path, json(fields));
    }

    public Reply fetch(String workerId, long waitMillis) {
        return call(
                "fetchAndLock",
                "workerId",
                workerId,
                "maxTasks",
                10,
                "asyncResponseTimeout",
                waitMillis,
                "topics",
                List.of(json("topicName", topic, "lockDuration", 30_000)));
    }

    /** The id of the one task that is waiting, now locked for this worker. */
    public String take(String workerId) {
        JsonNode tasks = fetch(workerId, 0).ok().body();
        assertThat(tasks).hasSize(1);
        return tasks.get(0).path("id").asText();
    }

    public Reply complete(String taskId, String workerId, String outcome) {
        return call(
                taskId + "/complete",
                "workerId",
                workerId,
                "variables",
                json("outcome", json("value", outcome), "causes", json("value", "LATE")));
    }
}
