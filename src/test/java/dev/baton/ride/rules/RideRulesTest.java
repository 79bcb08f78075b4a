package dev.baton.ride.rules;

import static dev.baton.order.OrderStatus.AWAIT_CAR;
import static dev.baton.order.OrderStatus.DISPATCHING;
import static dev.baton.support.PlainOrders.COURIER;
import static dev.baton.support.PlainOrders.CUSTOMER;
import static dev.baton.support.PlainOrders.DISPATCHER;
import static dev.baton.support.PlainOrders.NOON;
import static dev.baton.support.PlainOrders.division;
import static dev.baton.support.PlainOrders.funds;
import static dev.baton.support.PlainOrders.minute;
import static dev.baton.support.PlainOrders.order;
import static dev.baton.support.PlainOrders.refusalOf;
import static dev.baton.support.PlainOrders.step;
import static dev.baton.support.PlainOrders.timetable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.settlement.Takings;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import dev.baton.parties.courier.Position;
import dev.baton.ride.Place;
import dev.baton.ride.Ride;
import dev.baton.ride.RideMessage;
import dev.baton.ride.fare.RideTerms;
import dev.baton.ride.fare.Tariff;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RideRulesTest {
    private static final Position PICKUP = new Position(116.397, 39.909);
    private static final Position FAR_AWAY = new Position(116.397, 39.919);

    /**
     * 39 yuan for 10 km, 4 for each further one, and 1 for each minute of waiting after ten. The platform takes a
     * fifth.
     */
    private static final Tariff TARIFF = new Tariff(
            Fen.of(3900),
            10_000,
            Fen.of(400),
            2000,
            new RideTerms(List.of(), 600, Fen.of(100), Fen.of(2000), 1000, 3000, Fen.of(5000), 1, 0, 180));

    /** Its ends are 10,008 m apart. */
    private static Ride ride(OrderStatus status) {
        var booking = new Ride.Booking(
                new Place(116.397, 39.909, "饭店"), new Place(116.397, 39.999, "小区"), null, null, null, null);
        return new Ride(
                order(OrderKind.RIDE, status, 0, null),
                timetable(AWAIT_CAR),
                booking,
                TARIFF,
                Ride.Progress.NONE,
                null,
                false);
    }

    private static Ride arrive(Position position) {
        Ride ride = ride(AWAIT_CAR);
        return Arrivals.arrive(ride, step(ride, COURIER, new RideMessage.Arrive(position, null), 0), position)
                .after();
    }

    private static Ride start(Instant saidAt, long heardAt) {
        Ride ride = arrive(PICKUP);
        return Arrivals.start(ride, step(ride, COURIER, new RideMessage.Start(null, saidAt), heardAt), null)
                .after();
    }

    private static Ride finish(Ride ride, int meters, long extrasFen, Integer trackMeters) {
        return Billing.finish(
                        ride,
                        step(ride, COURIER, new RideMessage.Finish(meters, extrasFen, null, null), 60),
                        trackMeters)
                .after();
    }

    private static Change<Ride> cancel(Ride ride, Actor by, RideMessage message, long minute, boolean disputed) {
        return RideEndings.cancel(ride, step(ride, by, message, minute), funds(ride.order(), List.of()), disputed);
    }

    @Test
    void aDriverArrivesOnlyNearThePickup() {
        assertThat(arrive(PICKUP).freeWaitUntil()).contains(minute(10));
        assertThat(refusalOf(() -> arrive(FAR_AWAY))).isEqualTo(Code.TOO_FAR);
        assertThat(refusalOf(() -> arrive(null))).isEqualTo(Code.TOO_FAR);
    }

    @ParameterizedTest
    @CsvSource({"13, 13, 4200", "11, 20, 4000", "25, 13, 4200", "-60, 20, 3900"})
    void thePhonesTimeOfTheStartCountsOnlyWhereItLowersTheFare(long said, long heard, long fare) {
        assertThat(finish(start(minute(said), heard), 10_000, 0, null).order().amount())
                .isEqualTo(Fen.of(fare));
    }

    @ParameterizedTest
    @CsvSource({
        "15000, 0, 12000, AWAIT_PAYMENT",
        "15001, 0, 12000, IN_REVIEW",
        "23000, 0, , AWAIT_PAYMENT",
        "23100, 0, , IN_REVIEW",
        "40000, 0, 40000, IN_REVIEW",
        "12000, 5000, 12000, AWAIT_PAYMENT",
        "12000, 5001, 12000, IN_REVIEW"
    })
    void aDoubtfulDistanceOrTollIsReviewed(int typed, long extras, Integer track, OrderStatus status) {
        assertThat(finish(start(null, 1), typed, extras, track).status()).isEqualTo(status);
    }

    @Test
    void aCorrectedDistanceIsPricedAgainAndTheTollBearsNoCommission() {
        Ride doubted = finish(start(null, 1), 400_000, 1000, 12_300);
        Ride due = Billing.reprice(
                        doubted,
                        step(doubted, DISPATCHER, new OrderDecision("ADJUST", "按轨迹"), 70),
                        new Billing.Correction(12_300, null))
                .after();
        Change<Ride> paid = RideEndings.settle(
                due,
                step(due, Actor.Unattended.CASHIER, new RideMessage.Pay(), 80),
                new Takings(due.order(), due.order().amount(), List.of(), null));

        assertThat(due.order().amount()).isEqualTo(Fen.of(3900 + 3 * 400 + 1000));
        assertThat(division(paid)).isEqualTo("refund 0, courier 5080, merchant 0, platform 1020");
    }

    @Test
    void aFareThatIsPaidAfterItsWriteOffPaysTheDriverOnlyTheRest() {
        Ride due = finish(start(null, 1), 10_000, 0, null);
        Change<Ride> paid = RideEndings.settleLate(
                due.with(due.order().owing(true)),
                step(due, Actor.Unattended.CASHIER, new RideMessage.Pay(), 80),
                Fen.of(3000));

        assertThat(division(paid)).isEqualTo("refund 0, courier 120, merchant 0, platform 3780");
        assertThat(paid.after().order().owed()).isFalse();
    }

    @Test
    void theFeeIsOwedOnlyForThePassengersChangeOfMindAfterTheArrival() {
        var fee = new MoneyMove.Demand(Charge.Kind.CANCEL_FEE, Fen.of(2000));
        var cancel = new RideMessage.Cancel(null, null);

        assertThat(Stream.of(
                                cancel(ride(AWAIT_CAR), CUSTOMER, cancel, 1, false),
                                cancel(arrive(PICKUP), DISPATCHER, cancel, 1, false),
                                cancel(arrive(PICKUP), CUSTOMER, cancel, 1, false),
                                cancel(arrive(PICKUP), COURIER, new RideMessage.NoShow(null), 10, false))
                        .map(change -> change.money().contains(fee)))
                .containsExactly(false, false, true, true);
    }

    @ParameterizedTest
    @CsvSource({"9, false", "10, true"})
    void aNoShowIsRefusedDuringTheFreeWaitAndWhileThePassengerDisputesIt(long minute, boolean disputed) {
        assertThat(refusalOf(() -> cancel(arrive(PICKUP), COURIER, new RideMessage.NoShow(null), minute, disputed)))
                .isEqualTo(Code.OUT_OF_ORDER);
    }

    @Test
    void theNextDriverBeginsWithoutTheWaitOfTheLast() {
        Ride waited = arrive(PICKUP);
        Ride released = RideDispatch.release(waited, step(waited, COURIER, new RideMessage.Release(null, null), 20))
                .after();

        assertThat(released.order().state()).isEqualTo(new OrderState(DISPATCHING, null, minute(20), minute(50)));
        assertThat(released.waitingSince()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"30, DISPATCHING, 30", "45, BOOKED, 15"})
    void aBookingIsDispatchedHalfAnHourAhead(long bookedFor, OrderStatus status, long dueAt) {
        assertThat(RideDeadlines.placed(timetable(), minute(bookedFor), Duration.ofMinutes(30), NOON))
                .isEqualTo(new OrderState(status, null, NOON, minute(dueAt)));
    }
}
