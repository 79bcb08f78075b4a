package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Drawing;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.camunda.bpm.engine.runtime.ProcessInstance;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shares are the customer's, the rider's, the merchant's and the platform's. */
class CancelRequestsTest extends BatonTest {
    private final Shop shop = town.openShop();
    private final Town.Person merchant = new Town.Person(shop.id(), shop.client());

    private TestErrand cooked(long fen) {
        TestErrand order = town.mealFrom(shop, fen).reach("PAID");
        order.send(merchant, "READY").ok();
        return order;
    }

    private TestErrand asked() {
        TestErrand order = cooked(18_800);
        assertApplied(order.send(customer, "ASK_TO_CANCEL"), "PAID");
        return order;
    }

    private static String request(TestErrand order) {
        return order.view().text("cancelRequest/status");
    }

    @Test
    void aMealThatIsReadyIsNotTheCustomersToCancel() {
        TestErrand order = cooked(18_800);

        assertRefused(order.send(customer, "CANCEL"), 409, "ALREADY_STARTED");

        assertThat(order.status() + order.refunds()).isEqualTo("PAID[]");
        assertThat(order.allowedTo(customer)).containsExactly("ASK_TO_CANCEL", "CORRECT");
        String atNight = TestBaton.CLOCK.instant().plus(Duration.ofHours(9)).toString();
        assertRefused(order.send(customer, "RESCHEDULE", "appointmentAt", atNight), 409, "ALREADY_STARTED");
        assertApplied(order.send(dispatcher, "RESCHEDULE", "appointmentAt", atNight, "reason", "顾客来电"), "PAID");
    }

    @Test
    void aShopThatAcceptsAutomaticallyHasStartedAfterTwoMinutes() {
        TestErrand early = town.mealFrom(shop, 1000).reach("PAID");
        TestErrand late = town.mealFrom(shop, 1000).reach("PAID");
        TestBaton.CLOCK.advance(Duration.ofSeconds(110));
        assertRefused(early.send(customer, "ASK_TO_CANCEL"), 409, "OUT_OF_ORDER");
        assertApplied(early.send(customer, "CANCEL"), "CANCELLED");
        TestBaton.CLOCK.advance(Duration.ofSeconds(10));

        assertRefused(late.send(customer, "CANCEL"), 409, "ALREADY_STARTED");
        assertThat(early.shares()).containsExactly(1300, 0, 0, 0);
    }

