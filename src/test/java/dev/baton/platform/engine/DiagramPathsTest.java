package dev.baton.platform.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.camunda.bpm.engine.test.assertions.bpmn.BpmnAwareTests.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.print.PrintTaskTable;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.CloudPrinter;
import dev.baton.support.Drawing;
import dev.baton.support.StandInFeie;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestApplication;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import dev.baton.support.TestRide;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.camunda.bpm.engine.RepositoryService;
import org.camunda.bpm.engine.runtime.EventSubscription;
import org.camunda.bpm.engine.runtime.ProcessInstance;
import org.camunda.bpm.engine.test.assertions.bpmn.BpmnAwareTests;
import org.camunda.bpm.model.bpmn.instance.SequenceFlow;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every path through every diagram, with the real delegates. The class fails if a flow is left untaken. */
class DiagramPathsTest extends BatonTest {

    @BeforeAll
    static void forgetFlows() {
        TestBaton.shared().probes.flowsTaken.clear();
    }

    @BeforeEach
    void useThisEngine() {
        BpmnAwareTests.init(baton.engine);
    }

    @AfterAll
    static void everyFlowWasTaken() {
        RepositoryService diagrams = TestBaton.shared().engine.getRepositoryService();
        List<String> drawn = diagrams.createProcessDefinitionQuery().latestVersion().list().stream()
                .flatMap(process ->
                        diagrams
                                .getBpmnModelInstance(process.getId())
                                .getModelElementsByType(SequenceFlow.class)
                                .stream()
                                .map(flow -> process.getKey() + "/" + flow.getId()))
                .toList();
        assertThat(drawn).isNotEmpty().isSubsetOf(TestBaton.shared().probes.flowsTaken);
    }

    private ProcessInstance running(String process, TestOrder order) {
        return baton.instancesOf(order.no).stream()
                .filter(instance -> instance.getProcessDefinitionId().startsWith(process + ":"))
                .findAny()
                .orElseThrow();
    }

    @Test
    void theGoodPath() {
        TestErrand order = town.placed();
        ProcessInstance errand = running("errand", order);
        assertThat(errand).isWaitingAt("Task_AwaitPayment").hasNoVariables();
        order.reach("PAID");
        assertThat(errand).isWaitingAt("Task_AwaitRider");
        order.reach("ACCEPTED");
        assertThat(errand).isWaitingAt("Task_AwaitPickup");
        order.reach("PICKED");
        assertThat(errand).isWaitingAt("Task_AwaitDelivery");
        order.reach("DELIVERED");
        assertThat(errand).isWaitingAt("Task_AwaitSettlement").hasNoVariables();
        order.reach("COMPLETED");

        assertThat(errand).isEnded();
        assertThat(order.events()).containsExactly("CREATE", "PAY", "ACCEPT", "PICKUP", "DELIVER", "SETTLE");
        assertThat(order.noticesTo(customer)).containsExactly("errand.accepted", "errand.picked", "errand.delivered");
        assertThat(order.batchesOf(rider))
                .singleElement()
                .matches(batch -> !batch.path("open").asBoolean());
        assertThat(rider.balance()).isEqualTo(240);
    }

    @ParameterizedTest
    @CsvSource({"CREATED,UNPAID,0", "PAID,NOBODY_CAME,1"})
    void anOrderLapses(String status, String reason, int refunds) {
        TestErrand order = town.errandAt(status);
        ProcessInstance errand = running("errand", order);
        order.after(Duration.ofMinutes(14));
        assertThat(errand).isNotEnded();
        order.after(Duration.ofMinutes(1));

        assertThat(errand).isEnded();
        assertThat(order.log())
                .last()
                .extracting(event -> event.path("actor").asText() + " "
                        + event.at("/data/reason").asText())
                .isEqualTo("deadline " + reason);
        assertThat(order.refunds()).hasSize(refunds);
        assertThat(order.isInPoolOf(rider)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"CREATED,0", "PAID,1", "ACCEPTED,1"})
    void aCancellationEndsCollectionWhereverItStands(String status, int refunds) {
        TestErrand order = town.errandAt(status);
        List<ProcessInstance> before = baton.instancesOf(order.no);
        order.send(customer, "CANCEL").ok();

        before.forEach(instance -> assertThat(instance).isEnded());
        assertThat(order.refunds()).hasSize(refunds);
        assertThat(order.isInPoolOf(otherRider)).isFalse();
        assertThat(order.noticesTo(customer)).containsOnlyOnce("errand.cancelled");
    }

