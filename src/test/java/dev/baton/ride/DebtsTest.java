package dev.baton.ride;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebtsTest extends BatonTest {
    private final Town.Person driver = town.hireDriver(100);

    private Reply hail() {
        return customer.client().post("/rides", town.centre.ride());
    }

    private TestRide writtenOff(TestRide ride, Object... ruling) {
        ride.reach("AWAIT_PAYMENT", driver).after(Duration.ofHours(2));
        assertApplied(ride.decide("WRITE_OFF", ruling), "FAILED");
        return ride;
    }

    @Test
    void atTheLimitRidesOrderedAtOnceAreAllRefusedUntilOneDebtIsPaid() {
        town.setTariff("maxUnpaid", 2, "cancelFeeFen", 2000);
        TestRide fare = town.hailed().reach("AWAIT_PAYMENT", driver);
        TestRide fee = town.hailed().reach("AWAIT_CAR", driver);
        fee.arrive(driver).ok();
        fee.send(customer, "CANCEL").ok();

        List<Reply> refused = atOnce(8, this::hail);

        refused.forEach(reply -> assertRefused(reply, 409, "UNPAID_ORDER"));
        assertThat(refused.get(0).text("detail")).contains(fare.no);
        assertThat(customer.client().all("/rides")).hasSize(2);
        fee.payCharge().ok();
        assertApplied(hail(), "DISPATCHING");
        assertAuditIsContent(List.of(fare, fee));
    }

    @ParameterizedTest
    @CsvSource({"0, 4080, 1020", "1000, 4080, 1020", "5000, 5000, 100"})
    void aFarePaidAfterItsWriteOffIsKeptAndTheDriverEarnsOnce(long granted, int drivers, int platforms) {
        town.setTariff("maxUnpaid", 1);
        TestRide ride = writtenOff(town.hailed(), "courierFen", granted);
        assertRefused(hail(), 409, "UNPAID_ORDER");
        assertThat(ride.viewAs(customer).text("payable")).isEqualTo("true");

        assertThat(outcomes(atOnce(4, ride::pay))).containsOnlyOnce("applied");

        assertThat(ride.refunds()).isEmpty();
        assertThat(ride.shares()).containsExactly(0, drivers, 0, platforms);
        assertApplied(hail(), "DISPATCHING");
        town.cashier.paid(ride.no, "again-" + ride.no, 5100).ok();
        assertThat(ride.refunds()).containsExactly("5100 PENDING");
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void aWrittenOffFareCanBePaidThroughWechat() {
        Town.Person payer = town.wechatCustomer();
        TestRide ride = new TestRide(
                        town, payer.client().post("/rides", town.centre.ride()).text("orderNo"))
                .reach("AWAIT_PAYMENT", driver);
        ride.prepay(payer).ok();
        writtenOff(ride);

        ride.payByWechat(ride.prepayAnew(payer)).ok();

        assertThat(ride.entriesOf(driver)).containsExactly("EARNING 4080");
        assertRefused(ride.prepay(payer), 409, "OUT_OF_ORDER");
    }

    @Test
    void aRideThatADispatcherFailsIsNoDebt() {
        town.setTariff("maxUnpaid", 1);
        TestRide ride = town.hailed().reach("AWAIT_PAYMENT", driver);
        ride.send(dispatcher, "REPORT_PROBLEM", "kind", "ACCIDENT").ok();

        ride.decide("FAIL").ok();

        assertApplied(hail(), "DISPATCHING");
        ride.pay().ok();
        assertThat(ride.refunds()).containsExactly("5100 PENDING");
    }
}
