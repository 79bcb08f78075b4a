package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.errand.rules.ErrandDeadlines;
import dev.baton.errand.store.ErrandTable;
import dev.baton.errand.view.ErrandView;
import dev.baton.errand.view.ErrandViews;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.Timetable;
import dev.baton.order.command.OrderPlacement;
import dev.baton.order.command.Placed;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Fields;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Checks and prices a new errand. */
@Service
public class ErrandPlacement {

    private final OrderPlacement placement;
    private final Campuses campuses;
    private final OrderTable orders;
    private final ErrandTable errands;
    private final ErrandViews views;
    private final OrderDiagrams diagrams;
    private final Merchants merchants;

    ErrandPlacement(
            OrderPlacement placement,
            Campuses campuses,
            OrderTable orders,
            ErrandTable errands,
            ErrandViews views,
            OrderDiagrams diagrams,
            Merchants merchants) {
        this.placement = placement;
        this.campuses = campuses;
        this.orders = orders;
        this.errands = errands;
        this.views = views;
        this.diagrams = diagrams;
        this.merchants = merchants;
    }

    public Placed<ErrandView> place(RequestKey key, NewErrand request) {
        return placement.place(
                OrderKind.ERRAND,
                key,
                request,
                (no, customerId, now) -> open(no, customerId, merchantOf(request, key.caller()), request, now),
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
                requireNonNullElse(request.items(), List.of()),
                request.appointmentAt());
        ErrandDeadlines.checkAppointment(request.appointmentAt(), now);
        Price price = Price.of(
                campus,
                consignment.parcelCount(),
                Fen.orZero(request.tipFen()),
                Price.goods(merchant == null ? null : Fields.required("items", request.items()), request.goodsFen()));
        if (price.amount().isZero()) {
            throw Refusal.invalid("tipFen", "须大于 0：本单没有其他费用", "must be above 0, since there is nothing else to pay");
        }

        Timetable timetable = diagrams.timetableOf(OrderKind.ERRAND);
        Order order = orders.open(
                no,
                OrderKind.ERRAND,
                customerId,
                merchant == null ? null : merchant.id(),
                price.amount(),
                timetable.begin(OrderStatus.CREATED, now));
        Kitchen kitchen = merchant == null ? Kitchen.NONE : Kitchen.of(merchant, price.goods());
        Delivery delivery = Delivery.awaited(campus.terms().deliveryProof().takesCode() ? ReceiptCode.draw() : null);
        errands.insert(
                new Errand(
                        order, timetable, consignment, price, campus.terms(), kitchen, Goods.AS_PLACED, delivery, null),
                campus.pickUpWithinSeconds());
        return order;
    }

    /**
     * Null for an ordinary errand. A customer may not name a merchant, since that would let them set the merchant's
     * prices.
     */
    @Nullable Merchant merchantOf(NewErrand request, Caller caller) {
        Id named = request.merchantId() == null && caller.role() == Role.MERCHANT
                ? caller.subject()
                : request.merchantId();
        if (named == null && request.items() == null) {
            return null;
        }
        if (caller.role() != Role.ADMIN && !caller.is(Role.MERCHANT, named)) {
            throw Code.FORBIDDEN.because("外卖订单只能由该商家或管理员提交", "Only that merchant or an admin places a takeaway order");
        }
        Merchant merchant = merchants
                .find(Fields.required("merchantId", named))
                .orElseThrow(() -> Refusal.invalid("merchantId", "不是已登记的商家", "is no known merchant"));
        if (!merchant.open() || !merchant.enabled()) {
            throw Code.MERCHANT_CLOSED.because("%s 已打烊，暂不接单", "%s is closed and takes no orders", merchant.name());
        }
        return merchant;
    }
}
