package dev.baton.crash;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.Drawing;
import dev.baton.support.Tables;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * The operator's own logic in the crash run: a rain surcharge, a risk check by an unreliable worker, and a follow-up
 * call.
 */
final class OwnLogic {

    static final long RAIN_FEN = 200;

    private static final String TOPIC = "risk-check";

    private final Network network;
    private final Client key;
    private final Random dice = new Random(1);

    OwnLogic(Operator operator, Network network) {
        this.network = network;
        String secret = operator.admin()
                .put("/service-keys/risk", json("name", "风控", "topics", List.of(TOPIC)))
                .ok()
                .text("secret");
        this.key = Client.anonymous(operator.admin().baton()).with("Authorization", "Bearer " + secret);
    }

    /** Where it rains, errands without goods are checked. Large orders go to a person, as in that example. */
    static Path folder() throws IOException {
        Path folder = Drawing.example()
                .on("Flow_Checked_Paid", Drawing.byTable("risk", Drawing.worker(TOPIC)))
                .savedIn(Drawing.examples("follow-up-call"));
        Files.writeString(
                folder.resolve("risk.dmn"), Tables.choice("risk", "FIRST", "condition|goodsFen", "'RAIN'|0|'YES'"));
        Files.writeString(
                folder.resolve("surcharges.dmn"), Tables.surcharges("condition", "'RAIN'|'雨天加价'|" + RAIN_FEN));
        return folder;
    }

    /** One round of a worker that dies on every fourth task, and answers every fourth twice. */
    void work() {
        String worker = Town.unique("worker");
        for (JsonNode task : call(
                        "fetchAndLock",
                        json(
                                "workerId",
                                worker,
                                "maxTasks",
                                5,
                                "asyncResponseTimeout",
                                1_000,
                                "topics",
                                List.of(json("topicName", TOPIC, "lockDuration", 2_000))))
                .ok()
                .body()) {
            for (int answers = List.of(0, 1, 1, 2).get(dice.nextInt(4)); answers > 0; answers--) {
                call(
                        task.path("id").asText() + "/complete",
                        json("workerId", worker, "variables", json("outcome", json("value", "APPROVE"))));
            }
        }
    }

    private Reply call(String path, JsonNode body) {
        return network.postOnce(key, "/../../engine-rest/external-task/" + path, body);
    }
}
