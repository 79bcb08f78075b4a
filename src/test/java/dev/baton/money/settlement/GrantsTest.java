package dev.baton.money.settlement;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GrantsTest extends BatonTest {

    private TestErrand lost() {
        TestErrand order = town.errandAt("PICKED");
        order.report("LOST").ok();
        return order;
    }

    @Test
    void oneDispatcherCannotGiveAFortuneAway() {
        TestErrand order = lost();

        assertRefused(order.decide("FAIL", "courierFen", 10_000_000), 403, "ABOVE_YOUR_LIMIT");
        assertRefused(
                order.decide("FAIL", "courierFen", 10_001, "compensationFen", 10_000, "liable", "COURIER"),
                403,
                "ABOVE_YOUR_LIMIT");
        assertRefused(order.decideAs(admin, "FAIL", "courierFen", 1_000_001), 422, "GRANT_TOO_LARGE");

        assertThat(order.status() + order.taskKinds() + order.refunds() + rider.wallet())
                .isEqualTo("PICKED[ORDER_PROBLEM][]0 + 0");
        assertThat(admin.all("/staff-actions?staffId=" + dispatcher.id())).isEmpty();
        assertApplied(order.decide("FAIL", "courierFen", 20_000), "FAILED");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aGrantIsHeldAndAnAdminCanTakeItBack() {
        town.useDefaults();
        lost().decide("FAIL", "courierFen", 20_000).ok();
        assertRefused(rider.withdraw(1), 422, "INSUFFICIENT_BALANCE");

        town.adjust("COURIER", rider.id(), -20_000).ok();

        TestBaton.CLOCK.advance(Duration.ofDays(4));
        assertThat(rider.wallet() + " " + rider.held()).isEqualTo("0 + 0 0");
    }

    @Test
    void anOrdersLimitCannotBeSplitOverRefundsOrColleagues() {
        TestErrand order = town.placed(town.errand().put("tipFen", 100_000)).reach("COMPLETED");
        order.refund(dispatcher, 15_000, "PLATFORM").ok();

        assertRefused(order.refund(town.person("DISPATCHER"), 5001, "COURIER"), 403, "ABOVE_YOUR_LIMIT");
        assertApplied(order.refund(dispatcher, 5000, "PLATFORM"), "PENDING");
    }

    @Test
    void aRefundOutOfTheOrdersOwnMoneyIsNoGrant() {
        TestErrand order = town.placed(town.errand().put("tipFen", 300_000)).reach("PAID");

        assertApplied(order.send(dispatcher, "CANCEL"), "CANCELLED");

        assertThat(order.refunds()).containsExactly("300300 PENDING");
    }

    @Test
    void theDaysLimitHoldsAgainstRequestsAtOnceAndFreesItselfAfter24Hours() {
        List<TestErrand> orders = Stream.generate(
                        () -> town.placed(town.errand().put("tipFen", 20_000)).reach("COMPLETED"))
                .limit(8)
                .toList();

        List<Reply> replies = Concurrently.run(orders.stream()
                .<Supplier<Reply>>map(order -> () -> order.refund(dispatcher, 12_500, "PLATFORM"))
                .toList());

        assertThat(outcomes(replies)).filteredOn("applied"::equals).hasSize(4);
        assertThat(outcomes(replies)).containsOnly("applied", "ABOVE_YOUR_LIMIT");
        TestBaton.CLOCK.advance(Duration.ofHours(23));
        assertRefused(orders.get(0).refund(dispatcher, 1, "PLATFORM"), 403, "ABOVE_YOUR_LIMIT");
        TestBaton.CLOCK.advance(Duration.ofHours(1));
        assertApplied(orders.get(0).refund(dispatcher, 1, "PLATFORM"), "PENDING");
        assertAuditIsContent(orders);
    }

    @Test
    void coveringAChargeIsAGrantToo() {
        TestErrand order = town.placed(town.errand().put("type", "BUY").put("goodsFen", 100_000))
                .reach("ACCEPTED");
        order.pickUpGoods(130_000).ok();
        order.reach("COMPLETED").after(Duration.ofHours(24));

        assertRefused(order.decide("COVER"), 403, "ABOVE_YOUR_LIMIT");
        assertThat(order.charges()).containsExactly("GOODS 30000 DUE");
    }

    @Test
    void aReferralLeavesTheTaskToTheAdminsWithTheProposal() {
        String password = Secrets.newPassword();
        Town.Person local = town.campusDispatcher(password);
        var tasklist = new Console(baton.address);
        tasklist.signIn("tasklist", local.id(), password);
        TestErrand order = lost();
        String task = Console.ENGINE + "/task/" + order.taskId();
        assertThat(tasklist.send(
                                "POST",
                                task + "/submit-form",
                                Console.variables("outcome", "FAIL", "reason", "x", "courierFen", 30_000))
                        .body())
                .contains("Refer it to an admin");
        assertThat(dispatcher
                        .get("/orders/" + order.no + "/settlement-preview?failing=true&courierFen=30000")
                        .text("aboveYourLimit"))
                .contains("300.00", "200.00");

        order.refer("FAIL", "courierFen", 30_000).ok();

        assertThat(order.tasks().get(0).path("proposal"))
                .isEqualTo(json(
                        "by",
                        dispatcher.id(),
                        "outcome",
                        "FAIL",
                        "reason",
                        "已电话核实",
                        "details",
                        json("courierFen", 30_000)));
        assertThat(order.status() + " " + rider.wallet()).isEqualTo("PICKED 0 + 0");
        assertRefused(order.decide("RESUME"), 403, "FORBIDDEN");
        assertRefused(order.refer("RESUME"), 409, "OUT_OF_ORDER");
        assertThat(tasklist.send("GET", task, "").statusCode()).isEqualTo(404);
        assertThat(order.noticesTo(new Town.Person("admin", admin))).containsExactly("task.referred");
        assertApplied(order.decideAs(admin, "FAIL", "courierFen", 30_000), "FAILED");
        assertThat(rider.balance()).isEqualTo(30_000);
    }

    @Test
    void anAdjustmentIsAnAdminsAndHappensOnce() {
        String path = "/desk/wallets/COURIER/" + rider.id() + "/adjustments";
        JsonNode body = json("amountFen", 500, "reason", "漏发的补贴");

        assertRefused(dispatcher.client().post(path, body), 403, "FORBIDDEN");
        assertInvalid(town.adjust("COURIER", rider.id(), 0), "amountFen");
        assertRefused(town.adjust("COURIER", "mistyped", 500), 404, "NOT_FOUND");
        assertRefused(town.adjust("ADMIN", "admin", 500), 404, "NOT_FOUND");
        assertThat(outcomes(atOnce(4, () -> admin.withKey(rider.id()).post(path, body))))
                .containsOnlyOnce("applied")
                .containsOnly("applied", "duplicate");

        assertThat(rider.balance() + " " + rider.get("/wallet/entries").text("items/0/kind"))
                .isEqualTo("500 ADJUSTMENT");
        assertThat(rider.get("/notifications").text("items/0/text")).contains("5.00", "漏发的补贴");
    }
}
