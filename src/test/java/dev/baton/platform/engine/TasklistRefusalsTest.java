package dev.baton.platform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Fen;
import dev.baton.platform.engine.diagram.BuiltIn;
import dev.baton.platform.support.Json;
import dev.baton.ride.fare.Tariff;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A refusal in Tasklist names a field by its label, and the same refusal in the API by its name. */
class TasklistRefusalsTest extends BatonTest {
    private final Console tasklist = new Console(baton.address);

    @BeforeEach
    void signIn() {
        assertThat(tasklist.signIn("tasklist", "admin", TestBaton.ADMIN_PASSWORD))
                .isEqualTo(200);
    }

    private String refusalOf(String taskId, Object... fields) {
        HttpResponse<String> refused =
                tasklist.send("POST", Console.ENGINE + "/task/" + taskId + "/submit-form", Console.variables(fields));
        assertThat(refused.statusCode()).as(refused.body()).isEqualTo(400);
        return Json.read(refused.body(), JsonNode.class).path("message").asText();
    }

    @Test
    void aReasonOfSpaces() {
        TestErrand order = town.errandAt("DELIVERED");
        order.report("DAMAGED").ok();

        assertThat(refusalOf(order.taskId(), "outcome", "RESUME", "reason", "  "))
                .startsWith("请求有误：“理由 Reason” 须为 1 至 500 个字的理由");
        assertThat(order.taskKinds()).containsExactly("ORDER_PROBLEM");
    }

    @Test
    void aCorrectionWithoutAFigure() {
        town.setTariff("reviewExtrasAboveFen", 5000);
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        assertApplied(ride.send(driver, "FINISH", "distanceMeters", 4000, "extrasFen", 9000), "IN_REVIEW");

        assertThat(refusalOf(ride.taskId(), "outcome", "ADJUST", "reason", "绕路"))
                .contains("“里程（公里，不改则留空）", "或 “路桥停车费（元，不改则留空）")
                .doesNotContain("Meters", "Fen");
        assertThat(ride.decide("ADJUST").text("detail")).contains("distanceMeters", "extrasFen");
    }

    /** The server's refusal would give the limit in metres or fen. */
    @Test
    void theFareFormHasTheServersLimitsInItsOwnUnits() {
        var form = new String(BuiltIn.files().get("fare-review.form"), StandardCharsets.UTF_8);

        assertThat(Json.read(form, JsonNode.class).findValues("max"))
                .extracting(JsonNode::asLong)
                .containsExactly(Tariff.MAX_METERS / 1000L, Fen.LIMIT / 100);
    }
}
