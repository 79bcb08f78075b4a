package dev.baton.ride.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.Ending;
import dev.baton.order.LogSummaries;
import dev.baton.order.LogSummary;
import dev.baton.order.Order;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.command.MessageRules;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.ride.Place;
import dev.baton.ride.Ride;
import dev.baton.ride.Tracks;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.store.RideTable;
import dev.baton.ride.track.TrackPoint;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Who sees how much of a ride. Other drivers see only its listing in the pool. */
@Service
public class RideViews {

    /**
     * The amount, the distance and the fare are null until the trip is finished, and for the passenger during a review.
     */
    public record RideView(
            OrderNo orderNo,
            OrderStatus status,
            @Nullable Id courierId,
            Courier.@Nullable Contact courier,
            @Nullable Fen amountFen,
            @Nullable Integer distanceMeters,
            @Nullable List<Fare.Line> fare,

            @Schema(description = "Whether the fare can be paid now, which it also can after a write-off")
            boolean payable,

            @Nullable Instant appointmentAt,
            @Nullable Instant arrivedAt,

            @Schema(description = "When waiting begins to cost, and NO_SHOW becomes possible") @Nullable Instant freeWaitUntil,

            @Schema(description = "What the passenger would owe for cancelling now")
            Fen cancelFeeFen,

            @Schema(description = "The driver's last point, while the ride is under way") @Nullable TrackPoint courierPosition,

            @Schema(description = "When the current wait runs out") @Nullable Instant deadlineAt,

            @Schema(description = "What this caller may send now")
            List<String> allowedMessages,

            Instant createdAt,
            List<LogSummary.Stage> stages,
            @JsonUnwrapped @Nullable Ending ending,
            @JsonUnwrapped @Nullable Passenger passenger) {}

    /** For the customer, staff, and the driver while the order is unfinished. */
    public record Passenger(
            Id customerId, @Nullable Phone phone, @Nullable String plate, Place pickup, Place destination) {}

    private final RideTable rides;
    private final Couriers couriers;
    private final MessageRules rules;
    private final LogSummaries logs;
    private final Tracks tracks;

    RideViews(RideTable rides, Couriers couriers, MessageRules rules, LogSummaries logs, Tracks tracks) {
        this.rides = rides;
        this.couriers = couriers;
        this.rules = rules;
        this.logs = logs;
        this.tracks = tracks;
    }

    public RideView show(Caller caller, OrderNo no) {
        Ride ride = rides.get(no);
        if (!ride.order().concerns(caller)) {
            throw OrderTable.notFound();
        }
        return viewsOf(caller, List.of(ride)).get(0);
    }

    /** For orders that were the caller's a moment ago. Of one that no longer is, they do not see the passenger. */
    public List<RideView> showListed(Caller caller, List<Order> listed) {
        return viewsOf(caller, rides.among(listed));
    }

    public Page<RideView> list(Caller caller, OrderFilter filter, Paging paging) {
        return rides.of(caller, filter, paging).mapAll(page -> viewsOf(caller, page));
    }

    private List<RideView> viewsOf(Caller caller, List<Ride> page) {
        List<Order> orders = page.stream().map(Ride::order).toList();
        Function<Order, LogSummary> log = logs.of(orders);
        Map<Id, Courier.Contact> drivers = couriers.contactsFor(orders);
        return page.stream()
                .map(ride -> view(caller, ride, log.apply(ride.order()), drivers))
                .toList();
    }

    private RideView view(Caller caller, Ride ride, LogSummary log, Map<Id, Courier.Contact> drivers) {
        Order order = ride.order();
        Ride.Booking booking = ride.booking();
        boolean inReview = order.status() == OrderStatus.IN_REVIEW;
        Ride.Bill bill = inReview && order.isPlacedBy(caller) ? null : ride.bill();
        return new RideView(
                order.no(),
                order.status(),
                order.courierId(),
                order.courierId() == null ? null : drivers.get(order.courierId()),
                bill == null ? null : order.amount(),
                bill == null ? null : bill.meters(),
                bill == null ? null : bill.fare().lines(),
                order.isPayable(),
                booking.appointmentAt(),
                ride.progress().arrivedAt(),
                ride.freeWaitUntil().orElse(null),
                ride.cancelFee(),
                tracks.whereIsTheDriver(order).orElse(null),
                inReview ? null : order.state().deadline(),
                rules.allowed(caller, ride, log::history),
                order.createdAt(),
                log.stages(),
                log.ending(),
                order.showsPersonalDataTo(caller)
                        ? new Passenger(
                                order.customerId(),
                                booking.phone(),
                                booking.plate(),
                                booking.pickup(),
                                booking.destination())
                        : null);
    }
}
