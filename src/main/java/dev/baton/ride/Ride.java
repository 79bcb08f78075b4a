package dev.baton.ride;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Sentence;
import dev.baton.grab.Listing;
import dev.baton.grab.ServiceRange;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.platform.support.BusinessZone;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.fare.RideTerms;
import dev.baton.ride.fare.Tariff;
import dev.baton.ride.fare.Trip;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An order of the kind ride.
 *
 * @param firstDiagram whether it runs on the diagram that has no arrival and no problem reports
 */
record Ride(
        Order order,
        Place pickup,
        Place destination,
        @Nullable Phone phone,
        @Nullable String plate,
        @Nullable Id preferredCourierId,
        @Nullable Instant appointmentAt,
        Tariff tariff,
        Progress progress,
        @Nullable Bill bill,
        boolean firstDiagram) {

    /** {@code arrivedAt} is the present driver's arrival. */
    record Progress(
            @Nullable Instant arrivedAt,
            @Nullable Instant startedAt,
            @Nullable Instant finishedAt) {
        static final Progress NONE = new Progress(null, null, null);
    }

    /** What a finished trip was priced on, and the result. */
    record Bill(int meters, Fen extras, Fare fare) {}

    RideTerms terms() {
        return tariff.terms();
    }

    /** Call only once the trip is finished. */
    Bill billed() {
        return requireNonNull(bill, "This trip is not finished");
    }

    int straightMeters() {
        return pickup.position().metersTo(destination.position());
    }

    Listing listing() {
        Sentence summary = appointmentAt == null
                ? new Sentence("代驾，直线 %s 公里", "Ride, %s km as the crow flies")
                : new Sentence("预约代驾，直线 %s 公里", "Booked ride, %s km as the crow flies");
        return new Listing(
                order.no(),
                new ServiceRange.Around(pickup.position(), preferredCourierId),
                summary.with(km(straightMeters())),
                null,
                appointmentAt,
                null);
    }

    /** Nobody is late, and nobody pays for waiting, before the booked time. */
    Instant notBeforeTheBookedTime(Instant time) {
        return appointmentAt != null && appointmentAt.isAfter(time) ? appointmentAt : time;
    }

    /** Empty until the driver has arrived. */
    Optional<Instant> waitingSince() {
        return Optional.ofNullable(progress.arrivedAt()).map(this::notBeforeTheBookedTime);
    }

    Optional<Instant> freeWaitUntil() {
        return waitingSince().map(since -> since.plusSeconds(terms().freeWaitSeconds()));
    }

    boolean isFreeWaitOver(Instant now) {
        return freeWaitUntil().filter(until -> !now.isBefore(until)).isPresent();
    }

    /** What the passenger would owe for cancelling now. */
    Fen cancelFee() {
        return order.status() == OrderStatus.AWAIT_CAR && progress.arrivedAt() != null
                ? terms().cancelFeeFen()
                : Fen.ZERO;
    }

    Bill price(int meters, Fen extras, BusinessZone zone) {
        return new Bill(
                meters,
                extras,
                fareFrom(requireNonNull(progress.startedAt(), "This trip has not started"), meters, extras, zone));
    }

    Fare fareFrom(Instant start, int meters, Fen extras, BusinessZone zone) {
        Duration waited = Duration.between(waitingSince().orElse(start), start);
        return tariff.fare(new Trip(zone.local(start).toLocalTime(), meters, waited, extras));
    }

    static BigDecimal km(int meters) {
        return BigDecimal.valueOf(meters, 3).setScale(1, RoundingMode.HALF_UP);
    }

    Notice toCustomer(String type, String zh, String en, Object... arguments) {
        return Notice.about(order, order.customer(), type, new Sentence(zh, en).with(arguments));
    }

    Notice toDriver(Id driver, String type, String zh, String en, Object... arguments) {
        return Notice.about(order, Caller.courier(driver), type, new Sentence(zh, en).with(arguments));
    }

    List<Notice> toParties(String type, String zh, String en, Object... arguments) {
        return order.parties()
                .map(party -> Notice.about(order, party, type, new Sentence(zh, en).with(arguments)))
                .toList();
    }
}
