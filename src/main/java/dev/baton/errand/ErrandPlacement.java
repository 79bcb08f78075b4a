package dev.baton.errand;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.errand.rules.CampusDeadlines;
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
import dev.baton.parties.merchant.Merchant;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Fields;
import dev.baton.shop.Stock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Checks a new errand and stores it. */
@Service
public class ErrandPlacement {

    private final OrderPlacement placement;
    private final ErrandPricing pricing;
    private final OrderTable orders;
    private final ErrandTable errands;
    private final ErrandViews views;
    private final OrderDiagrams diagrams;
    private final Stock stock;

    ErrandPlacement(
            OrderPlacement placement,
            ErrandPricing pricing,
            OrderTable orders,
            ErrandTable errands,
            ErrandViews views,
            OrderDiagrams diagrams,
            Stock stock) {
        this.placement = placement;
        this.pricing = pricing;
        this.orders = orders;
        this.errands = errands;
        this.views = views;
        this.diagrams = diagrams;
        this.stock = stock;
    }

    public Placed<ErrandView> place(RequestKey key, NewErrand request) {
        return placement.place(
                OrderKind.ERRAND,
                key,
                request,
                () -> {
                    ErrandPricing.Rates rates = pricing.ratesFor(request);
                    return (no, customerId, now) ->
                            open(no, customerId, merchantOf(request, key.caller(), now), request, rates, now);
                },
                views::show);
    }

    private Order open(
            OrderNo no,
            Id customerId,
            @Nullable Merchant merchant,
            NewErrand request,
            ErrandPricing.Rates rates,
            Instant now) {
        ErrandPricing.Priced priced = pricing.price(request, rates, customerId, merchant, now);
        Campus campus = priced.campus();
        Price price = priced.price();
        Consignment consignment = consignmentOf(request, merchant, priced);
        requirePayable(price.amount(), request.expectedAmountFen());
        Timetable timetable = CampusDeadlines.onto(
                diagrams.timetableOf(OrderKind.ERRAND), campus.terms(), campus.pickUpWithinSeconds());
        Order order = orders.open(
                no,
                OrderKind.ERRAND,
                customerId,
                merchant == null ? null : merchant.id(),
                price.amount(),
                timetable.begin(OrderStatus.CREATED, now));
        Kitchen kitchen = merchant == null
                ? Kitchen.NONE
                : Kitchen.of(
                        merchant,
                        price.goods(),
                        Duration.between(
                                now, merchant.opensAt(now, timetable.zone()).orElseThrow()));
        Delivery delivery = Delivery.awaited(campus.terms().deliveryProof().takesCode() ? ReceiptCode.draw() : null);
        errands.insert(
                new Errand(
                        order, timetable, consignment, price, campus.terms(), kitchen, Goods.AS_PLACED, delivery, null),
                campus.pickUpWithinSeconds());
        if (consignment.isFromAMenu()) {
            stock.take(
                    no,
                    requireNonNull(merchant),
                    request.wantedAt(now),
                    priced.items().stream().map(OrderItem::portion).toList());
        }
        return order;
    }

    /** A meal from a menu is always fetched at its shop. */
    private static Consignment consignmentOf(
            NewErrand request, @Nullable Merchant merchant, ErrandPricing.Priced priced) {
        return new Consignment(
                request.type(),
                priced.campus().id(),
                priced.campus().requireBuilding(request.buildingId()),
                merchant != null && NewItem.areDishes(request.items())
                        ? merchant.name() + (merchant.address() == null ? "" : "（" + merchant.address() + "）")
                        : Fields.required("pickupPoint", request.pickupPoint()),
                priced.parcelCount(),
                priced.size(),
                request.pickupCode(),
                request.recipient(),
                request.note(),
                priced.items(),
                request.appointmentAt());
    }

    private static void requirePayable(Fen amount, @Nullable Long expected) {
        if (amount.isZero()) {
            throw Refusal.invalid("tipFen", "须大于 0：本单没有其他费用", "must be above 0, since there is nothing else to pay");
        }
        if (!Fen.orElse(expected, amount).equals(amount)) {
            throw Code.PRICE_CHANGED.because(
                    "价格有变，现在合计 %s 元，请确认后再下单",
                    "The price has changed, and the total is now %s yuan. Look at it and order again", amount.yuan());
        }
    }

    /**
     * Null for an ordinary errand. A customer may name only a merchant's dishes, so that they cannot set the prices
     * themselves.
     */
    private @Nullable Merchant merchantOf(NewErrand request, Caller caller, Instant now) {
        Id named = request.merchantId() == null && caller.role() == Role.MERCHANT
                ? caller.subject()
                : request.merchantId();
        if (named == null && request.items() == null) {
            return null;
        }
        if (caller.role() != Role.ADMIN
                && !caller.is(Role.MERCHANT, named)
                && !(caller.role() == Role.CUSTOMER && NewItem.areDishes(request.items()))) {
            throw Code.FORBIDDEN.because(
                    "顾客只能点菜单上的菜；自行定价的外卖订单只能由该商家或管理员提交",
                    "A customer orders dishes of the menu. Only that merchant or an admin places a takeaway order with its own prices");
        }
        Merchant merchant = pricing.openMerchant(named, request.wantedAt(now));
        Fields.required("items", request.items());
        return merchant;
    }
}
