package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderPlacement;
import dev.baton.order.Orders;
import dev.baton.order.Placed;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.merchant.Merchant;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Fields;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Checks and prices a new errand. */
@Service
public class ErrandPlacement {

    private final OrderPlacement placement;
    private final Campuses campuses;
    private final Orders orders;
    private final Errands errands;
    private final ErrandDeadlines deadlines;
    private final ErrandViews views;
    private final Takeaways takeaways;

    ErrandPlacement(
            OrderPlacement placement,
            Campuses campuses,
            Orders orders,
            Errands errands,
            ErrandDeadlines deadlines,
            ErrandViews views,
            Takeaways takeaways) {
        this.takeaways = takeaways;
        this.placement = placement;
        this.campuses = campuses;
        this.orders = orders;
        this.errands = errands;
        this.deadlines = deadlines;
        this.views = views;
    }

    public Placed<ErrandView> place(RequestKey key, NewErrand request) {
        return placement.place(
                OrderKind.ERRAND,
                key,
                request,
                (no, customerId, now) ->
                        open(no, customerId, takeaways.merchantOf(request, key.caller()), request, now),
                views::show);
    }

    private Order open(OrderNo no, Id customerId, @Nullable Merchant merchant, NewErrand request, Instant now) {
        Campus campus = campuses.takingOrders(request.campusId());
        var consignment = new Consignment(
                request.type(),
                campus.id(),
                campus.requireBuilding(request.buildingId()),
                request.pickupPoint(),
                request.parcelCount(),
                request.pickupCode(),
                request.recipient(),
                request.note(),
                requireNonNullElse(request.items(), List.of()));
        ErrandDeadlines.checkAppointment(request.appointmentAt(), now);
        Price price = Price.of(
                campus,
                consignment.parcelCount(),
                Fen.orZero(request.tipFen()),
                Price.goods(merchant == null ? null : Fields.required("items", request.items()), request.goodsFen()));
        if (price.amount().isZero()) {
            throw Refusal.invalid("tipFen", "须大于 0：本单没有其他费用", "must be above 0, since there is nothing else to pay");
        }

        Order order = orders.open(
                no,
                OrderKind.ERRAND,
                customerId,
                merchant == null ? null : merchant.id(),
                price.amount(),
                deadlines.placed(now));
        Duration pickUpWithin =
                campus.pickUpWithinSeconds() == 0 ? null : Duration.ofSeconds(campus.pickUpWithinSeconds());
        errands.insert(new Errand(
                order,
                consignment,
                price,
                request.appointmentAt(),
                pickUpWithin,
                campus.terms(),
                campus.terms().deliveryProof().takesCode() ? ReceiptCode.draw() : null,
                Errand.Progress.NONE,
                merchant == null ? Errand.Kitchen.NONE : Errand.Kitchen.of(merchant, price.goods()),
                null));
        return order;
    }
}
