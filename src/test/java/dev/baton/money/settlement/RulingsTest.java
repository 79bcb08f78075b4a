package dev.baton.money.settlement;

import static dev.baton.order.OrderStatus.PICKED;
import static dev.baton.support.PlainOrders.COURIER;
import static dev.baton.support.PlainOrders.MERCHANT;
import static dev.baton.support.PlainOrders.RIVAL;
import static dev.baton.support.PlainOrders.division;
import static dev.baton.support.PlainOrders.funds;
import static dev.baton.support.PlainOrders.order;
import static dev.baton.support.PlainOrders.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.order.OrderKind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulingsTest {
    /** A meal for 2,300 fen on its way, which would pay its rider 240 and its merchant 1,800. */
    private final Funds meal = funds(
            order(OrderKind.ERRAND, PICKED, 2300, MERCHANT),
            List.of(
                    new Settlement.Share(new Account.Wallet(COURIER), Fen.of(240), EntryKind.EARNING, "ORDER1"),
                    new Settlement.Share(new Account.Wallet(MERCHANT), Fen.of(1800), EntryKind.GOODS, "ORDER1")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
         |      |         | refund 2300, courier 0, merchant 0, platform 0
     300 | 1800 |         | refund 300, courier 0, merchant 1800, platform 200
         | 1800 |         | refund 2300, courier 0, merchant 1800, platform -1800
         | 1800 | COURIER | refund 2300, courier -1800, merchant 1800, platform 0
    """)
    void whatAFailureCostsBeyondTheOrdersMoneyFallsOnTheLiableParty(
            Long refund, Long merchant, Liable liable, String divided) {
        assertThat(division(Rulings.forFailure(meal, new Ruling(refund, null, null, merchant, liable, null, null))))
                .isEqualTo(divided);
    }

    @ParameterizedTest
    @CsvSource({"false, -240, -760", "true, -1000, 0"})
    void aCourierBearsNoMoreOfARefundThanTheirShareUnlessThatIsAsked(boolean exceedShare, long courier, long platform) {
        var ruling = new Ruling(1000L, null, null, null, Liable.COURIER, null, exceedShare);

        assertThat(division(Rulings.forAmendment(meal, ruling, "R1")))
                .isEqualTo("refund 1000, courier %s, merchant 0, platform %s", courier, platform);
    }

    @Test
    void aRulingThatCannotBeCarriedOutIsRefused() {
        assertThat(refusalOf(() -> Rulings.forFailure(meal, new Ruling(2301L, null, null, null, null, null, null))))
                .isEqualTo(Code.REFUND_TOO_LARGE);
        assertThat(refusalOf(() -> Rulings.forFailure(
                        meal, new Ruling(null, null, null, null, Liable.COURIER, RIVAL.subject(), null))))
                .isEqualTo(Code.INVALID_REQUEST);
        assertThat(refusalOf(() -> Rulings.forComplaint(meal, Ruling.NONE, Role.CUSTOMER, "K1")))
                .isEqualTo(Code.INVALID_REQUEST);
    }
}