    @Test
    void aMerchantThatAgreesGetsNothing() {
        TestErrand order = asked();
        assertThat(order.noticesTo(merchant)).containsOnlyOnce("errand.cancel_asked");
        assertThat(order.allowedTo(merchant)).containsExactly("CANCEL", "KEEP_GOING", "REFUND_ITEM");

        assertApplied(order.send(merchant, "CANCEL"), "CANCELLED");

        assertThat(request(order) + order.shares()).isEqualTo("GRANTED[19100, 0, 0, 0]");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aMerchantThatDeclinesIsNotAskedAgain() {
        TestErrand order = asked().reach("ACCEPTED");
        assertRefused(order.send(rider, "KEEP_GOING"), 403, "FORBIDDEN");
        assertRefused(order.send(rider, "CANCEL"), 403, "FORBIDDEN");

        assertApplied(order.send(merchant, "KEEP_GOING"), "ACCEPTED");

        assertDuplicate(order.send(merchant, "KEEP_GOING"), "ACCEPTED");
        assertDuplicate(order.send(customer, "ASK_TO_CANCEL"), "ACCEPTED");
        assertRefused(order.send(customer, "CANCEL"), 409, "ALREADY_STARTED");
        order.after(Duration.ofMinutes(5));
        assertThat(request(order) + order.taskKinds()).isEqualTo("DECLINED[]");
        assertThat(order.noticesTo(customer)).containsOnlyOnce("errand.cancel_declined");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            refundFen   | 19100 | [19100, 0, 18800, -18800]
            merchantFen | 0     | [19100, 0, 0, 0]
            refundFen   | 300   | [300, 0, 18800, 0]
            """)
    void afterFiveSilentMinutesADispatcherAnswersAndSaysWhoPays(String field, long fen, String shares) {
        TestErrand order = asked();
        order.after(Duration.ofMinutes(4));
        assertThat(order.tasks()).isEmpty();
        order.after(Duration.ofMinutes(1));
        assertThat(order.taskKinds()).containsExactly("CANCEL_REQUEST");

        order.decide("CANCEL", field, fen).ok();

        assertThat(order.status() + " " + request(order) + " " + order.shares())
                .isEqualTo("CANCELLED GRANTED " + shares);
        assertAuditIsContent(List.of(order));
    }

    @Test
    void theRiderOfAPurchaseIsAskedAfterTheFreeTimeAndKeepsTheFee() {
        town.useDefaults();
        assertApplied(town.purchaseAt("ACCEPTED").send(customer, "CANCEL"), "CANCELLED");
        TestErrand order = town.purchaseAt("ACCEPTED");
        TestErrand parcel = town.errandAt("ACCEPTED");
        TestBaton.CLOCK.advance(Duration.ofSeconds(121));
        assertApplied(parcel.send(customer, "CANCEL"), "CANCELLED");
        assertRefused(order.send(customer, "CANCEL"), 409, "ALREADY_STARTED");
        assertRefused(order.send(rider, "CANCEL"), 403, "FORBIDDEN");

        order.send(customer, "ASK_TO_CANCEL").ok();

        assertThat(order.noticesTo(rider)).contains("errand.cancel_asked");
        assertRefused(order.send(otherRider, "CANCEL"), 403, "NOT_YOUR_ORDER");
        assertApplied(order.send(rider, "CANCEL"), "CANCELLED");
        assertThat(order.shares()).containsExactly(1100, 200, 0, 0);
    }

    @Test
    void whenNoRiderComesThePlatformPaysForTheMeal() {
        town.setTerms("holdEarningsSeconds", 3600);
        shop.change("commissionBps", 1000);
        TestErrand order = cooked(18_800);

        order.after(Duration.ofMinutes(15));

        assertThat(order.status() + order.shares()).isEqualTo("CANCELLED[19100, 0, 16920, -16920]");
        assertThat(merchant.held()).isEqualTo(16_920);
        assertThat(order.noticesTo(merchant)).contains("wallet.share");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aShopCannotFarmThatByOrderingFromItself() {
        List<TestErrand> orders =
                Stream.of(20_001, 18_800, 18_800, 18_800).map(this::cooked).toList();
        TestBaton.CLOCK.advance(Duration.ofMinutes(15));

        orders.forEach(order -> order.after(Duration.ZERO));

        assertThat(orders)
                .map(order -> order.shares().get(2) + " " + order.taskKinds())
                .containsExactly("0 [COMPLAINT]", "18800 []", "18800 []", "0 [COMPLAINT]");
        assertAuditIsContent(orders);
        orders.get(3).decide("UPHOLD", "liable", "PLATFORM").ok();
        assertThat(orders.get(3).shares()).containsExactly(19_100, 0, 18_800, -18_800);
    }

    @Test
    void onlyStaffSayOtherwiseAndWithinTheirLimit() {
        TestErrand order = cooked(30_000);

        assertRefused(order.send(merchant, "CANCEL", "merchantFen", 30_000), 403, "FORBIDDEN");
        assertRefused(order.send(dispatcher, "CANCEL"), 403, "ABOVE_YOUR_LIMIT");
        assertThat(dispatcher
                        .get("/orders/" + order.no + "/settlement-preview?cancelling=true")
                        .number("grantFen"))
                .isEqualTo(30_000);
        assertApplied(order.send(dispatcher, "CANCEL", "merchantFen", 15_000), "CANCELLED");

        assertThat(order.shares()).containsExactly(30_300, 0, 15_000, -15_000);
    }

    @Test
    void theTaskAboutAnUntakenMealTakesAmountsToo() {
        town.setTerms("askAfterSeconds", 60);
        TestErrand order = cooked(18_800);
        order.after(Duration.ofMinutes(1));

        order.decide("CANCEL", "merchantFen", 9400).ok();

        assertThat(order.shares()).containsExactly(19_100, 0, 9400, -9400);
    }

    @RepeatedTest(5)
    void aMerchantsNoAgainstADispatchersYes() {
        TestErrand order = asked();
        order.after(Duration.ofMinutes(5));
        String decisions = "/desk/tasks/" + order.taskId() + "/decisions";

        List<String> outcomes = race(
                () -> order.send(merchant, "KEEP_GOING"),
                () -> dispatcher.client().post(decisions, json("outcome", "CANCEL", "reason", "同意")));

        assertThat(outcomes + " " + order.status() + " " + request(order))
                .isIn("[applied, NOT_FOUND] PAID DECLINED", "[OUT_OF_ORDER, applied] CANCELLED GRANTED");
    }

    @Test
    void aRequestWhoseProcessWasDeletedIsRestored() {
        TestErrand order = asked();
        ProcessInstance request = baton.instancesOf(order.no).get(1);
        baton.engine.getRuntimeService().deleteProcessInstance(request.getId(), "by mistake");
        assertRefused(order.send(merchant, "KEEP_GOING"), 503, "UNAVAILABLE");

        admin.post(
                        "/desk/processes/" + request.getBusinessKey() + "/recoveries",
                        json("outcome", "RESTORE", "reason", "误删"))
                .ok();

        assertApplied(order.send(merchant, "KEEP_GOING"), "PAID");
    }

    @Test
    void anOperatorsCopyOfAnEarlierRevisionTakesRequestsToo() {
        Drawing older = Drawing.example();
        older.replace("name=\"revision\" value=\"3\"", "name=\"revision\" value=\"2\"")
                .replace("\"CORRECT,READY,REFUND_ITEM,ASK_TO_CANCEL,KEEP_GOING\"", "\"CORRECT,READY\"")
                .replace("<camunda:property name=\"settling\" value=\"CANCEL\" />", "");

        TestErrand order = older.using(baton, this::asked);

        assertApplied(order.send(merchant, "KEEP_GOING"), "PAID");
    }
}
