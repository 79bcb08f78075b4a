package dev.baton.order.custom;

import static dev.baton.sample.client.Client.json;
import static dev.baton.support.Drawing.AFTER_PAYMENT;
import static dev.baton.support.Drawing.flow;
import static dev.baton.support.Drawing.message;
import static dev.baton.support.Drawing.notice;
import static dev.baton.support.Drawing.onlyIf;
import static dev.baton.support.Drawing.task;
import static dev.baton.support.Drawing.within;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Cockpit;
import dev.baton.support.Drawing;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnStepsTest extends BatonTest {

    private static final String BEFORE_PICKUP = "Flow_Acceptance_Pickup";

    private TestErrand errandWith(String flow, String step) {
        return Drawing.of("errand").on(flow, step).using(baton, town::placed);
    }

    private TestErrand ofTheExample(long fen) {
        return Drawing.example()
                .using(baton, () -> town.placed(town.errand().put("type", "BUY").put("goodsFen", fen - 300)))
                .reach("PAID");
    }

    @Test
    void theExampleLetsAnOrderOf200YuanPass() {
        TestErrand order = ofTheExample(20_000);

        assertThat(order.isInPoolOf(rider)).isTrue();
        assertThat(order.noticesTo(customer)).isEmpty();
    }

    @Test
    void theExampleHasALargerOneChecked() {
        TestErrand order = ofTheExample(20_001);

        assertThat(order.tasks())
                .singleElement()
                .satisfies(task -> assertThat(List.of(
                                task.path("kind").asText(),
                                task.path("name").asText(),
                                task.path("outcomes").toString()))
                        .containsExactly("CUSTOM", "核对大额订单", "[\"APPROVE\",\"REJECT\"]"));
        assertThat(dispatcher.inEnglish().get("/desk/orders/" + order.no).text("matters/0/detail"))
                .isEqualTo("Check a large order");
        assertThat(order.noticesTo(customer)).containsExactly("custom");
        assertThat(order.isInPoolOf(rider)).isFalse();
        assertRefused(order.send(rider, "ACCEPT"), 409, "OUT_OF_ORDER");
        assertInvalid(order.decide("DONE"), "outcome");
        assertAuditIsContent(List.of(order));
        String decisions = "/desk/tasks/" + order.taskId() + "/decisions";

        assertThat(outcomes(atOnce(
                        4, () -> dispatcher.client().post(decisions, json("outcome", "approve", "reason", "已核实")))))
                .containsOnlyOnce("applied");

        assertThat(order.isInPoolOf(rider)).isTrue();
        assertThat(order.events()).containsExactly("CREATE", "PAY", "DECIDE");
        assertThat(order.log().get(2).toString()).contains("APPROVE", "已核实", dispatcher.id());
    }

    @Test
    void theExampleRefundsARejectedOne() {
        TestErrand order = ofTheExample(30_000);

        order.decide("REJECT").ok();

        assertThat(order.status()).isEqualTo("CANCELLED");
        assertThat(order.refunds()).containsExactly("30000 PENDING");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aMessageHasKeysDuplicatesRefusalsAndAnEvent() {
        TestErrand order = errandWith(BEFORE_PICKUP, message("WEIGH", "COURIER"));
        assertThat(order.send(rider, "WEIGH").status()).isBetween(403, 409);
        order.reach("ACCEPTED");

        assertThat(order.allowedTo(rider)).contains("WEIGH").doesNotContain("PICKUP");
        assertThat(order.allowedTo(customer)).contains("CANCEL").doesNotContain("WEIGH");
        assertRefused(order.pickUp(rider), 409, "OUT_OF_ORDER");
        assertThat(Stream.of(otherRider, customer)
                        .map(stranger -> order.send(stranger, "WEIGH").status()))
                .containsOnly(403);
        assertThat(outcomes(atOnce(6, () -> order.send(rider.withKey("w"), " weigh "))))
                .containsOnlyOnce("applied")
                .containsOnly("applied", "duplicate");
        assertThat(order.send(rider.withKey("w"), "WEIGH", "note", "other").status())
                .isEqualTo(422);

        assertThat(order.reach("COMPLETED").events())
                .containsExactly("CREATE", "PAY", "ACCEPT", "WEIGH", "PICKUP", "DELIVER", "SETTLE");
        assertDuplicate(order.send(rider, "WEIGH"), "COMPLETED");
        assertThat(order.refusals()).contains("OUT_OF_ORDER");
        assertInvalid(town.errandAt("ACCEPTED").send(rider, "WEIGH"), "name");
    }

    @Test
    void aMessageThatDoesNotComeGoesToAPersonAndItsTimeIsNotTakenFromThePool() {
        TestErrand order =
                errandWith(AFTER_PAYMENT, message("WEIGH", "DISPATCHER")).reach("PAID");

        order.after(Duration.ofMinutes(40));
        assertThat(TestOrder.texts(order.file().list("matters"), "kind")).containsExactly("STEP_OVERDUE");
        assertApplied(order.send(dispatcher, "WEIGH", "reason", "已称重"), "PAID");
        order.after(Duration.ofMinutes(14));

        assertThat(order.isInPoolOf(rider)).isTrue();
        assertThat(order.file().list("matters")).isEmpty();
        order.after(Duration.ofMinutes(2));
        assertThat(order.status()).isEqualTo("CANCELLED");
    }

    @Test
    void aTaskIsSkippedWhenItsTimerFires() {
        TestErrand order =
                errandWith(AFTER_PAYMENT, within("PT5M", task("DONE"))).reach("PAID");

        order.after(Duration.ofMinutes(4));
        assertThat(order.taskKinds()).containsExactly("CUSTOM");
        order.after(Duration.ofMinutes(2));

        assertThat(order.tasks()).isEmpty();
        assertThat(order.isInPoolOf(rider)).isTrue();
    }

    @Test
    void aNoticeIsSentAsItWasWritten() {
        errandWith(BEFORE_PICKUP, notice("CUSTOMER,COURIER,MERCHANT")).reach("ACCEPTED");

        assertThat(Stream.of(customer, rider.inEnglish())
                        .flatMap(person -> person.client().all("/notifications").stream())
                        .filter(notice -> notice.path("type").asText().equals("custom"))
                        .map(notice -> notice.path("text").asText()))
                .containsExactly("请稍候 100% ${1+1}", "Please wait");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "facts.campusId == 'HERE' && facts.parcelCount == 1; 1",
                "facts.type != 'PICKUP' || facts.merchantId != ''; 0",
                "!(facts.amountFen < 300); 1"
            })
    void aGatewayReadsTheOrdersFacts(String condition, int tasks) {
        assertThat(errandWith(AFTER_PAYMENT, onlyIf("${" + condition.replace("HERE", town.campus) + "}", task("DONE")))
                        .reach("PAID")
                        .tasks())
                .hasSize(tasks);
    }

    @Test
    void aTimersLabelSetsItsTime() {
        TestErrand order = Drawing.of("errand")
                .replace("15 minutes&#10;15 分钟", "5 minutes&#10;５分钟")
                .using(baton, town::placed);
        TestErrand usual = town.placed();

        assertThat(Duration.between(order.deadline(), usual.deadline()).toMinutes())
                .isEqualTo(10);
        order.after(Duration.ofMinutes(4));
        assertThat(order.status()).isEqualTo("CREATED");
        order.after(Duration.ofMinutes(2));
        assertThat(order.status()).isEqualTo("CANCELLED");
    }

    @Test
    void aTicketExpiresAtTheDrawnTime() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        TestPrint ticket = Drawing.of("print")
                .replace("10 minutes&#10;10 分钟", "1 hour&#10;1 小时")
                .using(baton, () -> TestPrint.registered(baton, shop, "p"));

        ticket.after(Duration.ofMinutes(59));
        assertThat(ticket.state()).isEqualTo("PENDING");
        ticket.after(Duration.ofMinutes(2));
        assertThat(ticket.state()).startsWith("NOT_PRINTED");
    }

    @Test
    void aPaymentThatComesDuringAnOperatorsStepWaitsForIt() {
        Town.Person payer = town.wechatCustomer();
        TestErrand order = Drawing.of("errand")
                .on("Flow_CollectionBegan_Payment", task("DONE"))
                .using(
                        baton,
                        () -> new TestErrand(
                                town,
                                payer.client()
                                        .post("/errands", town.errand())
                                        .ok()
                                        .text("orderNo")));

        assertRefused(order.prepay(payer), 409, "OUT_OF_ORDER");
        order.pay().ok();

        assertThat(order.status()).isEqualTo("CREATED");
        assertThat(order.money().text("payments/0/purpose") + order.refunds()).isEqualTo("WAITING[]");
        TestBaton.CLOCK.advance(Duration.ofMinutes(10));
        assertAuditIsContent(List.of(order));

        order.decide("DONE").ok();

        await().until(order::status, "PAID"::equals);
        assertThat(order.money().text("payments/0/purpose") + order.refunds()).isEqualTo("DUE[]");
    }

    @Test
    void aWaitingPaymentDoesNotHoldUpTheStepsTimer() {
        TestErrand order = errandWith("Flow_CollectionBegan_Payment", Drawing.pause("PT1M"));
        order.pay().ok();

        order.after(Duration.ofMinutes(1));

        await().until(order::status, "PAID"::equals);
    }

    @Test
    void aWaitingPaymentIsRefundedIfItsOrderIsCancelled() {
        TestErrand order = errandWith("Flow_CollectionBegan_Payment", task("DONE"));
        order.pay().ok();

        order.send(customer, "CANCEL").ok();

        await().until(order::refunds, List.of("300 PENDING")::equals);
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aDiagramThatIsDeployedByHandIsCheckedToo() {
        assertThatThrownBy(() -> Drawing.of("errand")
                        .on("Flow_AwaitPickup_RecordPickup", task("DONE"))
                        .deploy(baton))
                .hasMessageContaining("cannot wait between");
    }

    @Test
    void anOrderOutlivesADeploymentThatAnAdminHasDeleted() {
        String deployment = Drawing.of("errand")
                .on(AFTER_PAYMENT, message("WEIGH", "DISPATCHER"))
                .deploy(baton)
                .getId();
        TestErrand order = town.errandAt("PAID");
        baton.engine.getRepositoryService().deleteDeployment(deployment, true);
        TestBaton.CLOCK.advance(Duration.ofHours(1));

        dispatcher.get("/desk/overview").ok();
        assertThat(order.status()).isEqualTo("PAID");
        assertThat(admin.get("/audit").ok().body().toString()).contains(order.no);
        admin.post("/desk/processes/" + order.no + "/recoveries", json("outcome", "RESTORE", "reason", "误删"))
                .ok();
        assertThat(order.isInPoolOf(rider)).isTrue();
        assertAuditIsContent(List.of(order.reach("COMPLETED")));
    }

    @Test
    void aRestartKeepsItsTimeOnADiagramWithAShorterOne() {
        TestErrand order = town.errandAt("ACCEPTED");
        new Cockpit(baton).delete(order.no);
        TestBaton.CLOCK.advance(Duration.ofHours(1));

        Drawing.of("errand")
                .replace("30 minutes&#10;30 分钟", "5 minutes&#10;5 分钟")
                .using(
                        baton,
                        () -> admin.post(
                                        "/desk/processes/" + order.no + "/recoveries",
                                        json("outcome", "RESTORE", "reason", "误删"))
                                .ok());
        order.after(Duration.ofMinutes(10));

        assertThat(order.status()).isEqualTo("ACCEPTED");
    }

    @Test
    void aDispatcherCanSendTheMessageOfASenderWhoStaysSilent() {
        TestErrand order = errandWith("Flow_Delivery_Settlement", message("RATE", "CUSTOMER"))
                .reach("DELIVERED");

        assertApplied(order.send(dispatcher, "RATE", "reason", "顾客没有回应"), "DELIVERED");
        order.after(Duration.ofHours(3));

        assertThat(rider.balance()).isEqualTo(240);
    }

    @Test
    void aLateScanGivesTheOrderBackEvenIfAStepComesFirst() {
        TestErrand order =
                errandWith(BEFORE_PICKUP, message("WEIGH", "COURIER")).reach("ACCEPTED");
        order.send(rider, "WEIGH").ok();
        Instant scanned = TestBaton.CLOCK.instant();
        order.after(Duration.ofMinutes(31));

        assertRefused(order.pickUp(rider, scanned), 409, "OUT_OF_ORDER");
        assertApplied(order.send(rider, "WEIGH"), "ACCEPTED");
        assertApplied(order.pickUp(rider, scanned), "PICKED");
    }

    @Test
    void theFreeCancellationDoesNotBeginAgainAfterAStep() {
        town.setTerms("cancelFeeFen", 200, "freeCancelSeconds", 120);
        TestErrand order =
                errandWith(BEFORE_PICKUP, message("WEIGH", "COURIER")).reach("ACCEPTED");
        order.after(Duration.ofMinutes(10));
        order.send(rider, "WEIGH").ok();

        order.send(customer, "CANCEL").ok();

        assertThat(rider.balance()).isEqualTo(200);
    }

    @Test
    void aTestTicketDoesNotWaitForAnOperatorsStep() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        String test = Drawing.of("print")
                .on("Flow_TicketRegistered_Queued", task("DONE"))
                .using(baton, () -> shop.test("p").ok().text("taskId"));

        assertThat(shop.pull("p").ok().body().toString()).contains(test);
    }
}
