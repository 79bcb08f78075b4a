package dev.baton.desk;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.Receiver;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Two colleagues look at the same thing, and one acts first. */
class StaleScreensTest extends BatonTest {

    private static Reply send(Client staff, String route, long version, Object... fields) {
        return staff.post(route + "/messages?version=" + version, json(fields).put("reason", "已核实"));
    }

    private Console formOf(TestOrder order) {
        var tasklist = new Console(baton.address);
        tasklist.signIn("tasklist", "admin", TestBaton.ADMIN_PASSWORD);
        assertThat(tasklist.send("GET", Console.ENGINE + "/task/" + order.taskId() + "/form-variables", "")
                        .statusCode())
                .isEqualTo(200);
        return tasklist;
    }

    private static int submit(Console tasklist, TestOrder order, String outcome) {
        return tasklist.send(
                        "POST",
                        Console.ENGINE + "/task/" + order.taskId() + "/submit-form",
                        Console.variables("outcome", outcome, "reason", "已核实", "liable", "PLATFORM"))
                .statusCode();
    }

    private Client onWhatItSees(String path) {
        return admin.with(
                "If-Match", admin.get(path).ok().headers().firstValue("ETag").orElseThrow());
    }

    @Test
    void theSecondAssignmentDoesNotTakeTheParcelAway() {
        TestErrand order = town.errandAt("PAID");
        long seen = order.file().number("version");
        String route = "/errands/" + order.no;
        send(admin.withKey(order.no), route, seen, "name", "REASSIGN", "courierId", rider.id())
                .ok();
        order.pickUp(rider).ok();

        assertRefused(
                send(dispatcher.client(), route, seen, "name", "REASSIGN", "courierId", otherRider.id()),
                409,
                "OUT_OF_ORDER");

        assertDuplicate(
                send(admin.withKey(order.no), route, seen, "name", "REASSIGN", "courierId", rider.id()), "PICKED");
        assertThat(order.view().text("courierId")).isEqualTo(rider.id());
    }

    @Test
    void ofTwoFareAdjustmentsAtOnceOneIsTaken() {
        TestRide ride = town.hailed().reach("AWAIT_PAYMENT", town.hireDriver(100));
        long seen = ride.file().number("version");
        String route = "/rides/" + ride.no;

        assertThat(race(
                        () -> send(admin, route, seen, "name", "ADJUST_FARE", "amountFen", 4000),
                        () -> send(dispatcher.client(), route, seen, "name", "ADJUST_FARE", "amountFen", 4500)))
                .containsExactlyInAnyOrder("applied", "OUT_OF_ORDER");
    }

    @Test
    void aFormAboutALostParcelDoesNotFailItOnceItIsDelivered() {
        TestErrand order = town.errandAt("PICKED");
        order.report("LOST").ok();
        Console tasklist = formOf(order);
        order.reassign(otherRider).ok();
        order.deliver(otherRider).ok();

        assertThat(submit(tasklist, order, "FAIL")).isEqualTo(409);

        assertThat(order.status() + order.refunds()).isEqualTo("DELIVERED[]");
        assertThat(submit(formOf(order), order, "RESUME")).isEqualTo(204);
    }

    @Test
    void aComplaintsFormDoesNotRefundTheRestAfterAColleaguesRefund() {
        TestErrand order = town.errandAt("COMPLETED");
        order.complain().ok();
        Console tasklist = formOf(order);
        order.refund(dispatcher, 100, "PLATFORM").ok();

        assertThat(submit(tasklist, order, "UPHOLD")).isEqualTo(409);
        assertThat(order.refunds()).containsExactly("100 PENDING");
    }

    @Test
    void aColleaguesClaimIsOverriddenOnlyOnPurpose() {
        TestErrand order = town.errandAt("PICKED");
        order.report("LOST").ok();
        baton.engine.getTaskService().claim(order.taskId(), "admin");

        assertRefused(order.decide("RESUME"), 409, "TAKEN_BY_A_COLLEAGUE");
        assertRefused(order.refer("FAIL"), 409, "TAKEN_BY_A_COLLEAGUE");
        assertApplied(order.decide("RESUME", "takeOver", true), "PICKED");
    }

