package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest extends BatonTest {

    @Test
    void theWrongBuildingLeavesNoEventAndTheDispatcherSeesIt() {
        TestErrand order = town.errandAt("PICKED");
        Reply refused = order.send(rider, "DELIVER", "buildingId", "15");

        assertRefused(refused, 422, "WRONG_BUILDING");
        assertThat(refused.text("detail")).isEqualTo("楼栋不匹配：订单为 12 号楼");
        assertThat(refused.text("orderStatus")).isEqualTo("PICKED");
        assertThat(order.events()).doesNotContain("DELIVER");
        JsonNode seen = dispatcher
                .inEnglish()
                .get("/orders/" + order.no + "/refusals")
                .list("items")
                .get(0);
        assertThat(seen.path("actor").asText()).isEqualTo(rider.id());
        assertThat(seen.path("data")).isEqualTo(json("buildingId", "15"));
        assertThat(seen.path("detail").asText()).isEqualTo("Wrong building: this order is for building 12");
        assertRefused(rider.get("/orders/" + order.no + "/refusals"), 403, "FORBIDDEN");
        assertApplied(order.deliver(rider), "DELIVERED");
    }

    @Test
    void aDeliveryBeforeAnyoneHasAcceptedIsOutOfOrder() {
        TestErrand order = town.errandAt("PAID");
        assertRefused(order.deliver(rider), 409, "OUT_OF_ORDER");
        assertThat(order.events()).containsExactly("CREATE", "PAY");
    }

    @Test
    void anotherRidersScansAreRefused() {
        TestErrand order = town.errandAt("ACCEPTED");
        assertRefused(order.pickUp(otherRider), 403, "NOT_YOUR_ORDER");
        order.reach("PICKED");
        assertRefused(order.deliver(otherRider), 403, "NOT_YOUR_ORDER");
        order.reach("DELIVERED");
        assertRefused(order.deliver(otherRider), 403, "NOT_YOUR_ORDER");
        assertRefused(order.send(otherRider, "ACCEPT"), 409, "ALREADY_TAKEN");
    }

    @Test
    void aPickUpNeedsTheCodeAndTheCount() {
        TestErrand order = town.errandAt("ACCEPTED");
        assertRefused(order.send(rider, "PICKUP", "pickupCode", "A-18", "parcelCount", 1), 422, "WRONG_PICKUP_CODE");
        assertRefused(order.send(rider, "PICKUP", "parcelCount", 1), 422, "WRONG_PICKUP_CODE");
        assertRefused(
                order.send(rider, "PICKUP", "pickupCode", "A-17", "parcelCount", 2), 422, "PARCEL_COUNT_MISMATCH");
        assertThat(order.status()).isEqualTo("ACCEPTED");
    }

    @Test
    void sortingChecksTheBuildingAndHappensOnce() {
        TestErrand order = town.errandAt("PICKED");
        assertRefused(order.send(rider, "SORT", "buildingId", "15"), 422, "WRONG_BUILDING");
        assertApplied(order.send(rider, "SORT", "buildingId", "12"), "PICKED");
        assertDuplicate(order.send(rider, "SORT", "buildingId", "12"), "PICKED");
        order.reassign(otherRider).ok();
        assertRefused(order.send(otherRider, "SORT", "buildingId", "12"), 409, "OUT_OF_ORDER");
        assertThat(order.events()).containsOnlyOnce("SORT");
    }

    @Test
    void eachMessageIsForItsOwnRoles() {
        TestErrand order = town.errandAt("CREATED");
        for (Town.Person anyone : List.of(customer, rider, dispatcher, new Town.Person("admin", admin))) {
            assertRefused(order.send(anyone, "PAY"), 403, "FORBIDDEN");
        }
        order.reach("ACCEPTED");
        assertRefused(order.pickUp(customer), 403, "FORBIDDEN");
        assertRefused(order.pickUp(dispatcher), 403, "FORBIDDEN");
        assertRefused(order.send(rider, "CANCEL"), 403, "FORBIDDEN");
        assertRefused(order.send(rider, "REASSIGN", "courierId", otherRider.id(), "reason", "x"), 403, "FORBIDDEN");
        assertRefused(order.send(town.person("CUSTOMER"), "CANCEL"), 404, "NOT_FOUND");
        assertThat(order.events()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "enabled,false,COURIER_DISABLED",
        "approved,false,COURIER_NOT_APPROVED",
        "takesOnlineOrders,false,ONLINE_ORDERS_OFF",
        "accountBlocked,true,ACCOUNT_BLOCKED"
    })
    void eachDoorCheckHasItsOwnCode(String field, boolean value, String code) {
        TestErrand order = town.errandAt("PAID");
        town.change(rider, field, value);
        assertRefused(order.send(rider, "ACCEPT"), 403, code);
        assertThat(order.isInPoolOf(rider)).isFalse();
    }

    @Test
    void theDoorAlsoKnowsStrangersSleepersDriversAndOtherCampuses() {
        TestErrand order = town.errandAt("PAID");
        assertRefused(order.send(town.person("COURIER"), "ACCEPT"), 403, "COURIER_UNKNOWN");
        assertRefused(order.send(new Town(baton).rider, "ACCEPT"), 403, "WRONG_CAMPUS");
        town.change(otherRider, "kind", "DRIVER");
        assertRefused(order.send(otherRider, "ACCEPT"), 403, "NOT_OFFERED");
        rider.client().put("/couriers/me/presence", json("online", false)).ok();
        town.change(rider, "approved", false);
        assertRefused(order.send(rider, "ACCEPT"), 403, "COURIER_OFFLINE");
    }

    @Test
    void aFullRiderTakesNoMoreUntilOneIsDelivered() {
        town.change(rider, "capacity", 1);
        TestErrand first = town.errandAt("PICKED");
        TestErrand second = town.errandAt("PAID");
        assertRefused(second.send(rider, "ACCEPT"), 409, "COURIER_BUSY");
        assertThat(second.isInPoolOf(otherRider)).isTrue();
        first.deliver(rider).ok();
        assertApplied(second.send(rider, "ACCEPT"), "ACCEPTED");
    }

    @Test
    void cancellingWorksUntilPickUp() {
        TestErrand early = town.errandAt("ACCEPTED");
        assertApplied(early.send(customer, "CANCEL"), "CANCELLED");
        assertThat(early.refunds()).containsExactly("300 PENDING");
        assertThat(early.noticesTo(rider)).contains("errand.cancelled");
        assertThat(rider.balance()).isZero();

        TestErrand late = town.errandAt("PICKED");
        assertRefused(late.send(customer, "CANCEL"), 409, "OUT_OF_ORDER");
        assertThat(late.refunds()).isEmpty();
    }

    @Test
    void everyCommandOnAnOrderLeavesItsRefusalInTheLog() {
        TestErrand order = town.errandAt("PICKED");
        order.report("DAMAGED").ok();

        List<String> answered = Stream.of(
                        order.refund(dispatcher, 301, "PLATFORM"),
                        order.complain("kind", "LATE"),
                        order.forgive(),
                        order.decide("FAIL", "refundFen", 301))
                .map(Reply::outcome)
                .toList();

        assertThat(answered)
                .containsExactly("REFUND_TOO_LARGE", "OUT_OF_ORDER", "OUT_OF_ORDER", "REFUND_TOO_LARGE")
                .isEqualTo(order.refusals());
        assertThat(TestOrder.texts(dispatcher.client().all("/orders/" + order.no + "/refusals"), "name"))
                .containsExactly("REFUND", "COMPLAIN", "FORGIVE", "DECIDE");
    }
}
