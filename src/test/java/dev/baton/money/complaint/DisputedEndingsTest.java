package dev.baton.money.complaint;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Complaints about orders that did not complete, and by merchants. */
class DisputedEndingsTest extends BatonTest {

    private TestRide noShow() {
        town.setTariff("cancelFeeFen", 2000, "maxUnpaid", 1, "holdEarningsSeconds", 3600);
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed().reach("AWAIT_CAR", driver);
        ride.arrive(driver).ok();
        ride.send(driver, "NO_SHOW").ok();
        return ride;
    }

    private String nextRide() {
        return customer.client().post("/rides", town.centre.ride()).outcome();
    }

    @Test
    void aDisputedFeeIsNoDebtAndIsVoidIfThePassengerIsRight() {
        TestRide ride = noShow();
        assertThat(nextRide()).isEqualTo("UNPAID_ORDER");

        ride.complain().ok();
        assertThat(nextRide()).isEqualTo("applied");
        ride.decide("UPHOLD").ok();

        assertThat(ride.charges()).containsExactly("CANCEL_FEE 2000 VOID");
        assertThat(nextRide()).isEqualTo("applied");
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void aFeeCannotBePutOffTwice() {
        TestRide ride = noShow();
        ride.complain().ok();

        ride.decide("DISMISS").ok();

        assertRefused(ride.complain(), 409, "OUT_OF_ORDER");
        assertThat(nextRide()).isEqualTo("UNPAID_ORDER");
        ride.forgive().ok();
        assertThat(nextRide()).isEqualTo("applied");
    }

    @Test
    void aFeeThatWasPaidComesBackFromTheDriver() {
        TestRide ride = noShow();
        ride.payCharge().ok();
        ride.complain().ok();

        ride.decide("UPHOLD", "liable", "COURIER").ok();

        assertThat(ride.shares()).containsExactly(2000, 0, 0, 0);
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void aWrittenOffFareCanBeForgiven() {
        town.setTariff("maxUnpaid", 1);
        TestRide ride = town.hailed().reach("AWAIT_PAYMENT", town.hireDriver(100));
        ride.after(Duration.ofHours(2));
        ride.decide("WRITE_OFF").ok();

        assertThat(ride.forgive().number("amountFen")).isEqualTo(Operator.FARE);

        assertThat(ride.view().text("payable") + " " + nextRide()).isEqualTo("false applied");
        ride.pay().ok();
        assertThat(ride.refunds()).containsExactly("5100 PENDING");
        assertAuditIsContent(List.of(ride));
    }

    @Test
    void aCustomerWhoseMoneyADispatcherGaveAwayCanComplain() {
        town.useDefaults();
        TestErrand order = town.purchaseAt("PICKED");
        order.report("LOST").ok();
        order.decide("FAIL", "refundFen", 0, "courierFen", 1300).ok();

        order.complain().ok();
        order.decideAs(admin, "UPHOLD", "liable", "COURIER").ok();

        assertThat(order.shares()).containsExactly(1300, 0, 0, 0);
    }

    @Test
    void aMerchantsComplaintNeitherShutsTheCustomersOutNorShowsToThem() {
        Shop shop = town.openShop();
        TestErrand order = town.mealFrom(shop, 1000).reach("COMPLETED");
        String complaints = "/orders/" + order.no + "/complaints";
        String theShops = shop.client()
                .post(complaints, json("kind", "RUDE", "note", "骑手骂人"))
                .ok()
                .text("complaintNo");

        order.complain().ok();

        assertThat(TestOrder.texts(customer.get(complaints).list("items"), "filedBy"))
                .containsExactly("CUSTOMER");
        assertThat(TestOrder.texts(shop.client().get(complaints).list("items"), "filedBy"))
                .containsExactly("MERCHANT");
        admin.post(
                        "/desk/tasks/"
                                + admin.get("/desk/tasks?subject=" + theShops).text("items/0/taskId") + "/decisions",
                        json("outcome", "UPHOLD", "reason", "已批评"))
                .ok();
        assertThat(order.refunds() + " " + rider.held()).isEqualTo("[] 240");
        order.decide("DISMISS").ok();
        assertThat(rider.held()).isZero();
        assertRefused(town.openShop().client().post(complaints, json("kind", "OTHER")), 404, "NOT_FOUND");
    }
}