    @Test
    void theSecondAddedBuildingDoesNotWipeOutTheFirst() {
        String path = "/campuses/" + town.campus;
        Client stale = onWhatItSees(path);
        ObjectNode first = json("buildings", List.of(json("id", "12", "name", "12号楼"), json("id", "20", "name", "梅园")));
        stale.put(path, first).ok();

        assertRefused(
                stale.put(path, json("buildings", List.of(json("id", "21", "name", "桂园")))), 412, "CHANGED_MEANWHILE");

        assertThat(stale.put(path, first).status())
                .as("a repeat after a lost reply")
                .isEqualTo(200);
        assertThat(admin.get(path).text("buildings/1/name")).isEqualTo("梅园");
    }

    @Test
    void everyRecordHasAVersion() throws IOException {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        String key = "/service-keys/" + Town.unique("key");
        admin.put(key, json("name", "后端")).ok();
        town.setTariff();
        try (var receiver = new Receiver(admin, "errand.paid")) {
            ObjectNode off = json("enabled", false);
            Map<String, ObjectNode> changes = Map.of(
                    "/ride-tariff",
                    json("perKmFen", 1),
                    "/couriers/" + rider.id(),
                    off,
                    "/merchants/" + shop.id(),
                    off,
                    "/merchants/" + shop.id() + "/printers/p",
                    off,
                    "/staff/" + dispatcher.id(),
                    off,
                    "/webhooks/" + receiver.id,
                    off,
                    key,
                    off,
                    "/customers/" + customer.id(),
                    json("blocked", true, "reason", "欠款"));

            changes.forEach((path, change) -> {
                assertRefused(admin.with("If-Match", "\"older\"").put(path, change), 412, "CHANGED_MEANWHILE");
                assertRefused(admin.with("If-None-Match", "*").put(path, change), 412, "CHANGED_MEANWHILE");
                onWhatItSees(path).put(path, change).ok();
            });
        }
    }

    @Test
    void aCouriersOwnMovementsAreNoChange() {
        String path = "/couriers/" + rider.id();
        Client seen = onWhatItSees(path);
        town.move(rider, 500);

        seen.put(path, json("capacity", 3)).ok();
    }

    @Test
    void twoAdminsDoNotBothTakeOneMistakeBack() {
        town.earn(1000);
        ObjectNode back = json("amountFen", -800, "reason", "撤销", "seenFen", 1000);
        String route = "/desk/wallets/COURIER/" + rider.id() + "/adjustments";

        assertThat(outcomes(atOnce(2, () -> admin.post(route, back))))
                .containsExactlyInAnyOrder("applied", "OUT_OF_ORDER");
        assertThat(rider.balance()).isEqualTo(200);
    }

    @Test
    void anImportDoesWhatItsPreviewShowedOrNothing() {
        byte[] roster = "编号,姓名,已审核\n%s,新名字,是".formatted(rider.id()).getBytes(UTF_8);
        Supplier<String> preview = () -> "/couriers/imports?version="
                + URLEncoder.encode(
                        admin.upload("/couriers/imports?dryRun", roster).ok().text("version"), UTF_8);
        String stale = preview.get();
        town.change(rider, "approved", false);

        assertRefused(admin.upload(stale, roster), 409, "OUT_OF_ORDER");
        assertThat(admin.get("/couriers/" + rider.id()).text("approved")).isEqualTo("false");
        assertThat(admin.upload(preview.get(), roster).ok().number("updated")).isOne();
    }

    @Test
    void aDifferencesExplanationIsKeptAndReadBack() {
        String number = Town.unique("W");
        town.cashier.report("payout.succeeded", json("withdrawalNo", number)).ok();
        Function<String, JsonNode> listed = path -> admin.all(path).stream()
                .filter(each -> each.path("number").asText().equals(number))
                .findAny()
                .orElseThrow();
        String route = "/differences/" + listed.apply("/differences").path("id").asText() + "/settlements";
        admin.post(route, json("reason", "恢复备份之前的提现")).ok();

        assertRefused(town.person("ADMIN").client().post(route, json("reason", "不清楚")), 409, "OUT_OF_ORDER");

        JsonNode explanation = listed.apply("/differences?explained=true").path("explanation");
        assertThat(explanation.path("by").asText() + " "
                        + explanation.path("reason").asText())
                .isEqualTo("Admin 恢复备份之前的提现");
    }
}
