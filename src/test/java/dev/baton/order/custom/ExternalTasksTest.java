package dev.baton.order.custom;

import static dev.baton.sample.client.Client.json;
import static dev.baton.support.Drawing.AFTER_PAYMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Drawing;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.TestWorker;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.camunda.bpm.client.ExternalTaskClient;
import org.camunda.bpm.client.interceptor.auth.BasicAuthProvider;
import org.junit.jupiter.api.Test;

class ExternalTasksTest extends BatonTest {

    private final TestWorker worker = new TestWorker(baton, Town.unique("risk"));

    private TestErrand paidWith(String step) {
        return Drawing.of("errand")
                .on(AFTER_PAYMENT, step)
                .using(baton, town::placed)
                .reach("PAID");
    }

    private TestErrand paid() {
        return paidWith(Drawing.worker(worker.topic));
    }

    private String matterOf(TestOrder order) {
        return dispatcher.inEnglish().get("/desk/orders/" + order.no).text("matters/0/detail");
    }

    @Test
    void aWorkerGetsTheFactsAndNothingPersonalAndItsOutcomeCountsOnce() {
        TestErrand order = paid();
        assertThat(order.isInPoolOf(rider)).isFalse();
        assertAuditIsContent(List.of(order));

        JsonNode task = worker.fetch("w1", 0).body().get(0);
        assertThat(task.path("businessKey").asText() + " "
                        + task.path("activityId").asText())
                .isEqualTo(order.no + " Own1a");
        assertThat(task.path("variables").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder(
                        "orderNo",
                        "amountFen",
                        "goodsFen",
                        "campusId",
                        "buildingId",
                        "customerId",
                        "merchantId",
                        "type",
                        "size",
                        "parcelCount",
                        "hour",
                        "weekday",
                        "stars",
                        "condition");
        assertThat(task.at("/variables/amountFen").toString())
                .isEqualTo("{\"type\":\"Long\",\"value\":300,\"valueInfo\":{}}");
        assertThat(task.toString())
                .doesNotContain(
                        order.view().text("recipient/phone"), order.view().text("pickupCode"));

        assertThat(atOnce(4, () -> worker.complete(task.path("id").asText(), "w1", " approve")))
                .extracting(Reply::status)
                .containsExactlyInAnyOrder(204, 404, 404, 404);
        assertThat(order.isInPoolOf(rider)).isTrue();
        assertThat(order.log().get(2).toString()).contains("DECIDE", "APPROVE", "风控");
        assertThat(baton.engine
                        .getRuntimeService()
                        .getVariables(baton.instancesOf(order.no).get(0).getId()))
                .isEmpty();
        assertThat(order.reach("COMPLETED").events()).containsOnlyOnce("DECIDE");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aRejectionCallsTheOrderOffAndRefundsIt() {
        TestErrand order = paid();
        worker.complete(worker.take("w1"), "w1", "REJECT").ok();

        assertThat(order.status()).isEqualTo("CANCELLED");
        assertThat(order.refunds()).containsExactly("300 PENDING");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void anUnknownOutcomeOrAnotherWorkersAnswerChangesNothing() {
        TestErrand order = paid();
        String id = worker.take("w1");

        Reply unknown = worker.complete(id, "w1", "MAYBE");
        assertThat(unknown.status() + " " + unknown.text("message"))
                .startsWith("400")
                .contains("APPROVE, REJECT");
        assertThat(worker.call(id + "/complete", "workerId", "w1").status()).isEqualTo(400);
        assertThat(worker.complete(id, "w2", "REJECT").status()).isEqualTo(400);
        assertThat(order.events()).containsExactly("CREATE", "PAY");
        worker.complete(id, "w1", "APPROVE").ok();
    }

    @Test
    void theTaskOfADeadWorkerPassesToTheNextWhenItsLockRunsOut() {
        TestErrand order = paid();
        String id = worker.take("dead");
        order.after(Duration.ofSeconds(20));
        worker.call(id + "/extendLock", "workerId", "dead", "newDuration", 60_000)
                .ok();
        order.after(Duration.ofSeconds(50));
        assertThat(worker.fetch("next", 0).body()).isEmpty();

        order.after(Duration.ofSeconds(11));
        assertThat(worker.call(id + "/extendLock", "workerId", "dead", "newDuration", 60_000)
                        .status())
                .isEqualTo(400);
        assertThat(worker.take("next")).isEqualTo(id);
        assertThat(worker.complete(id, "dead", "REJECT").status()).isEqualTo(400);
        worker.call(id + "/unlock").ok();
        worker.complete(worker.take("third"), "third", "APPROVE").ok();
        assertThat(order.isInPoolOf(rider)).isTrue();
    }

    @Test
    void workersThatFetchAtOnceNeverShareATask() {
        List<TestErrand> orders = Drawing.of("errand")
                .on(AFTER_PAYMENT, Drawing.worker(worker.topic))
                .using(baton, () -> Stream.generate(town::placed).limit(8).toList());
        orders.forEach(order -> order.reach("PAID"));

        assertThat(atOnce(6, () -> worker.fetch(Town.unique("w"), 0).ok()).stream()
                        .flatMap(reply -> reply.body().findValuesAsText("businessKey").stream()))
                .containsExactlyInAnyOrderElementsOf(
                        orders.stream().map(order -> order.no).toList());
    }

    @Test
    void anAnswerThatRacesACancellationRefundsOnce() {
        TestErrand order = paid();
        String id = worker.take("w1");

        List<Reply> replies = Concurrently.run(List.<Supplier<Reply>>of(
                () -> worker.complete(id, "w1", "REJECT"), () -> order.send(customer, "CANCEL")));

        assertThat(replies.get(0).status()).isIn(204, 404);
        assertThat(worker.complete(id, "w1", "APPROVE").status()).isEqualTo(404);
        assertThat(order.events()).containsOnlyOnce("CANCEL");
        assertThat(order.refunds()).containsExactly("300 PENDING");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void whenTheRetriesRunOutAPersonGivesTheOutcome() {
        TestErrand order = paid();
        worker.call(
                        worker.take("w1") + "/failure",
                        "workerId",
                        "w1",
                        "errorMessage",
                        "busy",
                        "retries",
                        1,
                        "retryTimeout",
                        10_000)
                .ok();
        assertThat(worker.fetch("w1", 0).body()).isEmpty();
        assertThat(order.tasks()).isEmpty();

        order.after(Duration.ofSeconds(11));
        worker.call(worker.take("w1") + "/failure", "workerId", "w1", "errorMessage", "no\u001b database", "retries", 0)
                .ok();

        assertThat(matterOf(order)).isEqualTo("Check: your service failed (no database)");
        assertAuditIsContent(List.of(order));
        order.decide("REJECT").ok();
        assertThat(order.status()).isEqualTo("CANCELLED");
    }

    @Test
    void aWorkerThatNeverAnswersEndsAtAPersonAndItsLateAnswerIsRefused() {
        TestErrand order = paid();
        String id = worker.take("slow");
        order.after(Duration.ofMinutes(4));
        assertThat(order.tasks()).isEmpty();

        order.after(Duration.ofMinutes(2));
        assertThat(matterOf(order)).isEqualTo("Check: your service did not answer in time");
        assertThat(worker.complete(id, "slow", "REJECT").status()).isEqualTo(404);
        order.decide("APPROVE").ok();

        order.after(Duration.ofMinutes(14));
        assertThat(order.isInPoolOf(rider))
                .as("the step's time is not taken from the pool")
                .isTrue();
    }

    @Test
    void anErrorReachesOnlyTheStepsOwnBoundaryEvent() {
        TestErrand uncaught = paid();
        worker.call(worker.take("w1") + "/bpmnError", "workerId", "w1", "errorCode", "CALLED_OFF")
                .ok();
        assertThat(uncaught.status()).isEqualTo("PAID");
        assertThat(matterOf(uncaught)).contains("failed (CALLED_OFF)");

        TestErrand caught = paidWith(Drawing.worker(worker.topic)
                + "<bpmn:boundaryEvent id='@x' attachedToRef='@a'><bpmn:errorEventDefinition/></bpmn:boundaryEvent>"
                + Drawing.flow("@x", "NEXT"));
        worker.call(worker.take("w1") + "/bpmnError", "workerId", "w1", "errorCode", "UNKNOWN_CUSTOMER")
                .ok();
        assertThat(caught.isInPoolOf(rider)).isTrue();
    }

    @Test
    void aKeySeesOnlyItsTopicsAndNoTokenWillDo() {
        paid();
        var other = new TestWorker(baton, Town.unique("other"));
        Object[] fetch = {
            "workerId", "w", "maxTasks", 1, "topics", List.of(json("topicName", worker.topic, "lockDuration", 1000))
        };

        assertThat(other.call("fetchAndLock", fetch).status()).isEqualTo(403);
        assertThat(admin.post("/../../engine-rest/external-task/fetchAndLock", json(fetch))
                        .status())
                .isEqualTo(401);
        String id = worker.take("w");
        assertThat(List.of(other.complete(id, "w", "REJECT"), other.call(id + "/unlock")))
                .extracting(Reply::status)
                .containsOnly(404);
        admin.put("/service-keys/" + worker.keyId, json("enabled", false)).ok();
        assertThat(worker.complete(id, "w", "REJECT").status()).isEqualTo(401);
    }

    @Test
    void aRideTakesOneToo() {
        Drawing ride = Drawing.of("ride");
        String beforeDispatch = ride.openFlows().entrySet().stream()
                .filter(flow -> flow.getValue().equals("DISPATCHING"))
                .findFirst()
                .orElseThrow()
                .getKey();
        TestRide hailed = ride.on(beforeDispatch, Drawing.worker(worker.topic)).using(baton, town::hailed);

        worker.complete(worker.take("w"), "w", "REJECT").ok();

        assertThat(hailed.status()).isEqualTo("CANCELLED");
    }

    @Test
    void anAdminRestoresADeletedInstanceAtTheWorker() {
        TestErrand order = paid();
        baton.engine
                .getRuntimeService()
                .deleteProcessInstance(baton.instancesOf(order.no).get(0).getId(), "by mistake");

        admin.post("/desk/processes/" + order.no + "/recoveries", json("outcome", "RESTORE", "reason", "误删"))
                .ok();
        worker.complete(worker.take("w"), "w", "APPROVE").ok();

        assertThat(order.isInPoolOf(rider)).isTrue();
    }

    @Test
    void camundasJavaClientWaitsForATaskAndCompletesIt() {
        var seen = new CopyOnWriteArrayList<Object>();
        ExternalTaskClient client = ExternalTaskClient.create()
                .baseUrl(baton.address + "/engine-rest")
                .asyncResponseTimeout(2_000)
                .addInterceptor(new BasicAuthProvider("any", worker.secret))
                .disableBackoffStrategy()
                .build();
        try {
            client.subscribe(worker.topic)
                    .variables("amountFen", "size")
                    .handler((task, service) -> {
                        seen.add(task.getAllVariables());
                        service.extendLock(task, 60_000);
                        if (task.getRetries() == null) {
                            service.handleFailure(task, "first try", "at line 1\n\tat line 2", 1, 0);
                        } else {
                            service.complete(task, Map.of("outcome", "APPROVE"));
                        }
                    })
                    .open();

            TestErrand order = paid();

            await().until(() -> order.isInPoolOf(rider));
            assertThat(seen).hasSize(2).containsOnly(Map.of("amountFen", 300L, "size", "SMALL"));
        } finally {
            client.stop();
        }
    }
}
