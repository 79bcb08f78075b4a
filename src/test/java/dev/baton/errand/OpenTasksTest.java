package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import java.time.Duration;
import java.util.List;
import org.camunda.bpm.engine.task.Task;
import org.camunda.bpm.engine.task.TaskQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A dispatcher's task is about the order as it stands now. */
class OpenTasksTest extends BatonTest {
    @ParameterizedTest
    @ValueSource(strings = {"LATE", "UNREACHABLE"})
    void aDeliveryClosesATaskAboutItsDelay(String cause) {
        TestErrand order = town.errandAt("PICKED");
        if (cause.equals("LATE")) {
            order.after(Duration.ofHours(1));
        } else {
            atOnce(3, () -> order.send(rider, "UNREACHABLE"));
        }
        String decisions = "/desk/tasks/" + order.taskId() + "/decisions";

        order.deliver(rider).ok();

        assertRefused(dispatcher.client().post(decisions, json("outcome", "FAIL", "reason", "r")), 404, "NOT_FOUND");
        assertThat(order.reach("COMPLETED").entriesOf(rider)).containsExactly("EARNING 240");
    }

    @Test
    void aReportOutlastsTheDelivery() {
        TestErrand order = town.errandAt("PICKED");
        order.after(Duration.ofHours(1));
        order.send(dispatcher, "REPORT_PROBLEM", "kind", "DAMAGED").ok();

        order.deliver(rider).ok();

        assertThat(order.tasks().get(0).path("causes")).hasToString("[\"DAMAGED\"]");
    }

    @Test
    void aDecisionOnWhatHasChangedSinceIsRefused() {
        TestErrand order = town.errandAt("PICKED");
        order.after(Duration.ofHours(1));
        JsonNode seen = order.tasks().get(0).path("version");
        order.report("LOST").ok();

        assertRefused(order.decide("RESUME", "version", seen), 409, "OUT_OF_ORDER");

        assertApplied(order.decide("RESUME", "version", order.tasks().get(0).path("version")), "PICKED");
        assertThat(List.of(customer, rider))
                .allSatisfy(party -> assertThat(order.noticesTo(party)).containsOnlyOnce("errand.resumed"));
    }

    @Test
    void aLateOrderBecomesUrgentInTasklistOnlyWithAReport() {
        TestErrand order = town.errandAt("PICKED");
        order.after(Duration.ofHours(1));
        TaskQuery task = baton.engine.getTaskService().createTaskQuery().taskId(order.taskId());
        assertThat(task.singleResult().getPriority()).isEqualTo(50);

        order.send(rider, "REPORT_PROBLEM", "kind", "LOST").ok();

        Task urgent = task.singleResult();
        assertThat(urgent.getPriority()).isEqualTo(90);
        assertThat(Duration.between(
                        urgent.getCreateTime().toInstant(), urgent.getDueDate().toInstant()))
                .hasMinutes(10);
    }
}
