package dev.baton.ride;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.grab.Pool;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderState;
import dev.baton.order.OrderTable;
import dev.baton.order.Timetable;
import dev.baton.order.command.OrderPlacement;
import dev.baton.order.command.Placed;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.ServiceArea;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.ride.fare.Tariff;
import dev.baton.ride.fare.Tariffs;
import dev.baton.ride.rules.RideDeadlines;
import dev.baton.ride.store.RideTable;
import dev.baton.ride.view.RideViews;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** Checks and stores a new ride. */
@Service
public class RidePlacement {

    private final OrderPlacement placement;
    private final ServiceArea area;
    private final Couriers couriers;
    private final Tariffs tariffs;
    private final OrderTable orders;
    private final RideTable rides;
    private final Pool pool;
    private final RideViews views;
    private final OrderDiagrams diagrams;
    private final Duration dispatchAhead;

    RidePlacement(
            OrderPlacement placement,
            ServiceArea area,
            Couriers couriers,
            Tariffs tariffs,
            OrderTable orders,
            RideTable rides,
            Pool pool,
            RideViews views,
            OrderDiagrams diagrams,
            @Value("${baton.ride.dispatch-ahead}") Duration dispatchAhead) {
        this.placement = placement;
        this.area = area;
        this.couriers = couriers;
        this.tariffs = tariffs;
        this.orders = orders;
        this.rides = rides;
        this.pool = pool;
        this.views = views;
        this.diagrams = diagrams;
        this.dispatchAhead = dispatchAhead;
    }

    public Placed<RideViews.RideView> place(RequestKey key, NewRide request) {
        return placement.place(
                OrderKind.RIDE,
                key,
                request,
                () -> (no, customerId, now) -> open(no, customerId, request, now),
                views::show);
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
        Timetable timetable = diagrams.timetableOf(OrderKind.RIDE);
        OrderState state = RideDeadlines.placed(timetable, request.appointmentAt(), dispatchAhead, now);
        Tariff tariff = tariffs.get();
        Order order = orders.open(no, OrderKind.RIDE, customerId, null, Fen.ZERO, state);
        refuseADebtor(customerId, tariff.terms().maxUnpaid());
        String plate = Optional.ofNullable(request.plate())
                .map(TypedInput::fold)
                .filter(typed -> !typed.isEmpty())
                .orElse(null);
        var booking = new Ride.Booking(
                request.pickup(), request.destination(), request.phone(), plate, preferred, request.appointmentAt());
        var ride = new Ride(order, timetable, booking, tariff, Ride.Progress.NONE, null, false);
        rides.insert(ride);
        if (order.status().awaitsCourier()) {
            pool.list(ride.listing());
        }
        return order;
    }

    private void refuseADebtor(Id customerId, int maxUnpaid) {
        List<OrderNo> unpaid = maxUnpaid == 0 ? List.of() : rides.unpaidBy(customerId);
        if (!unpaid.isEmpty() && unpaid.size() >= maxUnpaid) {
            throw Code.UNPAID_ORDER.because(
                    "有 %s 笔车费或取消费未支付，请先支付订单 %s",
                    "Unpaid fares or fees: %s. Please pay for order %s first", unpaid.size(), unpaid.get(0));
        }
    }
}
