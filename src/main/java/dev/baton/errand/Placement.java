package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;

import dev.baton.campus.Campus;
import dev.baton.campus.Campuses;
import dev.baton.core.BusinessZone;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Serials;
import dev.baton.database.Transactions;
import dev.baton.engine.Processes;
import dev.baton.idempotency.RequestKey;
import dev.baton.idempotency.RequestKeys;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.order.Orders;
import dev.baton.order.Placed;
import dev.baton.order.Step;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Places an errand and starts its process, in one transaction. */
@Service
public class Placement {

    private record Create(Fen amountFen) implements OrderMessage {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Campuses campuses;
    private final Orders orders;
    private final Errands errands;
    private final EventLog events;
    private final Timetable timetable;
    private final Processes processes;
    private final ErrandViews views;
    private final BusinessZone zone;
    private final Clock clock;

    Placement(
            Transactions transactions,
            RequestKeys keys,
            Campuses campuses,
            Orders orders,
            Errands errands,
            EventLog events,
            Timetable timetable,
            Processes processes,
            ErrandViews views,
            BusinessZone zone,
            Clock clock) {
        this.transactions = transactions;
        this.keys = keys;
        this.campuses = campuses;
        this.orders = orders;
        this.errands = errands;
        this.events = events;
        this.timetable = timetable;
        this.processes = processes;
        this.views = views;
        this.zone = zone;
        this.clock = clock;
    }

    public Placed<ErrandView> place(RequestKey key, NewErrand request) {
        Caller caller = key.caller();
        Id customerId = Placed.customer(caller, request.customerId(), request.orderNo());
        return transactions.run(() -> {
            Instant now = clock.instant();
            OrderNo no = requireNonNullElse(request.orderNo(), new OrderNo(Serials.next('E', zone.day(now))));
            Optional<OrderNo> earlier = keys.bind(key, request, no.value()).map(OrderNo::new);
            if (earlier.isEmpty()) {
                open(no, customerId, request, caller, now);
            }
            return Placed.of(views.show(caller, earlier.orElse(no)), earlier.isPresent());
        });
    }

    private void open(OrderNo no, Id customerId, NewErrand request, Caller caller, Instant now) {
        Campus campus = campuses.named(request.campusId());
        var consignment = new Consignment(
                request.type(),
                campus.id(),
                campus.requireBuilding(request.buildingId()),
                request.pickupPoint(),
                request.parcelCount(),
                request.pickupCode(),
                request.recipient(),
                request.note());
        Timetable.checkAppointment(request.appointmentAt(), now);
        Price price = Price.of(
                campus, consignment.parcelCount(), Fen.orZero(request.tipFen()), Fen.orZero(request.goodsFen()));
        if (price.amount().isZero()) {
            throw Refusal.invalid("tipFen", "须大于 0：本单没有其他费用", "must be above 0, since there is nothing else to pay");
        }

        Order order = orders.open(no, OrderKind.ERRAND, customerId, price.amount(), timetable.placed(now));
        Duration pickUpWithin =
                campus.pickUpWithinSeconds() == 0 ? null : Duration.ofSeconds(campus.pickUpWithinSeconds());
        errands.insert(
                new Errand(order, consignment, price, request.appointmentAt(), pickUpWithin, Errand.Progress.NONE));
        events.append(new Step<>(order, caller, new Create(price.amount()), now), order.standing(), "created");
        processes.start(OrderKind.ERRAND.key(), no);
    }
}
