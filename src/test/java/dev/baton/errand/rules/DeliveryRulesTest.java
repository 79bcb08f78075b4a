package dev.baton.errand.rules;

import static dev.baton.errand.rules.PlainErrands.parcel;
import static dev.baton.order.OrderStatus.DELIVERED;
import static dev.baton.order.OrderStatus.PICKED;
import static dev.baton.support.PlainOrders.COURIER;
import static dev.baton.support.PlainOrders.CUSTOMER;
import static dev.baton.support.PlainOrders.DISPATCHER;
import static dev.baton.support.PlainOrders.RIVAL;
import static dev.baton.support.PlainOrders.minute;
import static dev.baton.support.PlainOrders.refusalOf;
import static dev.baton.support.PlainOrders.step;
import static dev.baton.support.PlainOrders.told;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.errand.Delivery;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.change.Change;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryRulesTest {
    private final Errand picked = parcel(PICKED);

    private Change<Errand> deliver(Caller by, String building, String code, boolean photo) {
        return Deliveries.deliver(
                picked,
                step(picked, by, new ErrandMessage.Deliver(building, code, null, null, null), 10),
                building,
                photo);
    }

    private Change<Errand> reschedule(long toMinute) {
        return Corrections.reschedule(
                picked, step(picked, CUSTOMER, new ErrandMessage.Reschedule(minute(toMinute), null, null), 1));
    }

    @Test
    void aDeliveryKeepsTheProofThatWasGiven() {
        assertThat(Stream.of(
                        deliver(COURIER, "12", "１２３４", true),
                        deliver(COURIER, "12", null, true),
                        deliver(DISPATCHER, "12", null, false)))
                .allMatch(change -> change.after().status() == DELIVERED)
                .extracting(change -> change.after().delivery().proof())
                .containsExactly(Delivery.Proof.CODE, Delivery.Proof.PHOTO, Delivery.Proof.DISPATCHER);
    }

    @ParameterizedTest
    @CsvSource({"15, 1234, WRONG_BUILDING", "12, , PROOF_MISSING", "12, 4321, PROOF_MISSING"})
    void aDeliveryToAnotherBuildingOrWithoutProofIsRefused(String building, String code, Code refusal) {
        assertThat(refusalOf(() -> deliver(COURIER, building, code, false))).isEqualTo(refusal);
    }

    @Test
    void theFifthWrongCodeEndsTheTriesUntilADispatcherResumes() {
        Errand errand = picked;
        for (String attempt : List.of("a", "b", "c", "d", "d")) {
            errand = DeliveryProofs.countWrongCode(errand, attempt);
        }
        Errand locked = DeliveryProofs.countWrongCode(errand, "e");
        Errand resumed = ErrandProblems.resume(locked, step(locked, DISPATCHER, new OrderDecision("RESUME", "已核实"), 20))
                .after();

        assertThat(Stream.of(errand, locked, resumed).map(DeliveryProofs::takesCodes))
                .containsExactly(true, false, true);
        assertThat(resumed.order().deadline()).isEqualTo(minute(50));
    }

    @Test
    void aNewTimeMovesTheDeadlineButAParcelStaysWithItsRiderForThreeDaysAtMost() {
        assertThat(reschedule(120).after().order().deadline()).isEqualTo(minute(150));
        assertThat(told(reschedule(3 * 24 * 60).notices())).containsExactly("COURIER errand.rescheduled");
        assertThat(refusalOf(() -> reschedule(3 * 24 * 60 + 1))).isEqualTo(Code.INVALID_REQUEST);
    }

    @ParameterizedTest
    @CsvSource({"ACCEPTED, 50", "PICKED, 30"})
    void aNewRiderGetsNewTimeOnlyBeforeThePickUp(OrderStatus status, long dueAt) {
        Errand errand = parcel(status);
        Order moved = Corrections.changeRider(
                        errand, step(errand, DISPATCHER, new ErrandMessage.Reassign(RIVAL.subject(), "请假", null), 20))
                .after()
                .order();

        assertThat(moved.assignee()).isEqualTo(RIVAL.subject());
        assertThat(moved.deadline()).isEqualTo(minute(dueAt));
    }
}