    @Test
    void aReleaseAndADeadlineBothLeadBackToThePool() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.send(rider, "RELEASE").ok();
        assertThat(running("errand", order)).isWaitingAt("Task_AwaitRider");
        order.reassign(otherRider).ok();
        assertThat(running("errand", order)).isWaitingAt("Task_AwaitPickup");
        order.after(Duration.ofMinutes(30));

        assertThat(running("errand", order)).isWaitingAt("Task_AwaitRider");
        assertThat(order.events()).containsExactly("CREATE", "PAY", "ACCEPT", "RELEASE", "REASSIGN", "RELEASE");
    }

    @Test
    void aNewTimeMovesThePoolsTimerAndThenTheDeliverys() {
        TestErrand order = town.errandAt("PAID");
        order.reschedule(Duration.ofHours(3)).ok();
        assertThat(running("errand", order)).job().hasDueDate(Date.from(order.deadline()));
        order.after(Duration.ofHours(3));
        order.reach("PICKED").reschedule(Duration.ofHours(3)).ok();

        assertThat(running("errand", order))
                .isWaitingAt("Task_AwaitDelivery")
                .job()
                .hasDueDate(Date.from(order.deadline()));
        order.after(Duration.ofMinutes(239));
        assertThat(order.tasks()).isEmpty();
        assertThat(order.events()).filteredOn("RESCHEDULE"::equals).hasSize(2);
    }

    @Test
    void aParcelThatStaysLateIsRaisedAgainAnHourAfterEachDecision() {
        TestErrand order = town.errandAt("PICKED");
        order.after(Duration.ofMinutes(60));
        order.after(Duration.ofMinutes(110));
        order.decide("RESUME").ok();
        order.reassign(otherRider).ok();

        order.after(Duration.ofMinutes(59));
        assertThat(order.tasks()).isEmpty();
        order.after(Duration.ofMinutes(1));
        assertThat(order.taskKinds()).containsExactly("ORDER_PROBLEM");
    }

    @Test
    void aLateDeliveryAsksAPersonAndStillSettles() {
        TestErrand order = town.errandAt("PICKED");
        ProcessInstance errand = running("errand", order);
        order.after(Duration.ofMinutes(60));
        assertThat(errand)
                .isWaitingAt("Task_AwaitDelivery", "Task_ResolveOrderProblem")
                .task()
                .hasCandidateGroup("dispatchers");

        order.reach("DELIVERED").after(Duration.ofHours(2));

        assertThat(errand).isEnded();
        assertThat(order.tasks()).isEmpty();
        assertThat(order.entriesOf(rider)).containsExactly("EARNING 240");
    }

    @Test
    void theThirdAttemptAsksAPersonAndLaterTroubleJoinsThatTask() {
        TestErrand order = town.errandAt("PICKED");
        ProcessInstance errand = running("errand", order);
        order.send(rider, "UNREACHABLE").ok();
        order.send(rider, "UNREACHABLE").ok();
        assertThat(errand).isNotWaitingAt("Task_ResolveOrderProblem");
        order.send(rider, "UNREACHABLE").ok();
        order.report("REFUSED").ok();

        assertThat(order.tasks())
                .singleElement()
                .extracting(task -> task.path("causes").toString())
                .isEqualTo("[\"UNREACHABLE\",\"REFUSED\"]");
        assertThat(order.view().number("contactAttempts")).isEqualTo(3);
        assertApplied(order.decide("FAIL"), "FAILED");
        assertThat(errand).isEnded();
        assertThat(order.refunds()).containsExactly("300 PENDING");
        assertThat(order.batchesOf(rider))
                .singleElement()
                .matches(batch -> !batch.path("open").asBoolean());
    }

    @Test
    void aProblemOutlivesCollectionAndHoldsTheSettlementUntilItIsResumed() {
        TestErrand order = town.errandAt("ACCEPTED");
        ProcessInstance errand = running("errand", order);
        order.report("WRONG_DETAILS").ok();
        order.reach("DELIVERED");
        assertRefused(order.send(rider, "SETTLE"), 409, "OUT_OF_ORDER");
        order.after(Duration.ofHours(2));
        assertThat(errand).isWaitingAt("Task_AwaitSettlement", "Task_ResolveOrderProblem");

        order.decide("RESUME").ok();
        order.after(Duration.ZERO);

        assertThat(errand).isEnded();
        assertThat(order.events())
                .containsExactly("CREATE", "PAY", "ACCEPT", "REPORT_PROBLEM", "PICKUP", "DELIVER", "RESUME", "SETTLE");
    }

    @Test
    void aProblemAfterDeliveryHoldsTheSettlement() {
        TestErrand order = town.errandAt("DELIVERED");
        order.report("DAMAGED").ok();

        assertThat(running("errand", order)).isWaitingAt("Task_AwaitSettlement", "Task_ResolveOrderProblem");
        assertRefused(order.send(rider, "SETTLE"), 409, "OUT_OF_ORDER");
    }

    @Test
    void anUntakenErrandIsKeptWaitingAndThenCalledOff() {
        town.setTerms("askAfterSeconds", 300);
        TestErrand order = town.errandAt("PAID");
        ProcessInstance errand = running("errand", order);

        order.after(Duration.ofMinutes(5));
        assertThat(errand).isWaitingAt("Task_AwaitRider", "Task_DecideUntaken");
        assertApplied(order.decide("WAIT"), "PAID");
        order.after(Duration.ofMinutes(4));
        assertThat(order.tasks()).isEmpty();
        order.after(Duration.ofMinutes(7));

        assertApplied(order.decide("CANCEL"), "CANCELLED");
        assertThat(errand).isEnded();
        assertThat(order.refunds()).containsExactly("300 PENDING");
        assertThat(order.view().text("endedBy") + " " + order.view().text("endReason"))
                .isEqualTo("DISPATCHER 已电话核实");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void takingAnErrandEndsTheWatchOverIt(int minutes) {
        town.setTerms("askAfterSeconds", 300);
        TestErrand order = town.errandAt("PAID");
        order.after(Duration.ofMinutes(minutes));

        order.reach("ACCEPTED").after(Duration.ofMinutes(10));

        assertThat(order.tasks()).isEmpty();
        assertThat(running("errand", order)).isWaitingAt("Task_AwaitPickup").isNotWaitingAt("Task_DecideUntaken");
    }

    @ParameterizedTest
    @CsvSource({"4, PAID, '', 1", "5, CANCELLED, NOT_ACCEPTED, 0"})
    void aMerchantAcceptsInTimeOrTheOrderIsRefunded(int minutes, String status, String reason, int tickets) {
        Shop shop = town.openShop().change("acceptWithinSeconds", 300).install("p", Client.json("driver", "PULL"));
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
        assertThat(running("errand", order)).isWaitingAt("Task_AwaitMerchant");
        order.after(Duration.ofMinutes(minutes));

        order.send(new Town.Person(shop.id(), shop.client()), "MERCHANT_ACCEPT");

        assertThat(List.of(order.status(), order.view().text("endReason"))).containsExactly(status, reason);
        assertThat(shop.tasksOf(order.no)).hasSize(tickets);
        assertThat(order.refunds()).hasSize(1 - tickets);
    }

    @Test
    void theCustomersConfirmationSettles() {
        TestErrand order = town.errandAt("DELIVERED");

        assertApplied(order.send(customer, "CONFIRM_RECEIPT"), "COMPLETED");
        assertDuplicate(order.send(customer, "CONFIRM_RECEIPT"), "COMPLETED");
        assertThat(order.entriesOf(rider)).containsExactly("EARNING 240");
    }

    @Test
    void oneTipLapsesOneIsPaidAndOneEndsWithItsOrder() {
        TestErrand order = town.errandAt("PICKED");
        order.reschedule(Duration.ofDays(2)).ok();
        order.tip(100).ok();
        order.after(Duration.ofHours(24));
        order.tip(200).ok();
        order.payCharge().ok();
        order.tip(300).ok();

        order.reach("COMPLETED");

        assertThat(order.charges()).containsExactly("TIP 100 VOID", "TIP 200 PAID", "TIP 300 VOID");
        assertThat(order.entriesOf(rider)).containsExactlyInAnyOrder("EARNING 240", "TIP 200");
        assertThat(baton.instancesOf(order.no)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"PAY, PAID, 1590, 60", "COVER, VOID, 1590, -290", "WAIVE, VOID, 1240, 60"})
    void anUnpaidTopUpOutlivesItsOrderAndGoesToAPerson(String ending, String status, int courier, int platform) {
        TestErrand order = town.purchaseAt("ACCEPTED");
        order.pickUpGoods(1350).ok();
        order.reach("COMPLETED").after(Duration.ofHours(24));
        order.decide("REMIND").ok();
        order.after(Duration.ofHours(24));
        assertThat(order.taskKinds()).containsExactly("CHARGE_UNPAID");

        (ending.equals("PAY") ? order.payCharge() : order.decide(ending)).ok();

        assertThat(order.charges()).containsExactly("GOODS 350 " + status);
        assertThat(order.shares()).containsExactly(0, courier, 0, platform);
        assertThat(baton.instancesOf(order.no)).isEmpty();
    }

    @Test
    void aComplaintIsDismissedAndTheNextUpheld() {
        TestErrand order = town.errandAt("COMPLETED");
        order.complain().ok();
        assertThat(running("complaint", order)).isWaitingAt("Task_DecideComplaint");
        order.decide("DISMISS").ok();
        order.complain().ok();

        order.decide("UPHOLD", "refundFen", 100, "compensationFen", 50, "liable", "COURIER")
                .ok();

        assertThat(order.shares()).containsExactly(150, 90, 0, 60);
        assertThat(List.of(customer.balance(), rider.balance(), rider.held())).containsExactly(50L, 90L, 0L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStrayParcelIsRecoveredOrItsOrderGivenBack(boolean givenBack) {
        TestErrand order = town.errandAt("ACCEPTED");
        Instant scannedAt = TestBaton.CLOCK.instant();
        order.after(Duration.ofMinutes(30));
        order.send(otherRider, "ACCEPT").ok();
        assertRefused(order.pickUp(rider, scannedAt), 403, "NOT_YOUR_ORDER");
        ProcessInstance parcel = running("parcel", order);

        (givenBack ? order.reassign(rider) : order.decide("RECOVERED")).ok();

        assertThat(parcel).isEnded();
        assertThat(order.tasks()).isEmpty();
    }

    private TestErrand cancelled() {
        TestErrand order = town.errandAt("PAID");
        order.send(customer, "CANCEL").ok();
        return order;
    }

    private void assertRefunded(TestErrand order, ProcessInstance refund, long fen) {
        assertThat(refund).isEnded();
        assertThat(order.refunds()).containsExactly(fen + " SUCCEEDED");
        assertThat(Stream.of("CASHIER", "HELD", "REFUNDS_DUE").map(order::standingIn))
                .containsOnly(0L);
        assertThat(order.noticesTo(customer)).containsOnlyOnce("refund.succeeded");
    }

    @Test
    void aRefundThatIsAnswered() {
        TestErrand order = cancelled();
        ProcessInstance refund = running("refund", order);
        assertThat(refund)
                .isWaitingAt("Task_AwaitAnswer")
                .hasBusinessKey(order.money().text("refunds/0/refundNo"));
        order.refundEnds("succeeded").ok();
        assertRefunded(order, refund, 300);
    }

    @Test
    void aSilentCashierMeansAPersonAndALateAnswerClosesTheTask() {
        TestErrand order = cancelled();
        ProcessInstance refund = running("refund", order);
        order.after(Duration.ofMinutes(30));
        assertThat(refund).isWaitingAt("Task_ResolveRefund");
        assertThat(order.refunds()).containsExactly("300 UNKNOWN");

        order.refundEnds("succeeded").ok();
        assertRefunded(order, refund, 300);
    }

    @Test
    void aFailedRefundIsAskedForAgainAndAtLastPaidByHand() {
        TestErrand order = cancelled();
        ProcessInstance refund = running("refund", order);
        order.refundEnds("failed").ok();
        assertThat(order.taskKinds()).containsExactly("REFUND_UNRESOLVED");
        order.decide("RETRY").ok();
        assertThat(refund).isWaitingAt("Task_AwaitAnswer");
        assertThat(baton.sql
                        .sql("select attempts from refund where refund_no = ?")
                        .param(refund.getBusinessKey())
                        .query(Integer.class)
                        .single())
                .isEqualTo(2);
        order.after(Duration.ofMinutes(30));
        order.refundEnds("failed").ok();
        assertThat(order.refunds()).containsExactly("300 FAILED");

        order.decide("REFUNDED").ok();
        assertRefunded(order, refund, 300);
    }

    @Test
    void aWrongAmountIsRefunded() {
        TestErrand order = town.placed();
        town.cashier.paid(order.no, "TX-" + order.no, 7);
        ProcessInstance review = running("refund", order);
        assertThat(review).isWaitingAt("Task_ReviewWrongAmount");
        order.decide("REFUND").ok();
        order.refundEnds("succeeded").ok();
        assertRefunded(order, review, 7);
    }

    @Test
    void aWrongAmountIsKept() {
        TestErrand order = town.placed();
        town.cashier.paid(order.no, "TX-" + order.no, 7);
        ProcessInstance review = running("refund", order);
        order.decide("KEEP").ok();

        assertThat(review).isEnded();
        assertThat(order.standingIn("PLATFORM")).isEqualTo(7);
        assertThat(order.refunds()).isEmpty();
    }

    @Test
    void aRideIsTakenAtEachStageOfTheGrab() {
        List<String> waits = List.of("Task_AwaitPreferred", "Task_AwaitNearby", "Task_AwaitCourier");
        Town.Person driver = town.hireDriver(100);
        town.hireDriver(200);
        for (int stage = 0; stage < waits.size(); stage++) {
            TestRide order = town.hailed();
            Stream.generate(() -> Duration.ofSeconds(30)).limit(stage).forEach(order::after);
            ProcessInstance ride = running("ride", order);
            assertThat(running("grab", order)).isWaitingAt(waits.get(stage));
            order.reach("COMPLETED", driver);
            assertThat(ride).isEnded();
            assertThat(order.noticesTo(driver)).containsExactly("grab.offered", "grab.won", "ride.completed");
        }
        assertThat(driver.balance()).isEqualTo(3 * 4080);
    }

    @Test
    void aDispatchersChoiceEndsTheGrab() {
        Town.Person driver = town.hireDriver(100);
        TestRide order = town.hailed();
        ProcessInstance grab = running("grab", order);

        assertApplied(order.send(dispatcher, "REASSIGN", "courierId", driver.id(), "reason", "就近"), "AWAIT_CAR");

        assertThat(grab).isEnded();
    }

    @Test
    void aRideLosesTwoDriversAndThenNobodyComes() {
        Town.Person first = town.hireDriver(100);
        Town.Person second = town.hireDriver(200);
        TestRide order = town.hailed().reach("AWAIT_CAR", first);
        ProcessInstance ride = running("ride", order);
        assertThat(ride).isWaitingAt("Task_AwaitStart");
        order.send(first, "RELEASE").ok();
        assertDuplicate(order.send(first, "RELEASE"), "DISPATCHING");
        assertRefused(order.claim(first), 403, "NOT_OFFERED");
        order.wonBy(second);
        order.after(Duration.ofMinutes(30));
        assertThat(ride).isWaitingAt("Call_FindDriver");
        assertRefused(order.send(second, "START"), 403, "NOT_YOUR_ORDER");
        order.after(Duration.ofMinutes(15));
        assertThat(ride).isEnded();
        assertThat(order.events()).containsExactly("CREATE", "ACCEPT", "RELEASE", "ACCEPT", "RELEASE", "CANCEL");
        assertThat(order.noticesTo(second)).containsExactly("grab.offered", "grab.won", "ride.released");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DISPATCHING", "AWAIT_CAR"})
    void aRideIsCancelled(String status) {
        Town.Person driver = town.hireDriver(100);
        TestRide order = town.hailed().reach(status, driver);
        List<ProcessInstance> before = baton.instancesOf(order.no);
        order.send(customer, "CANCEL").ok();
        before.forEach(instance -> assertThat(instance).isEnded());
        assertThat(order.isInPoolOf(driver)).isFalse();
        assertThat(order.noticesTo(customer)).containsOnlyOnce("ride.cancelled");
    }

    @Test
    void aLongTripAndALatePaymentEachAskAPersonAndEndWell() {
        Town.Person driver = town.hireDriver(100);
        TestRide order = town.hailed().reach("IN_SERVICE", driver);
        ProcessInstance ride = running("ride", order);
        order.after(Duration.ofHours(4));
        order.decide("RESUME").ok();
        order.after(Duration.ofHours(3));
        assertThat(ride).isWaitingAt("Task_AwaitFinish").isNotWaitingAt("Task_ResolveTrip");
        order.after(Duration.ofHours(1));
        assertThat(ride).isWaitingAt("Task_ResolveTrip");
        order.finish(dispatcher).ok();

        order.after(Duration.ofHours(2));
        assertThat(order.taskKinds()).containsExactly("RIDE_UNPAID");
        order.decide("REMIND").ok();
        assertThat(ride).isWaitingAt("Task_AwaitFare");
        order.after(Duration.ofHours(2));
        assertApplied(order.pay(), "COMPLETED");
        assertThat(order.tasks()).isEmpty();
        assertThat(order.events()).containsExactly("CREATE", "ACCEPT", "START", "RESUME", "FINISH", "REMIND", "PAY");
        assertThat(order.noticesTo(customer)).containsOnlyOnce("ride.reminded");
    }

    @ParameterizedTest
    @CsvSource({"IN_SERVICE,FAIL", "AWAIT_PAYMENT,WRITE_OFF"})
    void aRideIsGivenUp(String status, String outcome) {
        Town.Person driver = town.hireDriver(100);
        TestRide order = town.hailed().reach(status, driver);
        ProcessInstance ride = running("ride", order);
        order.after(Duration.ofHours(4));
        assertApplied(order.decide(outcome), "FAILED");
        assertThat(ride).isEnded();
        assertThat(driver.balance()).isZero();
        town.move(driver, 100);
        town.hailed().wonBy(driver);
    }

    @Test
    void aBookingIsSearchedForUntilItsTimeAndADispatcherIsAsked() {
        town.setTariff("askAfterSeconds", 600);
        TestRide order = town.booked(Duration.ofHours(2));
        ProcessInstance ride = running("ride", order);
        assertThat(ride).isWaitingAt("Event_BookingDue");

        order.after(Duration.ofMinutes(90));
        order.after(Duration.ofMinutes(10));
        assertThat(ride).isWaitingAt("Call_FindDriver", "Task_DecideUntaken");
        assertApplied(order.decide("WAIT"), "DISPATCHING");
        order.after(Duration.ofMinutes(5));
        assertThat(ride).isWaitingAt("Call_FindDriver").isNotWaitingAt("Task_DecideUntaken");
        order.after(Duration.ofMinutes(5));

        assertApplied(order.decide("CANCEL"), "CANCELLED");
        assertThat(ride).isEnded();
        assertThat(order.events()).containsExactly("CREATE", "DISPATCH", "WAIT", "CANCEL");
    }

    @Test
    void aDriverWhoHasArrivedKeepsTheRideAndEarnsForANoShow() {
        town.setTariff("freeWaitSeconds", 600, "cancelFeeFen", 2000);
        Town.Person driver = town.hireDriver(100);
        TestRide order = town.hailed().reach("AWAIT_CAR", driver);
        ProcessInstance ride = running("ride", order);
        order.arrive(driver).ok();
        order.after(Duration.ofMinutes(39));
        assertThat(order.tasks()).isEmpty();

        order.after(Duration.ofMinutes(1));
        order.send(driver, "REPORT_PROBLEM", "kind", "OTHER").ok();
        assertThat(ride).isWaitingAt("Task_AwaitStart", "Task_ResolveTrip");
        assertThat(order.tasks())
                .singleElement()
                .extracting(task -> task.path("causes").toString())
                .isEqualTo("[\"LATE\",\"OTHER\"]");
        assertApplied(order.send(driver, "NO_SHOW"), "CANCELLED");
        order.payCharge().ok();

        assertThat(ride).isEnded();
        assertThat(order.entriesOf(driver)).containsExactly("CANCEL_FEE 2000");
        assertThat(order.noticesTo(customer))
                .startsWith("ride.accepted", "ride.arrived", "ride.cancelled", "charge.due");
    }

    @ParameterizedTest
    @CsvSource({"APPROVE, 159900", "ADJUST, 3900", "ADJUST_FARE, 4500"})
    void aDoubtfulFareWaitsForAPerson(String ending, long fare) {
        town.setTariff("reviewAboveMeters", 3000);
        Town.Person driver = town.hireDriver(100);
        TestRide order = town.hailed().reach("IN_SERVICE", driver);
        assertApplied(order.send(driver, "FINISH", "distanceMeters", 400_000), "IN_REVIEW");
        assertThat(running("ride", order)).isWaitingAt("Task_ReviewFare");

        assertApplied(
                switch (ending) {
                    case "APPROVE" -> order.decide(ending);
                    case "ADJUST" -> order.decide(ending, "distanceMeters", 4200);
                    default -> order.send(dispatcher, ending, "amountFen", fare, "reason", "已协商");
                },
                "AWAIT_PAYMENT");

        assertThat(order.view().number("amountFen")).isEqualTo(fare);
        assertThat(order.tasks()).isEmpty();
        assertApplied(order.pay(), "COMPLETED");
        assertThat(order.events()).containsExactly("CREATE", "ACCEPT", "START", "FINISH", ending, "PAY");
        assertThat(order.noticesTo(customer)).endsWith("ride.in_review", "ride.finished");
    }

    @Test
    void aProblemThatIsOpenAtThePaymentBecomesAComplaint() {
        Town.Person driver = town.hireDriver(100);
        TestRide order = town.hailed().reach("AWAIT_PAYMENT", driver);
        order.send(customer, "REPORT_PROBLEM", "kind", "OVERCHARGED", "note", "绕路了")
                .ok();

        assertApplied(order.pay(), "COMPLETED");

        assertThat(order.taskKinds()).containsExactly("COMPLAINT");
        assertThat(dispatcher.get("/desk/orders/" + order.no).text("complaints/0/note"))
                .isEqualTo("绕路了");
        assertThat(List.of(driver.balance(), driver.held())).containsExactly(0L, 4080L);
    }

    @Test
    void wechatIsAskedAndTheTradeClosedBeforeAnUnpaidOrderLapses() {
        TestErrand order = town.checkedOut(town.wechatCustomer());
        StandInWechatPay.CLOUD.mishaps.put(order.no, StandInWechatPay.Mishap.DOWN);
        order.after(Duration.ofMinutes(15));
        assertThat(running("errand", order)).isWaitingAt("Task_AwaitPayment");
        StandInWechatPay.CLOUD.mishaps.remove(order.no);

        baton.chase(order.no, () -> {
            baton.runDueJobs(order.no);
            return order.status().equals("CANCELLED");
        });

        assertThat(StandInWechatPay.CLOUD
                        .trades
                        .get(order.no)
                        .path("trade_state")
                        .asText())
                .isEqualTo("CLOSED");
    }

    /** Each move is an admin's outcome, the cashier's word, a wait in minutes, or WeChat's wish for a confirmation. */
    @ParameterizedTest
    @CsvSource({
        "300, succeeded, SUCCEEDED 199700", "300, failed, FAILED 200000", "100001, REJECT, FAILED 200000",
                "100001, APPROVE succeeded, SUCCEEDED 99999",
        "300, 30 succeeded, SUCCEEDED 199700", "300, 30 RETRY 30 PAID_OUT, SUCCEEDED 199700",
                "300, 30 NOT_PAID succeeded, SUCCEEDED 199700", "300, confirm 1500 NOT_PAID, FAILED 200000"
    })
    void aWithdrawal(long fen, String moves, String end) {
        town.earn(200_000);
        if (moves.startsWith("confirm")) {
            town.linkToWechat(rider);
        }
        var withdrawal = TestWithdrawal.of(town, rider, fen);
        for (String move : moves.split(" ", -1)) {
            if (move.equals("confirm")) {
                withdrawal.chaseTo("AWAITING_CONFIRMATION");
            } else if (move.matches("[0-9]+")) {
                withdrawal.after(Duration.ofMinutes(Long.parseLong(move)));
            } else {
                (move.matches("[a-z]+") ? withdrawal.cashierSays(move) : withdrawal.decide(admin, move)).ok();
            }
        }
        assertThat(baton.instancesOf(withdrawal.no())).isEmpty();
        assertThat(withdrawal.status() + " " + rider.wallet()).isEqualTo(end + " + 0");
    }

    private ProcessInstance running(TestPrint task) {
        return baton.instancesOf(task.id()).get(0);
    }

    /** Each move is a pull, a merchant's message, a wait in seconds, or a dispatcher's outcome. */
    @ParameterizedTest
    @CsvSource({
        "pull CONFIRM, CONFIRMED, 1",
        "CONFIRM, CONFIRMED, 1",
        "600, NOT_PRINTED NOT_FETCHED, 1",
        "pull NOT_PRINTED, NOT_PRINTED REPORTED, 1",
        "pull 600 decide:PRINTED, CONFIRMED, 1",
        "pull UNKNOWN decide:NOT_PRINTED, NOT_PRINTED REPORTED, 1",
        "UNKNOWN decide:REPRINT, NOT_PRINTED REPLACED, 2",
        "pull 30 CONFIRM, CONFIRMED, 1"
    })
    void aPulledTicket(String moves, String end, int tasks) {
        Shop shop = town.openShop().install("p", Client.json("driver", "PULL"));
        TestPrint task = TestPrint.registered(baton, shop, "p");
        ProcessInstance print = running(task);
        for (String move : moves.split(" ", -1)) {
            assertThat(print).isNotEnded();
            if (move.equals("pull")) {
                shop.pull("p").ok();
                assertThat(print).isWaitingAt("Task_AwaitProof");
            } else if (move.matches("[0-9]+")) {
                task.after(Duration.ofSeconds(Long.parseLong(move)));
            } else {
                (move.startsWith("decide:") ? task.decide(move.substring(7)) : task.report(move)).ok();
            }
        }
        assertThat(print).isEnded();
        assertThat(task.state()).isEqualTo(end);
        assertThat(task.family()).hasSize(tasks);
        assertThat(task.events()).doesNotHaveDuplicates();
        assertThat(task.notices()).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCloudRefusesAndThenQueuesATicketThatItCannotVouchFor(boolean answers) {
        CloudPrinter cloud = StandInFeie.CLOUD.newDevice();
        cloud.refusal = -2;
        cloud.printed = answers ? false : null;
        TestPrint task = TestPrint.registered(baton, town.openShop().install("p", cloud.settings()), "p");
        await().until(() -> task.events().contains("NOT_SENT"));
        cloud.refusal = 0;
        await().until(() -> baton.bean(PrintTaskTable.class).get(task.id()).vendorId() != null);

        task.after(Duration.ofSeconds(30));
        if (!answers) {
            assertThat(running(task)).isWaitingAt("Task_AwaitDevice");
            task.after(Duration.ofSeconds(30));
        }

        await().untilAsserted(() -> assertThat(task.userTasks()).hasSize(1));
        assertThat(running(task)).isWaitingAt("Task_ResolveUnknownPrint");
        assertThat(cloud.jobs).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"CREATED", "PAID", "ACCEPTED", "PICKED", "DELIVERED"})
    void appsAreOfferedExactlyWhatTheEngineWaitsFor(String status) {
        TestErrand order = town.errandAt(status);
        Set<String> offered = Stream.of(customer, rider, dispatcher)
                .flatMap(person -> order.viewAs(person).list("allowedMessages").stream())
                .map(JsonNode::asText)
                .filter(name -> !Set.of("SORT", "CORRECT", "RESEND_NOTICE").contains(name)
                        && (status.equals("PAID") || !name.equals("REASSIGN")))
                .collect(Collectors.toSet());

        assertThat(baton.instancesOf(order.no).stream()
                        .flatMap(instance -> baton
                                .engine
                                .getRuntimeService()
                                .createEventSubscriptionQuery()
                                .processInstanceId(instance.getId())
                                .list()
                                .stream())
                        .map(EventSubscription::getEventName)
                        .filter(name -> !name.equals("PAY")))
                .containsExactlyInAnyOrderElementsOf(offered);
    }

    @Test
    void anOperatorsNotice() {
        TestErrand order = Drawing.of("errand")
                .on(Drawing.AFTER_PAYMENT, Drawing.notice("CUSTOMER"))
                .using(baton, town::placed);

        assertThat(order.reach("PAID").noticesTo(customer)).containsExactly("custom");
    }

    @ParameterizedTest
    @CsvSource({
        "0, merchant, DECLINED",
        "5, merchant, DECLINED",
        "5, KEEP_GOING, DECLINED",
        "5, CANCEL, GRANTED",
        "0, pick-up, LAPSED"
    })
    void aRequestToCancelEndsOnce(int minutes, String answer, String ending) {
        Shop shop = town.openShop();
        var merchant = new Town.Person(shop.id(), shop.client());
        TestErrand order = town.mealFrom(shop, 1000).reach("ACCEPTED");
        order.send(merchant, "READY").ok();
        order.send(customer, "ASK_TO_CANCEL").ok();
        ProcessInstance request = running("cancel", order);
        order.after(Duration.ofMinutes(minutes));

        Reply reply = switch (answer) {
            case "merchant" -> order.send(merchant, "KEEP_GOING");
            case "pick-up" -> order.pickUp(rider);
            default -> order.decide(answer);
        };

        assertThat(reply.outcome() + " " + order.view().text("cancelRequest/status"))
                .isEqualTo("applied " + ending);
        assertThat(request).isEnded();
        assertThat(order.noticesTo(merchant)).containsOnlyOnce("errand.cancel_asked");
        assertThat(order.noticesTo(customer))
                .containsOnlyOnce(ending.equals("GRANTED") ? "errand.cancelled" : "errand.cancel_declined");
    }

    @Test
    void anApplicationIsRejectedAndTheNextApproved() {
        var application = new TestApplication(town);
        for (String outcome : List.of("REJECT", "APPROVE")) {
            application
                    .decide(admin, application.file(customer).ok().text("applicationNo"), outcome)
                    .ok();
        }

        assertThat(TestOrder.texts(customer.client().all("/notifications"), "type"))
                .containsExactly("application.rejected", "application.approved");
    }
}
