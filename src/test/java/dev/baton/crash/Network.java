package dev.baton.crash;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Cashier;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.support.TestBaton;
import dev.baton.support.WechatWire;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** How the clients reach the cluster: any node, the same key until there is an answer, and often once more after it. */
final class Network {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    final Map<String, LongAdder> answers = new ConcurrentSkipListMap<>();

    private final Cluster cluster;

    Network(Cluster cluster) {
        this.cluster = cluster;
    }

    /** One who asks, through whichever node. */
    Client via(Client person) {
        return new Client(cluster.anyNode(), person.headers());
    }

    Reply get(Client person, String path) {
        return insist(() -> via(person).get(path)).ok();
    }

    Reply post(Client person, String path, JsonNode body) {
        Client keyed = person.withKey(UUID.randomUUID().toString());
        return repeating(() -> via(keyed).post(path, body));
    }

    Reply postOnce(Client person, String path, JsonNode body) {
        Client keyed = person.withKey(UUID.randomUUID().toString());
        return insist(() -> via(keyed).post(path, body));
    }

    Reply put(Client person, String path, JsonNode body) {
        return insist(() -> via(person).put(path, body)).ok();
    }

    Reply upload(Client person, String path, byte[] file) {
        Client keyed = person.withKey(UUID.randomUUID().toString());
        return repeating(() -> via(keyed).upload(path, file)).ok();
    }

    Client signIn(String role, String subject) {
        Client password = Client.anonymous(cluster.anyNode()).withPassword("admin", TestBaton.ADMIN_PASSWORD);
        return password.with(
                "Authorization",
                "Bearer "
                        + postOnce(password, "/tokens", json("role", role, "subject", subject))
                                .ok()
                                .text("token"));
    }

    String taskAbout(Client staff, String subject) {
        return get(staff, "/desk/tasks?subject=" + subject).text("items/0/taskId");
    }

    Reply decide(Client staff, String taskId, ObjectNode decision) {
        return post(staff, "/desk/tasks/" + taskId + "/decisions", decision.put("reason", "已核实"));
    }

    Reply notifyOfWechat(String event, JsonNode resource) {
        return insist(() -> WechatWire.notify(cluster.anyNode(), event, resource));
    }

    Reply callBack(String type, JsonNode data) {
        return repeating(() -> new Cashier(cluster.anyNode(), TestBaton.PAYMENT_SECRET).report(type, data));
    }

    private Reply repeating(Supplier<Reply> request) {
        Reply first = insist(request);
        if (first.status() < 300 && ThreadLocalRandom.current().nextInt(4) == 0) {
            assertThat(insist(request).outcome())
                    .as("a repeat of what was answered %s", first.body())
                    .isEqualTo("duplicate");
        }
        return first;
    }

    private Reply insist(Supplier<Reply> request) {
        return await().pollInSameThread()
                .dontCatchUncaughtExceptions()
                .atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .until(() -> attempt(request), Optional::isPresent)
                .orElseThrow();
    }

    private Optional<Reply> attempt(Supplier<Reply> request) {
        try {
            Reply reply = request.get();
            count(reply.outcome().equals("applied") ? "ok" : reply.outcome());
            assertThat(reply.status() < 500
                            || (reply.status() == 503
                                    && reply.headers().firstValue("Retry-After").isPresent()))
                    .as("%s %s", reply.status(), reply.body())
                    .isTrue();
            return Optional.of(reply).filter(answer -> answer.status() != 503);
        } catch (UncheckedIOException noAnswer) {
            count("no answer");
            return Optional.empty();
        }
    }

    private void count(String outcome) {
        answers.computeIfAbsent(outcome, unseen -> new LongAdder()).increment();
    }
}
