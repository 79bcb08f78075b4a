package dev.baton.money.settlement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Role;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who gets what when an errand does not complete. */
class FailuresTest extends BatonTest {
    private TestErrand lostMeal() {
        Shop shop = town.openShop();
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PICKED");
        order.report("LOST").ok();
        return order;
    }

    @Test
    void theRiderWhoLostTheMealPaysTheShopAndNotTheOneWhoCameLater() {
        TestErrand order = lostMeal();
        order.reassign(otherRider).ok();

        assertApplied(order.decide("FAIL", "merchantFen", 2750, "compensationFen", 500, "liable", "COURIER"), "FAILED");

        assertThat(order.shares()).containsExactly(3550, -3250, 2750, 0);
        assertThat(List.of(rider.balance(), otherRider.balance(), customer.balance()))
                .containsExactly(-3250L, 0L, 500L);
        assertThat(order.noticesTo(rider)).contains("wallet.liability");
        assertThat(customer.withdraw(500).status()).isEqualTo(201);
    }

    @Test
    void aDispatcherChoosesAmongThoseWhoHeldTheOrder() {
        TestErrand order = lostMeal();
        assertInvalid(order.decide("FAIL", "liable", "COURIER", "courierId", otherRider.id()), "courierId");
        order.reassign(otherRider).ok();

        order.decide("FAIL", "merchantFen", 100, "liable", "COURIER", "courierId", otherRider.id())
                .ok();

        assertThat(List.of(rider.balance(), otherRider.balance())).containsExactly(0L, -100L);
    }

    @Test
    void anEarlierLiabilityStays() {
        TestErrand order = town.errandAt("PICKED");
        order.refund(dispatcher, 100, "COURIER").ok();
        order.report("LOST").ok();

        order.decide("FAIL").ok();

        assertThat(order.shares()).containsExactly(300, -100, 0, 100);
    }

    @Test
    void amountsThatCannotBeHonouredLeaveTheTaskOpen() {
        TestErrand order = town.errandAt("PICKED");
        order.report("LOST").ok();

        assertRefused(order.decide("FAIL", "refundFen", 301), 422, "REFUND_TOO_LARGE");
        assertInvalid(order.decide("FAIL", "merchantFen", 1), "merchantFen");
        assertInvalid(order.decide("FAIL", "compensationFen", -1), "compensationFen");
        assertInvalid(order.decide("RESUME", "refundFen", 1), "outcome");
        assertThat(order.status() + order.taskKinds()).isEqualTo("PICKED[ORDER_PROBLEM]");
    }

    @ParameterizedTest
    @CsvSource({"200, 100, CUSTOMER, 0", "200, 121, CUSTOMER, 200", "900, 121, CUSTOMER, 300", "200, 121, DISPATCHER, 0"
    })
    void aLateCancellationLeavesTheRiderAFee(int fee, int seconds, Role by, int kept) {
        town.setTerms("cancelFeeFen", fee, "freeCancelSeconds", 120);
        TestErrand order = town.errandAt("ACCEPTED");
        town.setTerms("cancelFeeFen", 1);
        order.after(Duration.ofSeconds(seconds));
        long shown = order.viewAs(customer).number("cancelFeeFen");

        order.send(by == Role.CUSTOMER ? customer : dispatcher, "CANCEL").ok();

        assertThat(order.shares()).containsExactly(300 - kept, kept, 0, 0);
        assertThat(shown).isEqualTo(seconds > 120 ? Math.min(fee, 300) : 0);
        assertAuditIsContent(List.of(order));
    }
}
