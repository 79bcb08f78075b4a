package dev.baton.errand.rules;

import static dev.baton.errand.rules.PlainErrands.meal;
import static dev.baton.errand.rules.PlainErrands.parcel;
import static dev.baton.errand.rules.PlainErrands.purchase;
import static dev.baton.order.OrderStatus.ACCEPTED;
import static dev.baton.order.OrderStatus.CREATED;
import static dev.baton.order.OrderStatus.PAID;
import static dev.baton.order.OrderStatus.PICKED;
import static dev.baton.support.PlainOrders.COURIER;
import static dev.baton.support.PlainOrders.DISPATCHER;
import static dev.baton.support.PlainOrders.MERCHANT;
import static dev.baton.support.PlainOrders.minute;
import static dev.baton.support.PlainOrders.refusalOf;
import static dev.baton.support.PlainOrders.step;
import static dev.baton.support.PlainOrders.told;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.PickupCode;
import dev.baton.money.payment.charge.Charge;
import dev.baton.order.OrderState;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import dev.baton.parties.merchant.Merchants;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PickupRulesTest {
    private static Change<Errand> pickUp(Errand errand, String code, int parcels, Long goodsFen) {
        var scan = new ErrandMessage.Pickup(code == null ? null : new PickupCode(code), parcels, goodsFen, null);
        return Pickups.pickUp(
                errand, step(errand, COURIER, scan, 10), errand.order().amount());
    }

    @ParameterizedTest
    @ValueSource(strings = {"A-17", "a-17", " Ａ－１７ "})
    void aPickUpStartsTheDeliverysTimeAndTellsTheCustomer(String code) {
        Change<Errand> picked = pickUp(parcel(ACCEPTED), code, 1, null);

        assertThat(picked.after().order().state())
                .isEqualTo(new OrderState(PICKED, COURIER.subject(), minute(10), minute(40)));
        assertThat(told(picked.notices())).containsExactly("CUSTOMER errand.picked");
        assertThat(picked.money()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "A-18, 1, , WRONG_PICKUP_CODE",
        ", 1, , WRONG_PICKUP_CODE",
        "A-17, 2, , PARCEL_COUNT_MISMATCH",
        "A-17, 1, 500, INVALID_REQUEST"
    })
    void aScanThatDoesNotFitTheParcelIsRefused(String code, int parcels, Long goodsFen, Code refusal) {
        assertThat(refusalOf(() -> pickUp(parcel(ACCEPTED), code, parcels, goodsFen)))
                .isEqualTo(refusal);
    }

    @Test
    void cheaperGoodsAreRefundedAndDearerOnesCharged() {
        Errand errand = purchase(ACCEPTED, 1000);
        var close = new MoneyMove.CloseBudget();

        assertThat(pickUp(errand, null, 1, null).money()).containsExactly(close);
        assertThat(pickUp(errand, null, 1, 700L).money()).containsExactly(close, new MoneyMove.GiveBack(Fen.of(300)));
        assertThat(pickUp(errand, null, 1, 1350L).money())
                .containsExactly(close, new MoneyMove.Demand(Charge.Kind.GOODS, Fen.of(350)));
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 3000, false, false",
        "1000, 3001, false, true",
        "10000, 15000, false, false",
        "10000, 15001, false, true",
        "10001, 15002, false, true",
        "0, 2000, false, false",
        "1, 2002, false, true",
        "5000, 0, false, false",
        "1000, 1000, true, false",
        "1000, 1001, true, true"
    })
    void aRiderMayGoTwentyYuanOrHalfOverTheBudgetUnlessTheCustomerOwes(
            long budget, long cost, boolean owes, boolean waits) {
        assertThat(Purchases.mustWaitForMore(purchase(ACCEPTED, budget), Fen.of(cost), owes))
                .isEqualTo(waits);
    }

    @Test
    void theCustomerIsAskedOnceForEachPrice() {
        Errand errand = purchase(ACCEPTED, 1000);
        Step<?> scan = step(errand, COURIER, new ErrandMessage.Pickup(null, 1, 5000L, null), 5);
        Change<Errand> first = Purchases.askForMore(errand, scan, Fen.of(5000));

        assertThat(told(first.notices())).containsExactly("CUSTOMER errand.over_budget");
        assertThat(Purchases.askForMore(first.after(), scan, Fen.of(5000)).notices())
                .isEmpty();
        assertThat(Purchases.askForMore(first.after(), scan, Fen.of(6000)).notices())
                .hasSize(1);
        assertThat(Purchases.stillAsked(Purchases.addToBudget(first.after(), Fen.of(3999))))
                .contains(Fen.of(5000));
        assertThat(Purchases.stillAsked(Purchases.addToBudget(first.after(), Fen.of(4000))))
                .isEmpty();
    }

    @Test
    void aMealWaitsForItsMerchantBeforeItsTimeInThePoolBegins() {
        Errand placed = meal(CREATED);
        Errand paid = Pickups.pay(
                        placed,
                        step(placed, Actor.Unattended.CASHIER, new ErrandMessage.Pay(), 1),
                        new Merchants.DayNo(LocalDate.of(2026, 9, 1), 7))
                .after();
        Errand accepted = Pickups.acceptAsMerchant(
                        paid, step(paid, MERCHANT, new ErrandMessage.MerchantAccept(null), 4))
                .after();

        assertThat(paid.order().deadline()).isEqualTo(minute(6));
        assertThat(ErrandEndings.reasonAtDeadline(paid)).isEqualTo("NOT_ACCEPTED");
        assertThat(accepted.order().deadline()).isEqualTo(minute(34));
        assertThat(ErrandEndings.reasonAtDeadline(accepted)).isEqualTo("NOBODY_CAME");
    }

    @Test
    void aRiderIsToldOfAReleaseOnlyIfItWasNotTheirOwn() {
        Errand errand = parcel(ACCEPTED);
        var release = new ErrandMessage.Release("车坏了", null);
        Change<Errand> givenBack = Pickups.release(errand, step(errand, COURIER, release, 5));

        assertThat(givenBack.after().order().state()).isEqualTo(new OrderState(PAID, null, minute(5), minute(35)));
        assertThat(told(givenBack.notices())).containsExactly("CUSTOMER errand.released");
        assertThat(told(Pickups.release(errand, step(errand, DISPATCHER, release, 5))
                        .notices()))
                .containsExactly("CUSTOMER errand.released", "COURIER errand.released");
    }
}
