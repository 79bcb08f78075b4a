package dev.baton.desk.staff;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import dev.baton.support.Workbooks;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class StaffActionsTest extends BatonTest {

    private List<String> actionsOf(String staffId) {
        return admin.all("/staff-actions?staffId=" + staffId).stream()
                .map(action -> String.join(
                        " ",
                        action.path("kind").asText(),
                        action.path("action").asText(),
                        action.path("amountFen").asText("-")))
                .toList();
    }

    @Test
    void anAdminReadsWhatEachDispatcherPaidOutToday() {
        town.errandAt("COMPLETED").refund(dispatcher, 100, "PLATFORM").ok();
        TestErrand lost = town.errandAt("PICKED");
        lost.report("LOST").ok();
        lost.decide("FAIL", "courierFen", 240, "compensationFen", 500).ok();

        assertThat(admin.get("/staff-actions/totals?staffId=" + dispatcher.id()).list("items"))
                .containsExactly(json(
                        "staffId",
                        dispatcher.id(),
                        "staffName",
                        dispatcher.id(),
                        "refundedFen",
                        400,
                        "creditedFen",
                        740,
                        "grantedFen",
                        840,
                        "adjustedFen",
                        0,
                        "actions",
                        8));
        assertThat(actionsOf(dispatcher.id()))
                .containsExactly(
                        "CREDIT SHARE 240",
                        "CREDIT COMPENSATION 500",
                        "REFUND REFUND 300",
                        "GRANT GRANT 740",
                        "DECISION FAIL -",
                        "MESSAGE REFUND -",
                        "REFUND REFUND 100",
                        "GRANT GRANT 100");
        assertRefused(dispatcher.get("/staff-actions"), 403, "FORBIDDEN");
        TestBaton.CLOCK.advance(Duration.ofDays(1));
        assertThat(actionsOf(dispatcher.id())).isEmpty();
        assertThat(admin.all("/staff-actions?from="
                        + LocalDate.now(ZoneOffset.UTC).minusDays(1) + "&staffId=" + dispatcher.id()))
                .hasSize(8);
    }

    @Test
    void aChangedSettingHasItsValuesBeforeAndAfterAndNoSecret() {
        Town.Person boss = town.person("ADMIN");
        boss.client()
                .put("/campuses/" + town.campus, json("commissionBps", 0, "name", town.campusName))
                .ok();
        boss.client().put("/campuses/" + town.campus, json("commissionBps", 0)).ok();
        JsonNode change =
                admin.get("/staff-actions?staffId=" + boss.id()).body().at("/items/0");
        assertThat(List.of(change.path("before"), change.path("after")))
                .containsExactly(json("commissionBps", 2000), json("commissionBps", 0));

        boss.client()
                .put("/staff/" + dispatcher.id(), json("password", "a new password"))
                .ok();
        String secret = boss.client()
                .put("/webhooks/" + boss.id(), json("url", "http://127.0.0.1:1/", "enabled", false))
                .ok()
                .text("secret");

        assertThat(actionsOf(boss.id()))
                .containsExactly("SETTING ADDED -", "ACCESS PASSWORD_CHANGED -", "SETTING CHANGED -");
        assertThat(admin.all("/staff-actions?staffId=" + boss.id()).toString())
                .doesNotContain("a new password", secret);
    }

    @Test
    void aMessageShowsTheOrderBeforeAndAfterAndAnExportIsNoted() throws IOException {
        TestErrand order = town.errandAt("ACCEPTED");
        order.reassign(otherRider).ok();
        JsonNode moved =
                admin.get("/staff-actions?staffId=" + dispatcher.id()).body().at("/items/0");
        Workbooks.sheet(dispatcher.client(), "/exports/orders?q=" + order.no, 0);

        assertThat(List.of(moved.at("/before/courierId"), moved.at("/after/courierId"), moved.path("reason")))
                .map(JsonNode::asText)
                .containsExactly(rider.id(), otherRider.id(), "就近改派");
        assertThat(actionsOf(dispatcher.id())).containsExactly("EXPORT EXPORTED -", "MESSAGE REASSIGN -");
        assertThatThrownBy(() -> baton.sql.sql("delete from staff_action").update())
                .hasMessageContaining("append-only");
    }
}
