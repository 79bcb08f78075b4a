package dev.baton.errand.rules;

import static dev.baton.errand.rules.PlainErrands.meal;
import static dev.baton.errand.rules.PlainErrands.parcel;
import static dev.baton.errand.rules.PlainErrands.purchase;
import static dev.baton.order.OrderStatus.ACCEPTED;
import static dev.baton.order.OrderStatus.CANCELLED;
import static dev.baton.order.OrderStatus.DELIVERED;
import static dev.baton.order.OrderStatus.PAID;
import static dev.baton.support.PlainOrders.COURIER;
import static dev.baton.support.PlainOrders.CUSTOMER;
import static dev.baton.support.PlainOrders.DISPATCHER;
import static dev.baton.support.PlainOrders.MERCHANT;
import static dev.baton.support.PlainOrders.NOON;
import static dev.baton.support.PlainOrders.division;
import static dev.baton.support.PlainOrders.funds;
import static dev.baton.support.PlainOrders.refusalOf;
import static dev.baton.support.PlainOrders.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Role;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.money.complaint.Complaint;
import dev.baton.money.settlement.Ruling;
import dev.baton.money.settlement.Takings;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EndingRulesTest {
    private static Change<Errand> settle(Errand errand, Caller by) {
        return ErrandEndings.settle(
                errand,
                step(errand, by, new ErrandMessage.Settle(null, null), 10),
                new Takings(errand.order(), errand.order().amount(), List.of(), COURIER));
    }

    private static Change<Errand> cancel(Errand errand, Actor by, long minute, boolean mayPayMerchant) {
        return ErrandEndings.cancel(
                errand,
                step(errand, by, ErrandMessage.Cancel.because(null), minute),
                funds(errand.order(), List.of()),
                Ruling.NONE,
                mayPayMerchant);
    }

    private static Errand cooking() {
        Errand errand = meal(PAID);
        return errand.with(errand.kitchen().accepted(NOON));
    }

    @Test
    void theGoodsGoToWhoeverSuppliedThem() {
        assertThat(Stream.of(parcel(DELIVERED), purchase(DELIVERED, 1000), meal(DELIVERED))
                        .map(errand -> division(settle(errand, CUSTOMER))))
                .containsExactly(
                        "refund 0, courier 240, merchant 0, platform 60",
                        "refund 0, courier 1240, merchant 0, platform 60",
                        "refund 0, courier 240, merchant 1800, platform 260");
    }

    @Test
    void aRiderCannotSettleAndNobodyCanWhileAProblemIsOpen() {
        Errand errand = parcel(DELIVERED);
        var report = new ErrandMessage.ReportProblem(ErrandMessage.ProblemKind.DAMAGED, null, null);
        Errand reported =
                ErrandProblems.report(errand, step(errand, CUSTOMER, report, 5)).after();

        assertThat(refusalOf(() -> settle(errand, COURIER))).isEqualTo(Code.FORBIDDEN);
        assertThat(refusalOf(() -> settle(reported, CUSTOMER))).isEqualTo(Code.OUT_OF_ORDER);
    }

    @Test
    void onlyTheCustomersOwnLateCancellationCostsTheFee() {
        Errand errand = parcel(ACCEPTED);

        assertThat(Stream.of(
                                cancel(errand, CUSTOMER, 2, true),
                                cancel(errand, CUSTOMER, 3, true),
                                cancel(errand, DISPATCHER, 3, true))
                        .map(change -> division(change)))
                .containsExactly(
                        "refund 300, courier 0, merchant 0, platform 0",
                        "refund 100, courier 200, merchant 0, platform 0",
                        "refund 300, courier 0, merchant 0, platform 0");
    }

    @Test
    void aCustomerMustAskOnceSomeoneHasBegunToSpend() {
        assertThat(refusalOf(() -> cancel(cooking(), CUSTOMER, 1, true))).isEqualTo(Code.ALREADY_STARTED);
        assertThat(refusalOf(() -> cancel(purchase(ACCEPTED, 1000), CUSTOMER, 3, true)))
                .isEqualTo(Code.ALREADY_STARTED);
        assertThat(cancel(meal(PAID), CUSTOMER, 3, true).after().status()).isEqualTo(CANCELLED);
    }

    @Test
    void aRiderCancelsOnlyAPurchaseWhoseCustomerHasAsked() {
        Errand errand = purchase(ACCEPTED, 1000);
        Errand asked = CancelRequests.ask(
                        errand, step(errand, CUSTOMER, new ErrandMessage.AskToCancel(null, null), 5), "Q1")
                .after();

        assertThat(refusalOf(() -> cancel(errand, COURIER, 6, true))).isEqualTo(Code.FORBIDDEN);
        assertThat(division(cancel(asked, COURIER, 6, true)))
                .isEqualTo("refund 1100, courier 200, merchant 0, platform 0");
    }

    @Test
    void aStartedMealIsPaidForUnlessItsMerchantCancels() {
        assertThat(division(cancel(cooking(), Actor.Unattended.DEADLINE, 30, true)))
                .isEqualTo("refund 2300, courier 0, merchant 1800, platform -1800");
        assertThat(division(cancel(cooking(), MERCHANT, 5, true)))
                .isEqualTo("refund 2300, courier 0, merchant 0, platform 0");
    }

    @Test
    void goodsBeyondWhatBatonPaysByItselfGoToADispatcher() {
        Change<Errand> cancelled = cancel(cooking(), Actor.Unattended.DEADLINE, 30, false);

        assertThat(division(cancelled)).isEqualTo("refund 2300, courier 0, merchant 0, platform 0");
        assertThat(cancelled.money()).endsWith(new MoneyMove.Dispute(Role.MERCHANT, Complaint.Kind.UNPAID_GOODS));
    }
}
