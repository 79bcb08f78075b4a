package dev.baton.ride;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.grab.Pool;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderPlacement;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Placed;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.ServiceArea;
import dev.baton.platform.idempotency.RequestKey;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Checks and stores a new ride. */
@Service
public class RidePlacement {

    private final OrderPlacement placement;
    private final ServiceArea area;
    private final Couriers couriers;
    private final Tariffs tariffs;
    private final Orders orders;
    private final Rides rides;
    private final Pool pool;
    private final RideViews views;
    private final OrderDiagrams diagrams;

    RidePlacement(
            OrderPlacement placement,
            ServiceArea area,
            Couriers couriers,
            Tariffs tariffs,
            Orders orders,
            Rides rides,
            Pool pool,
            RideViews views,
            OrderDiagrams diagrams) {
        this.placement = placement;
        this.area = area;
        this.couriers = couriers;
        this.tariffs = tariffs;
        this.orders = orders;
        this.rides = rides;
        this.pool = pool;
        this.views = views;
        this.diagrams = diagrams;
    }

    public Placed<RideViews.RideView> place(RequestKey key, NewRide request) {
        return placement.place(
                OrderKind.RIDE, key, request, (no, customerId, now) -> open(no, customerId, request, now), views::show);
    }

    private Order open(OrderNo no, Id customerId, NewRide request, Instant now) {
        area.require("pickup", request.pickup().position());
        area.require("destination", request.destination().position());
        Id preferred = request.preferredCourierId();
        if (preferred != null
                && couriers.find(preferred)
                        .filter(named -> named.kind() == Courier.Kind.DRIVER)
                        .isEmpty()) {
            throw Refusal.invalid("preferredCourierId", "不是名册中的司机", "is no driver on the roster");
        }
        Order order = orders.open(
                no,
                OrderKind.RIDE,
                customerId,
                null,
                Fen.ZERO,
                diagrams.enter(OrderKind.RIDE, OrderStatus.DISPATCHING, null, now));
        var ride = new Ride(
                order, request.pickup(), request.destination(), request.phone(), preferred, tariffs.get(), null);
        rides.insert(ride);
        pool.list(ride.listing());
        return order;
    }
}
