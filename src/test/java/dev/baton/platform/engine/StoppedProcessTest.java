package dev.baton.platform.engine;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.CloudPrinter;
import dev.baton.support.Cockpit;
import dev.baton.support.StandInFeie;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import dev.baton.support.TestRide;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.camunda.bpm.engine.runtime.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An admin suspends, deletes or restarts an instance. Money is kept, apps hear UNAVAILABLE, and the desk says why. */
class StoppedProcessTest extends BatonTest {
    private final Cockpit cockpit = new Cockpit(baton);

    private Reply recover(String number, String outcome) {
        return admin.post("/desk/processes/" + number + "/recoveries", json("outcome", outcome, "reason", "误操作"));
    }

    private static List<String> stopped(List<JsonNode> matters) {
        return matters.stream()
                .filter(matter -> matter.path("kind").asText().equals("PROCESS_STOPPED"))
                .map(matter -> matter.at("/causes/0").asText())
                .toList();
    }

    private List<String> onTheDesk(TestOrder order) {
        return stopped(dispatcher.get("/desk/orders/" + order.no).ok().list("matters"));
    }

    private static void eventually(Runnable check) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(50))
                .untilAsserted(check::run);
    }

    private void stop(String number, String how) {
        if (how.equals("SUSPENDED")) {
            cockpit.suspend(number);
        } else {
            cockpit.delete(number);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SUSPENDED", "MISSING"})
    void aPaymentIsKeptAndPaysTheOrderOnceTheInstanceIsBack(String how) {
        TestErrand order = town.placed();
        stop(order.no, how);

        assertApplied(order.pay(), "CREATED");
        assertDuplicate(order.pay(), "CREATED");
        assertThat(order.money().text("payments/0/purpose")).isEqualTo("WAITING");
        assertThat(order.standingIn("HELD")).isEqualTo(300);
        assertThat(onTheDesk(order)).containsExactly(how);

        assertApplied(recover(order.no, "RESTORE"), "CREATED");

        eventually(() -> assertThat(order.status()).isEqualTo("PAID"));
        assertThat(order.money().text("payments/0/purpose")).isEqualTo("DUE");
        assertThat(order.refunds()).isEmpty();
        assertThat(onTheDesk(order)).isEmpty();
        assertThat(order.reach("COMPLETED").standingIn("HELD")).isZero();
    }

    @Test
    void aKeptPaymentComesBeforeTheDeadlineThatPassedMeanwhile() {
        TestErrand order = town.placed();
        cockpit.suspend(order.no);
        order.pay().ok();
        TestBaton.CLOCK.advance(Duration.ofHours(1));

        cockpit.resume(order.no);
        order.after(Duration.ZERO);

        eventually(() -> assertThat(order.events()).containsExactly("CREATE", "PAY"));
    }

    @Test
    void keptPaymentsThatTheOrderDoesNotWantTakeTheirUsualWays() {
        TestErrand order = town.placed();
        cockpit.suspend(order.no);
        town.cashier.paid(order.no, "wrong-" + order.no, 7).ok();
        order.pay().ok();
        town.cashier.paid(order.no, "second-" + order.no, 300).ok();
        assertThat(TestOrder.texts(order.money().list("payments"), "purpose")).containsOnly("WAITING");

        cockpit.resume(order.no);

        eventually(() -> assertThat(TestOrder.texts(order.money().list("payments"), "purpose"))
                .containsExactly("WRONG_AMOUNT", "DUE", "SURPLUS"));
        assertThat(order.refunds()).containsExactly("300 PENDING");
        assertThat(order.taskKinds()).containsExactly("WRONG_AMOUNT");
    }

    @Test
    void aSecondPaymentIsNotRefundedWhileItsOrderIsStopped() {
        TestErrand order = town.errandAt("PAID");
        cockpit.suspend(order.no);

        town.cashier.paid(order.no, "second-" + order.no, 300).ok();
        assertThat(order.refunds()).isEmpty();

        cockpit.resume(order.no);
        eventually(() -> assertThat(order.refunds()).containsExactly("300 PENDING"));
    }

    @Test
    void aPaymentThatNeedsASuspendedDefinitionIsKeptToo() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        TestErrand unpaid = town.placedBy(shop, town.takeaway(shop));
        TestErrand paid = town.errandAt("PAID");
        String stranger = Town.unique("UNKNOWN");

        cockpit.whileSuspended(
                "print",
                () -> cockpit.whileSuspended("refund", () -> {
                    assertApplied(unpaid.pay(), "CREATED");
                    assertApplied(town.cashier.paid(paid.no, "second-" + paid.no, 300), "PAID");
                    assertRefused(town.cashier.paid(stranger, "TX-" + stranger, 300), 404, "NOT_FOUND");
                    assertRefused(paid.send(customer, "CANCEL"), 503, "UNAVAILABLE");
                }));
        cockpit.whileSuspended(
                "errand", () -> assertRefused(customer.client().post("/errands", town.errand()), 503, "UNAVAILABLE"));

        eventually(() -> {
            assertThat(unpaid.status()).isEqualTo("PAID");
            assertThat(paid.refunds()).containsExactly("300 PENDING");
            assertThat(new TestErrand(town, stranger).taskKinds()).containsExactly("WRONG_AMOUNT");
        });
    }

    @ParameterizedTest
    @CsvSource({"SUSPENDED,succeeded,SUCCEEDED", "MISSING,failed,FAILED"})
    void aRefundsResultIsKept(String how, String result, String status) {
        TestErrand order = town.errandAt("PAID");
        order.send(customer, "CANCEL").ok();
        String refundNo = order.money().text("refunds/0/refundNo");
        stop(refundNo, how);

        assertApplied(order.refundEnds(result), "PENDING");
        assertInvalid(recover(refundNo, "END"), "outcome");
        recover(refundNo, "RESTORE").ok();

        eventually(() -> assertThat(order.refunds()).containsExactly("300 " + status));
    }

    @ParameterizedTest
    @CsvSource({"SUSPENDED,succeeded,140 + 0", "MISSING,failed,240 + 0"})
    void aPayoutsResultIsKept(String how, String result, String wallet) {
        town.errandAt("COMPLETED");
        TestWithdrawal withdrawal = TestWithdrawal.of(town, rider, 100);
        stop(withdrawal.no(), how);

        assertApplied(withdrawal.cashierSays(result), "PENDING");
        assertDuplicate(withdrawal.cashierSays(result), "PENDING");
        recover(withdrawal.no(), "RESTORE").ok();

        eventually(() -> assertThat(rider.wallet()).isEqualTo(wallet));
    }

    @Test
    void aCancelledOrdersTicketIsNeverHandedOutAndHoldsUpNoOther() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
        var ticket = new TestPrint(
                baton, shop, shop.tasksOf(order.no).get(0).path("taskId").asText());
        TestPrint next = TestPrint.registered(baton, shop, "p");
        cockpit.suspend(ticket.id());

        assertThat(shop.pull("p").text("taskId")).isEqualTo(next.id());
        assertRefused(ticket.report("CONFIRM"), 503, "UNAVAILABLE");
        assertApplied(order.send(shopkeeper(shop), "CANCEL"), "CANCELLED");
        cockpit.resume(ticket.id());

        assertThat(shop.pull("p").status()).isEqualTo(204);
        ticket.after(Duration.ZERO);
        assertThat(ticket.state()).isEqualTo("NOT_PRINTED ORDER_ENDED");
    }

    @Test
    void aPrintersProofIsKept() {
        CloudPrinter device = StandInFeie.CLOUD.newDevice();
        device.printed = null;
        TestPrint ticket = TestPrint.registered(baton, town.openShop().install("p", device.settings()), "p");
        await().until(() -> baton.sql
                .sql("select vendor_id is not null from print_task where id = ?")
                .param(ticket.id())
                .query(Boolean.class)
                .single());
        cockpit.delete(ticket.id());

        assertThat(StandInFeie.callBack(
                                baton.address,
                                StandInFeie.CLOUD.signedCallback(
                                        device.jobs.get(0).id()))
                        .statusCode())
                .isEqualTo(200);
        recover(ticket.id(), "RESTORE").ok();

        ticket.becomes("CONFIRMED");
        assertThat(device.jobs).hasSize(1);
    }

    private static Town.Person shopkeeper(Shop shop) {
        return new Town.Person(shop.id(), shop.client());
    }

    @Test
    void everyMessageAndDecisionHearsUnavailableAndWorksAgainAfterwards() {
        TestErrand waiting = town.errandAt("PAID");
        TestErrand carried = town.errandAt("PICKED");
        carried.report("DAMAGED").ok();
        Stream.of(waiting, carried).forEach(order -> cockpit.suspend(order.no));

        assertThat(List.of(
                        waiting.send(rider, "ACCEPT"),
                        carried.deliver(rider.withKey("scan")),
                        carried.send(rider, "SORT", "buildingId", "12"),
                        carried.reassign(otherRider),
                        carried.decide("RESUME")))
                .allSatisfy(reply -> {
                    assertRefused(reply, 503, "UNAVAILABLE");
                    assertThat(reply.text("detail")).contains("挂起");
                });
        assertThat(waiting.isInPoolOf(rider)).isFalse();
        assertThat(TestOrder.resultOf(waiting.claim(rider), rider)).isEqualTo("LOST UNAVAILABLE");

        Stream.of(waiting, carried).forEach(order -> cockpit.resume(order.no));
        assertApplied(waiting.send(rider, "ACCEPT"), "ACCEPTED");
        assertApplied(carried.deliver(rider.withKey("scan")), "DELIVERED");
        assertApplied(carried.decide("RESUME"), "DELIVERED");
    }

    @ParameterizedTest
    @CsvSource({"Task_AwaitDelivery,2,DUPLICATED", "Task_AwaitPayment,1,AT_ODDS"})
    void anInstanceThatWasRestartedWronglyMovesNothingUntilItIsRestored(String at, int times, String trouble) {
        TestErrand order = town.errandAt("PICKED");
        cockpit.delete(order.no);
        IntStream.range(0, times).forEach(i -> cockpit.startAt("errand", order.no, at));

        assertRefused(order.deliver(rider), 503, "UNAVAILABLE");
        order.after(Duration.ofHours(2));
        assertThat(onTheDesk(order)).containsExactly(trouble);
        assertThat(order.tasks()).isEmpty();

        recover(order.no, "RESTORE").ok();

        assertThat(order.reach("COMPLETED").entriesOf(rider)).containsExactly("EARNING 240");
        assertThat(baton.instancesOf(order.no)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"CREATED", "PAID", "ACCEPTED", "PICKED", "DELIVERED"})
    void anErrandIsRestoredAtAnyStatusWithTimeToAct(String status) {
        TestErrand order = town.errandAt(status);
        cockpit.delete(order.no);
        TestBaton.CLOCK.advance(Duration.ofHours(3));

        assertApplied(recover(order.no.toLowerCase(Locale.ROOT), "RESTORE"), status);
        order.after(Duration.ofMinutes(14));

        assertThat(order.status()).isEqualTo(status);
        assertThat(order.reach("COMPLETED").entriesOf(rider)).containsExactly("EARNING 240");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DISPATCHING", "AWAIT_CAR", "IN_SERVICE", "AWAIT_PAYMENT"})
    void aRideIsRestoredAtAnyStatus(String status) {
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed().reach(status, driver);
        cockpit.delete(ride.no);

        assertApplied(recover(ride.no, "RESTORE"), status);

        assertThat(ride.reach("COMPLETED", driver).entriesOf(driver)).containsExactly("EARNING 4080");
    }

    @Test
    void aHeldSettlementGetsItsTaskBack() {
        TestErrand order = town.errandAt("DELIVERED");
        order.report("DAMAGED").ok();
        cockpit.delete(order.no);

        recover(order.no, "RESTORE").ok();

        assertThat(order.tasks().get(0).at("/causes/0").asText()).isEqualTo("DAMAGED");
        order.decide("RESUME").ok();
        assertApplied(order.send(rider, "SETTLE"), "COMPLETED");
    }

    @ParameterizedTest
    @CsvSource({
        "CREATED,CANCELLED,0,0",
        "PAID,CANCELLED,1,0",
        "ACCEPTED,CANCELLED,1,0",
        "PICKED,FAILED,1,0",
        "DELIVERED,COMPLETED,0,240"
    })
    void anAdminEndsAnErrandWithItsMoneySettled(String status, String ending, int refunds, long earned) {
        TestErrand order = town.errandAt(status);
        cockpit.delete(order.no);

        assertApplied(recover(order.no, "END"), ending);

        assertThat(order.refunds()).hasSize(refunds);
        assertThat(rider.balance()).isEqualTo(earned);
        assertThat(order.standingIn("HELD")).isZero();
        assertThat(order.isInPoolOf(otherRider)).isFalse();
    }

    @Test
    void endingAnOrderRefundsThePaymentThatWasKeptForIt() {
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed().reach("AWAIT_PAYMENT", driver);
        cockpit.suspend(ride.no);
        ride.pay().ok();

        assertApplied(recover(ride.no, "END"), "FAILED");

        eventually(() -> assertThat(ride.refunds()).containsExactly("5100 PENDING"));
    }

    @Test
    void onlyAnAdminRecoversAndOnlyWhatHasStoppedAndOnlyOnce() {
        TestErrand order = town.errandAt("PICKED");
        String route = "/desk/processes/" + order.no + "/recoveries";
        JsonNode end = json("outcome", "END", "reason", "误删");
        assertRefused(admin.post(route, end), 409, "OUT_OF_ORDER");
        cockpit.delete(order.no);
        assertRefused(dispatcher.client().post(route, end), 403, "FORBIDDEN");

        List<Reply> both = Concurrently.run(
                List.<Supplier<Reply>>of(() -> recover(order.no, "RESTORE"), () -> recover(order.no, "RESTORE")));

        assertThat(outcomes(both)).containsExactlyInAnyOrder("applied", "OUT_OF_ORDER");
        assertThat(baton.instancesOf(order.no)).hasSize(1);
        assertThat(dispatcher
                        .get("/desk/orders/" + order.no)
                        .body()
                        .path("timeline")
                        .toString())
                .contains("RESTORE", "误操作");
    }

    @Test
    void aFinishedInstanceThatIsRestartedMovesNoMoneyAgain() {
        TestErrand order = town.placed();
        town.cashier.paid(order.no, "wrong-" + order.no, 250);
        String review = order.tasks().get(0).path("subject").asText();
        order.decide("KEEP").ok();
        cockpit.startAt("refund", review, "Task_ReviewWrongAmount");
        String task = baton.engine
                .getTaskService()
                .createTaskQuery()
                .processInstanceBusinessKey(review)
                .singleResult()
                .getId();

        assertRefused(
                admin.post("/desk/tasks/" + task + "/decisions", json("outcome", "REFUND", "reason", "r")),
                409,
                "OUT_OF_ORDER");

        assertThat(order.refunds()).isEmpty();
        cockpit.delete(review);
    }

    @Test
    void aDeadlineOutlastsASuspendedDefinition() {
        TestErrand order = town.errandAt("PAID");
        Job timer = baton.jobsOf(order.no).get(0);

        cockpit.whileSuspended(
                "refund",
                () -> IntStream.range(0, 5)
                        .forEach(turn -> assertThatThrownBy(() -> order.after(Duration.ofMinutes(15)))
                                .hasStackTraceContaining("UNAVAILABLE")));

        assertThat(baton.jobsOf(order.no).get(0).getRetries()).isEqualTo(timer.getRetries());
        order.after(Duration.ofSeconds(10));
        assertThat(order.refunds()).containsExactly("300 PENDING");
    }
}
