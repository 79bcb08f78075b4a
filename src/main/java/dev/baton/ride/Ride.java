package dev.baton.ride;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.grab.Listing;
import dev.baton.grab.ServiceRange;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Timetable;
import dev.baton.order.WholeOrder;
import dev.baton.parties.courier.Position;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.fare.RideTerms;
import dev.baton.ride.fare.Tariff;
import dev.baton.ride.fare.Trip;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An order of the kind ride.
 *
 * @param firstDiagram whether it runs on the diagram that has no arrival and no problem reports
 */
public record Ride(
        Order order,
        Timetable timetable,
        Booking booking,
        Tariff tariff,
        Progress progress,
        @Nullable Bill bill,
        boolean firstDiagram)
        implements WholeOrder {

    /** What the passenger asked for. The phone and the plate are erased some time after the end. */
    public record Booking(
            Place pickup,
            Place destination,
            @Nullable Phone phone,
            @Nullable String plate,
            @Nullable Id preferredCourierId,
            @Nullable Instant appointmentAt) {}

    /** {@code arrivedAt} is the present driver's arrival. */
    public record Progress(
            @Nullable Instant arrivedAt,
            @Nullable Instant startedAt,
            @Nullable Instant finishedAt) {
        public static final Progress NONE = new Progress(null, null, null);
    }

    /** What a finished trip was priced on, and the result. */
    public record Bill(int meters, Fen extras, Fare fare) {}

    @Override
    public Ride with(Order next) {
        return new Ride(next, timetable, booking, tariff, progress, bill, firstDiagram);
    }

    public Ride with(Progress next) {
        return new Ride(order, timetable, booking, tariff, next, bill, firstDiagram);
    }

    public Ride with(Bill next) {
        return new Ride(order.priced(next.fare().total()), timetable, booking, tariff, progress, next, firstDiagram);
    }

    @Override
    public Duration earningsHold() {
        return Duration.ofSeconds(terms().holdEarningsSeconds());
    }

    public Position pickup() {
        return booking.pickup().position();
    }

    public RideTerms terms() {
        return tariff.terms();
    }

    /** Call only once the trip is finished. */
    public Bill billed() {
        return requireNonNull(bill, "This trip is not finished");
    }

    public int straightMeters() {
        return pickup().metersTo(booking.destination().position());
    }

    public Listing listing() {
        Bilingual summary = booking.appointmentAt() == null
                ? new Bilingual("代驾，直线 %s 公里", "Ride, %s km as the crow flies")
                : new Bilingual("预约代驾，直线 %s 公里", "Booked ride, %s km as the crow flies");
        LocalTime start = timetable
                .zone()
                .local(requireNonNullElse(booking.appointmentAt(), order.createdAt()))
                .toLocalTime();
        Fen estimate = tariff.fare(new Trip(start, straightMeters(), Duration.ZERO, Fen.ZERO))
                .total();
        return new Listing(
                order.no(),
                range(),
                summary.with(km(straightMeters())),
                null,
                booking.appointmentAt(),
                null,
                Listing.Details.ofRide(
                        booking.pickup().street(), booking.destination().street(), estimate));
    }

    /** Nobody is late, and nobody pays for waiting, before the booked time. */
    public Instant notBeforeTheBookedTime(Instant time) {
        Instant booked = booking.appointmentAt();
        return booked != null && booked.isAfter(time) ? booked : time;
    }

    /** Empty until the driver has arrived. */
    public Optional<Instant> waitingSince() {
        return Optional.ofNullable(progress.arrivedAt()).map(this::notBeforeTheBookedTime);
    }

    public Optional<Instant> freeWaitUntil() {
        return waitingSince().map(since -> since.plusSeconds(terms().freeWaitSeconds()));
    }

    public boolean isFreeWaitOver(Instant now) {
        return freeWaitUntil().filter(until -> !now.isBefore(until)).isPresent();
    }

    /** What the passenger would owe for cancelling now. */
    public Fen cancelFee() {
        return order.status() == OrderStatus.AWAIT_CAR && progress.arrivedAt() != null
                ? terms().cancelFeeFen()
                : Fen.ZERO;
    }

    public Bill price(int meters, Fen extras) {
        return new Bill(
                meters,
                extras,
                fareFrom(requireNonNull(progress.startedAt(), "This trip has not started"), meters, extras));
    }

    public Fare fareFrom(Instant start, int meters, Fen extras) {
        Duration waited = Duration.between(waitingSince().orElse(start), start);
        return tariff.fare(new Trip(timetable.zone().local(start).toLocalTime(), meters, waited, extras));
    }

    public static BigDecimal km(int meters) {
        return BigDecimal.valueOf(meters, 3).setScale(1, RoundingMode.HALF_UP);
    }

    public Notice toCustomer(String type, String zh, String en, Object... arguments) {
        return Notice.about(order, order.customer(), type, new Bilingual(zh, en).with(arguments));
    }

    public Notice toDriver(Id driver, String type, String zh, String en, Object... arguments) {
        return Notice.about(order, Caller.courier(driver), type, new Bilingual(zh, en).with(arguments));
    }

    public List<Notice> toParties(String type, String zh, String en, Object... arguments) {
        return order.parties()
                .map(party -> Notice.about(order, party, type, new Bilingual(zh, en).with(arguments)))
                .toList();
    }

    public ServiceRange range() {
        return new ServiceRange.Around(pickup(), booking.preferredCourierId());
    }
}
