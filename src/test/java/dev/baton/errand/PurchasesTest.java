package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The customer has paid 1,000 fen for the goods. */
class PurchasesTest extends BatonTest {

    private Reply addMoney(TestErrand order, long fen) {
        return customer.client().post("/orders/" + order.no + "/charges", json("kind", "GOODS", "amountFen", fen));
    }

    @Test
    void aRiderCannotBillWhatTheyLike() {
        TestErrand order = town.purchaseAt("ACCEPTED");

        assertRefused(order.pickUpGoods(9_000_000), 422, "OVER_BUDGET");
        assertRefused(order.pickUpGoods(9_000_000), 422, "OVER_BUDGET");

        assertThat(order.status() + order.charges()).isEqualTo("ACCEPTED[]");
        assertThat(order.noticesTo(customer)).containsOnlyOnce("errand.over_budget");
        assertThat(order.viewAs(customer).number("goodsAskedFen")).isEqualTo(9_000_000);
    }

    @ParameterizedTest
    @CsvSource({"5000, 0, 5240", "4500, 500, 4740", "700, 4300, 940"})
    void whatTheCustomerAddsCountsOnceItIsPaidAndWhatIsNotSpentComesBack(long cost, int refund, int riders) {
        TestErrand order = town.purchaseAt("ACCEPTED");
        addMoney(order, 4000).ok();
        assertRefused(order.pickUpGoods(5000), 422, "OVER_BUDGET");

        order.payCharge().ok();

        assertThat(order.view().text("goodsBudgetFen") + "/" + order.view().text("goodsAskedFen"))
                .isEqualTo("5000/");
        assertApplied(order.pickUpGoods(cost), "PICKED");
        assertAuditIsContent(List.of(order));
        assertThat(order.reach("COMPLETED").shares()).containsExactly(refund, riders, 0, 60);
        assertAuditIsContent(List.of(order));
    }

    @Test
    void anOfferThatIsNotPaidIsNoDebtAndLapsesAtThePickUp() {
        TestErrand order = town.purchaseAt("ACCEPTED");
        addMoney(order, 4000).ok();
        assertApplied(customer.client().post("/errands", town.errand()), "CREATED");

        order.pickUpGoods(1200).ok();

        assertThat(order.charges()).containsExactly("GOODS 4000 VOID", "GOODS 200 DUE");
        assertRefused(addMoney(order, 1), 409, "OUT_OF_ORDER");
    }

    @Test
    void onlyAPurchaseTakesMoneyForGoods() {
        assertRefused(addMoney(town.errandAt("ACCEPTED"), 1), 409, "OUT_OF_ORDER");
        assertRefused(addMoney(town.mealFrom(town.openShop(), 1000), 1), 409, "OUT_OF_ORDER");
    }

    @Test
    void whoeverOwesForGoodsOrdersNothingUntilTheyHavePaid() {
        TestErrand order =
                town.placed(town.errand().put("type", "BUY").put("goodsFen", 1)).reach("ACCEPTED");
        order.pickUpGoods(2000).ok();
        order.reach("COMPLETED");

        Reply refused = customer.client().post("/errands", town.errand());
        assertRefused(refused, 409, "UNPAID_ORDER");
        assertThat(refused.text("detail")).contains(order.no);
        assertRefused(customer.client().post("/rides", town.centre.ride()), 409, "UNPAID_ORDER");

        order.payCharge().ok();
        assertApplied(customer.client().post("/errands", town.errand()), "CREATED");
    }

    @Test
    void norDoTheirEarlierOrdersGetCredit() {
        TestErrand first = town.purchaseAt("ACCEPTED");
        TestErrand second = town.purchaseAt("ACCEPTED");
        first.send(rider, "PICKUP", "parcelCount", 1, "goodsFen", 3000).ok();

        assertRefused(second.send(rider, "PICKUP", "parcelCount", 1, "goodsFen", 1001), 422, "OVER_BUDGET");
        assertApplied(second.send(rider, "PICKUP", "parcelCount", 1, "goodsFen", 1000), "PICKED");
    }

    @Test
    void orUntilStaffForgiveIt() {
        TestErrand order = town.purchaseAt("ACCEPTED");
        order.pickUpGoods(1500).ok();

        assertThat(order.forgive().number("amountFen")).isEqualTo(500);

        assertApplied(customer.client().post("/errands", town.errand()), "CREATED");
        assertThat(order.noticesTo(rider)).contains("errand.forgiven");
        assertRefused(order.forgive(), 409, "OUT_OF_ORDER");
    }

    @ParameterizedTest
    @ValueSource(strings = {"BUY", "ERRAND"})
    void aRiderInDebtIsGivenNoGoodsToPayFor(String type) {
        town.adjust("COURIER", rider.id(), -1).ok();
        TestErrand purchase = town.placed(town.errand().put("type", type).put("goodsFen", 1000))
                .reach("PAID");

        assertThat(List.of(purchase.send(rider, "ACCEPT"), purchase.claim(rider), purchase.reassign(rider)))
                .allSatisfy(reply -> assertRefused(reply, 403, "WALLET_IN_DEBT"));
        assertThat(List.of(purchase.isInPoolOf(rider), purchase.isInPoolOf(otherRider)))
                .containsExactly(false, true);

        town.errandAt("COMPLETED");
        assertApplied(purchase.send(rider, "ACCEPT"), "ACCEPTED");
    }

    @Test
    void theGoodsArePaidBackToWhoeverBoughtThem() {
        TestErrand order = town.purchaseAt("ACCEPTED");
        order.pickUpGoods(1300).ok();
        order.payCharge().ok();
        order.reassign(otherRider).ok();
        order.deliver(otherRider).ok();

        order.send(customer, "CONFIRM_RECEIPT").ok();

        assertThat(List.of(rider.balance(), otherRider.balance())).containsExactly(1300L, 240L);
        assertAuditIsContent(List.of(order));
    }
}
