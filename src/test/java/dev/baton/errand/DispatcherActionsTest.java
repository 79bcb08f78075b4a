package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DispatcherActionsTest extends BatonTest {

    @Test
    void aReassignedRiderGetsTheFullTimeAndTheOldOneIsRefused() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.after(Duration.ofMinutes(29));
        assertApplied(order.reassign(otherRider), "ACCEPTED");
        assertDuplicate(order.reassign(otherRider), "ACCEPTED");
        order.after(Duration.ofMinutes(29));

        assertRefused(order.pickUp(rider), 403, "NOT_YOUR_ORDER");
        assertApplied(order.pickUp(otherRider), "PICKED");
    }

    @Test
    void reassignedAfterPickUpTheBatchAndTheEarningFollow() {
        TestErrand order = town.errandAt("PICKED");
        Instant promised = order.deadline();
        order.reassign(otherRider).ok();

        assertThat(order.deadline()).isEqualTo(promised);
        assertThat(order.batchesOf(rider)).isEmpty();
        assertThat(order.batchesOf(otherRider)).hasSize(1);
        order.deliver(otherRider).ok();
        order.send(otherRider, "SETTLE").ok();
        assertThat(List.of(rider.balance(), otherRider.balance())).containsExactly(0L, 240L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"PAID", "ACCEPTED"})
    void aDispatcherMayChooseAnOfflineRiderButNotABlockedOrUnknownOne(String status) {
        TestErrand order = town.errandAt(status);
        assertRefused(order.reassign(town.person("COURIER")), 403, "COURIER_UNKNOWN");
        town.change(otherRider, "accountBlocked", true);
        assertRefused(order.reassign(otherRider), 403, "ACCOUNT_BLOCKED");
        assertThat(order.status()).isEqualTo(status);

        town.change(otherRider, "accountBlocked", false);
        otherRider.client().put("/couriers/me/presence", json("online", false)).ok();
        assertThat(order.reassign(otherRider).text("courierId")).isEqualTo(otherRider.id());
    }

    @Test
    void aCorrectionLetsTheNextScanThrough() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.send(dispatcher, "CORRECT", "pickupCode", "B-2", "parcelCount", 2, "reason", "驿站改了码")
                .ok();
        order.send(rider, "PICKUP", "pickupCode", "B-2", "parcelCount", 2).ok();
        order.send(dispatcher, "CORRECT", "buildingId", "15", "reason", "顾客填错了").ok();

        assertThat(order.batchesOf(rider))
                .extracting(batch -> batch.path("buildingId").asText())
                .containsExactly("15");
        assertRefused(order.deliver(rider), 422, "WRONG_BUILDING");
        assertApplied(order.send(rider, "DELIVER", "buildingId", "15"), "DELIVERED");
        assertThat(order.view().number("amountFen")).isEqualTo(300);
        assertThat(order.log().toString()).doesNotContain("B-2").contains("驿站改了码");
    }

    @Test
    void aCorrectionReachesThePool() {
        TestErrand order = town.errandAt("PAID");
        assertInvalid(order.send(dispatcher, "CORRECT", "reason", "没改什么"), "buildingId");
        assertInvalid(order.send(dispatcher, "CORRECT", "buildingId", "99", "reason", "没有这栋"), "buildingId");
        order.send(dispatcher, "CORRECT", "buildingId", "15", "reason", "顾客填错了").ok();
        assertThat(rider.get("/pool").text("items/0/summary")).isEqualTo("代取快递，1 件，送至 15 号楼");
    }

    @Test
    void aDispatchersDeliveryNeedsAReasonAndStillPaysTheRider() {
        TestErrand order = town.errandAt("PICKED");
        assertInvalid(order.deliver(dispatcher), "reason");
        order.send(dispatcher, "DELIVER", "buildingId", "12", "reason", "骑手手机没电")
                .ok();
        assertRefused(order.deliver(rider), 409, "OUT_OF_ORDER");
        order.send(dispatcher, "SETTLE").ok();
        assertThat(order.entriesOf(rider)).containsExactly("EARNING 240");
    }

    @Test
    void resendingIsTheOnlyWayToASecondNotice() {
        TestErrand order = town.errandAt("COMPLETED");
        Town.Person once = dispatcher.withKey("resend");
        assertApplied(order.send(once, "RESEND_NOTICE", "reason", "没收到"), "COMPLETED");
        assertDuplicate(order.send(once, "RESEND_NOTICE", "reason", "没收到"), "COMPLETED");
        assertThat(order.noticesTo(customer))
                .filteredOn("errand.delivered"::equals)
                .hasSize(2);
    }

    @Test
    void aDecisionIsCheckedMadeOnceAndKeepsWhoAndWhy() {
        TestErrand order = town.errandAt("DELIVERED");
        order.report("DAMAGED").ok();
        String decisions = "/desk/tasks/" + order.taskId() + "/decisions";
        JsonNode fail = json("outcome", " fail ", "reason", "整箱摔坏");

        assertRefused(rider.client().post(decisions, fail), 403, "FORBIDDEN");
        assertInvalid(dispatcher.client().post(decisions, json("outcome", "REFUND", "reason", "x")), "outcome");
        assertInvalid(dispatcher.client().post(decisions, json("outcome", "FAIL", "reason", " ")), "reason");
        assertApplied(dispatcher.client().post(decisions, fail), "FAILED");
        assertDuplicate(dispatcher.client().post(decisions, fail), "FAILED");
        assertRefused(admin.post(decisions, json("outcome", "RESUME", "reason", "x")), 409, "OUT_OF_ORDER");
        assertRefused(admin.post("/desk/tasks/no-such-task/decisions", fail), 404, "NOT_FOUND");

        JsonNode last = order.log().get(order.log().size() - 1);
        assertThat(List.of(last.path("actor").asText(), last.at("/data/reason").asText()))
                .containsExactly(dispatcher.id(), "整箱摔坏");
        assertThat(order.refunds()).containsExactly("300 PENDING");
    }
}
