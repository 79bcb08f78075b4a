package dev.baton.errand.view;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.errand.Consignment;
import dev.baton.errand.Errand;
import dev.baton.errand.Price;
import dev.baton.errand.rules.Purchases;
import dev.baton.errand.store.ErrandTable;
import dev.baton.order.LogSummaries;
import dev.baton.order.LogSummary;
import dev.baton.order.Order;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.command.MessageRules;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Who sees how much of an errand. */
@Service
public class ErrandViews {

    private final ErrandTable errands;
    private final Couriers couriers;
    private final MessageRules rules;
    private final LogSummaries logs;
    private final Clock clock;
    private final Merchants merchants;

    ErrandViews(
            ErrandTable errands,
            Couriers couriers,
            MessageRules rules,
            LogSummaries logs,
            Clock clock,
            Merchants merchants) {
        this.errands = errands;
        this.couriers = couriers;
        this.rules = rules;
        this.logs = logs;
        this.clock = clock;
        this.merchants = merchants;
    }

    /** While an order is in the pool, the riders of its campus see it too, without anything personal. */
    public ErrandView show(Caller caller, OrderNo no) {
        Errand errand = errands.get(no);
        if (!errand.order().concerns(caller) && !isInPoolOf(caller, errand)) {
            throw OrderTable.notFound();
        }
        return viewsOf(caller, List.of(errand)).get(0);
    }

    /**
     * For orders that were the caller's a moment ago. Of one that no longer is, they see what anyone in the pool would.
     */
    public List<ErrandView> showListed(Caller caller, List<Order> listed) {
        return viewsOf(caller, errands.among(listed));
    }

    public Page<ErrandView> list(Caller caller, CampusScope scope, OrderFilter filter, Paging paging) {
        return errands.of(caller, scope, filter, paging).mapAll(page -> viewsOf(caller, page));
    }

    private boolean isInPoolOf(Caller caller, Errand errand) {
        return errand.order().status() == OrderStatus.PAID
                && errand.order().interimWait() == null
                && caller.role() == Role.COURIER
                && couriers.find(caller.subject())
                        .filter(courier -> errand.consignment().campusId().equals(courier.campusId()))
                        .isPresent();
    }

    /** Takes the same number of queries however many errands there are. */
    private List<ErrandView> viewsOf(Caller caller, List<Errand> page) {
        List<Order> orders = page.stream().map(Errand::order).toList();
        Function<Order, LogSummary> log = logs.of(orders);
        Map<Id, Courier.Contact> riders = couriers.contactsFor(orders);
        Map<Id, Merchant.Contact> shops = merchants.contactsFor(orders);
        return page.stream()
                .map(errand -> view(caller, errand, log.apply(errand.order()), riders, shops))
                .toList();
    }

    private ErrandView view(
            Caller caller,
            Errand errand,
            LogSummary log,
            Map<Id, Courier.Contact> riders,
            Map<Id, Merchant.Contact> shops) {
        Order order = errand.order();
        Consignment consignment = errand.consignment();
        Price price = errand.price();
        boolean trusted = order.showsPersonalDataTo(caller);
        return new ErrandView(
                order.no(),
                order.status(),
                consignment.type(),
                consignment.campusId(),
                consignment.building().id(),
                consignment.pickupPoint(),
                consignment.parcelCount(),
                consignment.size(),
                order.amount(),
                price.fee(),
                price.surcharges(),
                price.tip(),
                price.goods(),
                order.merchantId(),
                order.concerns(caller) ? consignment.items() : List.of(),
                order.courierId(),
                order.concerns(caller) && order.courierId() != null ? riders.get(order.courierId()) : null,
                consignment.appointmentAt(),
                order.state().deadline(),
                errand.delivery().contactAttempts(),
                order.concerns(caller) ? errand.delivery().storagePlace() : null,
                errand.delivery().settlementBlocked(),
                rules.allowed(caller, errand, log::history),
                order.createdAt(),
                consignment.hasCodeToCheck(),
                errand.goods().cost(),
                errand.terms().deliveryProof(),
                errand.delivery().proof(),
                caller.role().isStaff() || order.isPlacedBy(caller)
                        ? errand.delivery().receiptCode()
                        : null,
                errand.cancelFeeAt(clock.instant()),
                errand.freeCancelUntil().orElse(null),
                errand.kitchen().dayNo(),
                order.status() == OrderStatus.PAID && errand.kitchen().mustAccept(),
                errand.kitchen().readyAt(),
                order.merchantId() != null && (caller.role().isStaff() || caller.role() == Role.MERCHANT)
                        ? errand.kitchen().commission()
                        : null,
                errand.startedBy(clock.instant()).isPresent(),
                errand.cancelRequest(),
                errand.goodsBudget(),
                Purchases.stillAsked(errand).orElse(null),
                consignment.building().name(),
                order.merchantId() == null ? null : shops.get(order.merchantId()),
                trusted || caller.is(Role.MERCHANT, order.merchantId()) ? consignment.note() : null,
                caller.role().isStaff() || caller.role() == Role.COURIER ? price.earning() : null,
                log.stages(),
                log.ending(),
                trusted
                        ? new ErrandView.Personal(order.customerId(), consignment.recipient(), consignment.pickupCode())
                        : null);
    }
}
