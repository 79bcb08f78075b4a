package dev.baton.ride;

import static dev.baton.sample.client.Client.json;
import static dev.baton.sample.client.Operator.band;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.money.payment.Checkouts;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestBaton;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FareReviewsTest extends BatonTest {
    private final Town.Person driver = town.hireDriver(100);

    @BeforeEach
    void switchTheRulesOn() {
        town.setTariff("reviewAboveMeters", 3000, "reviewExtrasAboveFen", 5000);
    }

    private TestRide inReview() {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        ride.report(driver, ride.drive(4200)).ok();
        assertApplied(ride.send(driver, "FINISH", "distanceMeters", 400_000, "extrasFen", 1000), "IN_REVIEW");
        return ride;
    }

    private Reply adjust(TestRide ride, long fen) {
        return ride.send(dispatcher, "ADJUST_FARE", "amountFen", fen, "reason", "司机绕路");
    }

    /** The straight line is 12 km. */
    @ParameterizedTest
    @CsvSource({
        "4200, 7200, 0, AWAIT_PAYMENT",
        "4200, 7201, 0, IN_REVIEW",
        "0, 27000, 5000, AWAIT_PAYMENT",
        "0, 27001, 0, IN_REVIEW",
        "0, 100, 5001, IN_REVIEW",
        "35000, 38000, 0, AWAIT_PAYMENT"
    })
    void theTypedDistanceIsHeldToTheTrackOrElseToTwiceTheStraightLine(
            int tracked, int typed, long extras, String status) {
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        ride.report(driver, ride.drive(tracked)).ok();

        assertApplied(ride.send(driver, "FINISH", "distanceMeters", typed, "extrasFen", extras), status);
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void duringAReviewTheDriverIsFreeAndNothingIsPayable() {
        TestRide ride = inReview();

        assertThat(dispatcher.inEnglish().get("/desk/orders/" + ride.no).text("matters/0/detail"))
                .isEqualTo(
                        "Typed 400.0 km, track 4.2 km, straight line 12.0 km. The fare is 1609.00 yuan, with 10.00 of extras");
        assertThat(ride.viewAs(customer).body().toString()).doesNotContain("160900", "400000");
        assertApplied(ride.pay(), "IN_REVIEW");
        assertThat(ride.refunds()).containsExactly("160900 PENDING");
        assertDuplicate(ride.finish(driver), "IN_REVIEW");
        town.move(driver, 100);
        town.hailed().wonBy(driver);
    }

    @Test
    void anAdjustmentKeepsWhatItDoesNotName() {
        TestRide ride = inReview();
        assertInvalid(ride.decide("ADJUST"), "distanceMeters");
        assertInvalid(ride.decide("APPROVE", "distanceMeters", 4200), "outcome");
        assertInvalid(ride.decide("ADJUST", "refundFen", 1), "outcome");
        long foreseen = dispatcher
                .get("/rides/" + ride.no + "/fare-preview?distanceMeters=4200")
                .number("amountFen");

        ride.decide("ADJUST", "distanceMeters", 4200).ok();
        ride.pay().ok();

        assertThat(ride.fare()).containsExactly("BASE 3900", "EXTRAS 1000");
        assertThat(ride.view().number("amountFen")).isEqualTo(foreseen);
        assertThat(ride.shares()).containsExactly(0, 4120, 0, 780);
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void aRestoredReviewHasItsTasksAgain() {
        TestRide ride = inReview();
        ride.send(customer, "REPORT_PROBLEM", "kind", "OVERCHARGED").ok();
        baton.engine
                .getRuntimeService()
                .deleteProcessInstance(baton.instancesOf(ride.no).get(0).getId(), "by mistake");

        admin.post("/desk/processes/" + ride.no + "/recoveries", json("outcome", "RESTORE", "reason", "误删"))
                .ok();

        assertThat(ride.taskKinds()).containsExactlyInAnyOrder("FARE_REVIEW", "ORDER_PROBLEM");
        assertApplied(adjust(ride, 4000), "AWAIT_PAYMENT");
        assertApplied(ride.decide("RESUME"), "AWAIT_PAYMENT");
        assertApplied(ride.pay(), "COMPLETED");
        assertThat(ride.tasks()).isEmpty();
    }

    @RepeatedTest(5)
    void adjustFareAgainstThePayment() {
        TestRide ride = town.hailed().reach("AWAIT_PAYMENT", driver);

        List<String> outcomes =
                race(() -> adjust(ride, 4500), () -> town.cashier.paid(ride.no, "old-" + ride.no, 5100));

        assertThat(outcomes + " " + ride.status() + " " + ride.view().number("amountFen") + " " + driver.balance())
                .isIn("[applied, AMOUNT_MISMATCH] AWAIT_PAYMENT 4500 0", "[OUT_OF_ORDER, applied] COMPLETED 5100 4080");
        assertAuditIsContent(List.of(ride));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWechatTradeForTheOldAmountNeverPaysTheNewOne(boolean paidMeanwhile) {
        Town.Person payer = town.wechatCustomer();
        TestRide ride = new TestRide(
                        town, payer.client().post("/rides", town.centre.ride()).text("orderNo"))
                .reach("AWAIT_PAYMENT", driver);
        ride.prepay(payer).ok();
        if (paidMeanwhile) {
            StandInWechatPay.CLOUD.pay(ride.no, TestBaton.CLOCK.instant());
        }

        adjust(ride, 6000).ok();
        String tradeNo = ride.prepayAnew(payer);
        baton.chase(
                ride.no,
                () -> !baton.bean(Checkouts.class).find(ride.no).orElseThrow().open());

        assertThat(StandInWechatPay.CLOUD
                        .trades
                        .get(ride.no)
                        .path("trade_state")
                        .asText())
                .isEqualTo(paidMeanwhile ? "SUCCESS" : "CLOSED");
        ride.after(Duration.ZERO);
        assertThat(ride.status() + " " + ride.taskKinds())
                .isEqualTo("AWAIT_PAYMENT " + (paidMeanwhile ? "[WRONG_AMOUNT]" : "[]"));
        ride.payByWechat(tradeNo).ok();
        assertThat(ride.fare()).containsExactly("BASE 3900", "DISTANCE 1200", "ADJUSTMENT 900");
        assertThat(ride.entriesOf(driver)).containsExactly("EARNING 4800");
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void aDriverBearsNoMoreOfAnUpheldComplaintThanTheyEarned() {
        town.setTariff("holdEarningsSeconds", 3600);
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);
        ride.tip(500).ok();
        ride.payCharge().ok();
        ride.reach("COMPLETED", driver);
        assertThat(List.of(driver.balance(), driver.held())).containsExactly(0L, 4580L);
        ride.complain().ok();

        ride.decide("UPHOLD", "liable", "COURIER").ok();

        assertThat(ride.shares()).containsExactly(5600, 0, 0, 0);
        assertThat(driver.balance()).isZero();
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void aBandThatCannotBeReadIsNamed() {
        assertInvalid(admin.put("/ride-tariff", json("bands", List.of(band("24:30", 1)))), "bands[0].from");
        assertInvalid(admin.put("/ride-tariff", json("bands", List.of(band("22:00", 0)))), "bands[0].baseFeeFen");
        assertInvalid(admin.put("/ride-tariff", json("bands", List.of(band("6:00", 1), band("06:00", 2)))), "bands");
        assertThat(admin.put("/ride-tariff", json("bands", List.of(band("２２：００", 2), band("6:00", 1))))
                        .body()
                        .path("bands")
                        .toString())
                .isEqualTo("[{\"from\":\"06:00\",\"baseFeeFen\":1},{\"from\":\"22:00\",\"baseFeeFen\":2}]");
    }
}
