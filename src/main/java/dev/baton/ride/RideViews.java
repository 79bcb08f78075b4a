package dev.baton.ride;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.Ending;
import dev.baton.order.EventLog;
import dev.baton.order.MessageRules;
import dev.baton.order.Order;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Who sees how much of a ride. Other drivers see only its listing in the pool. */
@Service
public class RideViews {

    /** {@code amountFen} and {@code distanceMeters} are null until the trip is finished. */
    public record RideView(
            OrderNo orderNo,
            OrderStatus status,
            @Nullable Id courierId,
            Courier.@Nullable Contact courier,
            @Nullable Fen amountFen,
            @Nullable Integer distanceMeters,

            @Schema(description = "When the current wait runs out") @Nullable Instant deadlineAt,

            @Schema(description = "What this caller may send now")
            List<String> allowedMessages,

            Instant createdAt,
            @JsonUnwrapped @Nullable Ending ending,
            @JsonUnwrapped @Nullable Passenger passenger) {}

    /** For the customer, staff, and the driver while the order is unfinished. */
    public record Passenger(Id customerId, @Nullable Phone phone, Place pickup, Place destination) {}

    private final Rides rides;
    private final Couriers couriers;
    private final MessageRules rules;
    private final EventLog events;

    RideViews(Rides rides, Couriers couriers, MessageRules rules, EventLog events) {
        this.rides = rides;
        this.couriers = couriers;
        this.rules = rules;
        this.events = events;
    }

    public RideView show(Caller caller, OrderNo no) {
        Ride ride = rides.get(no);
        if (!ride.order().concerns(caller)) {
            throw Orders.notFound();
        }
        return view(caller, ride);
    }

    public Page<RideView> list(Caller caller, OrderFilter filter, Paging paging) {
        return rides.of(caller, filter, paging).map(ride -> view(caller, ride));
    }

    private RideView view(Caller caller, Ride ride) {
        Order order = ride.order();
        return new RideView(
                order.no(),
                order.status(),
                order.courierId(),
                couriers.contactOf(order.courierId()),
                ride.distanceMeters() == null ? null : order.amount(),
                ride.distanceMeters(),
                order.state().deadline(),
                rules.allowed(caller, order),
                order.createdAt(),
                events.endingOf(order),
                order.showsPersonalDataTo(caller)
                        ? new Passenger(order.customerId(), ride.phone(), ride.pickup(), ride.destination())
                        : null);
    }
}
