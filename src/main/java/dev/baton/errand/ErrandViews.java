package dev.baton.errand;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.order.EventLog;
import dev.baton.order.MessageRules;
import dev.baton.order.Order;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;

/** Who sees how much of an errand. */
@Service
public class ErrandViews {

    private final Errands errands;
    private final Couriers couriers;
    private final MessageRules rules;
    private final EventLog events;
    private final Clock clock;

    ErrandViews(Errands errands, Couriers couriers, MessageRules rules, EventLog events, Clock clock) {
        this.errands = errands;
        this.couriers = couriers;
        this.rules = rules;
        this.events = events;
        this.clock = clock;
    }

    /** While an order is in the pool, the riders of its campus see it too, without anything personal. */
    public ErrandView show(Caller caller, OrderNo no) {
        Errand errand = errands.get(no);
        if (!errand.order().concerns(caller) && !isInPoolOf(caller, errand)) {
            throw Orders.notFound();
        }
        return view(caller, errand);
    }

    public Page<ErrandView> list(Caller caller, CampusScope scope, OrderFilter filter, Paging paging) {
        return errands.of(caller, scope, filter, paging).map(errand -> view(caller, errand));
    }

    private boolean isInPoolOf(Caller caller, Errand errand) {
        return errand.order().status() == OrderStatus.PAID
                && errand.order().interimWait() == null
                && caller.role() == Role.COURIER
                && couriers.find(caller.subject())
                        .filter(courier -> errand.consignment().campusId().equals(courier.campusId()))
                        .isPresent();
    }

    private ErrandView view(Caller caller, Errand errand) {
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
                order.amount(),
                price.fee(),
                price.tip(),
                price.goods(),
                order.merchantId(),
                order.concerns(caller) ? consignment.items() : List.of(),
                order.courierId(),
                order.concerns(caller) ? couriers.contactOf(order.courierId()) : null,
                errand.appointmentAt(),
                order.state().deadline(),
                errand.progress().contactAttempts(),
                order.concerns(caller) ? errand.progress().storagePlace() : null,
                errand.progress().settlementHeld(),
                rules.allowed(caller, order),
                order.createdAt(),
                consignment.hasCodeToCheck(),
                errand.progress().goodsCost(),
                errand.terms().deliveryProof(),
                errand.progress().proof(),
                caller.role().isStaff() || order.isPlacedBy(caller) ? errand.receiptCode() : null,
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
                events.endingOf(order),
                trusted
                        ? new ErrandView.Personal(
                                order.customerId(),
                                consignment.recipient(),
                                consignment.pickupCode(),
                                consignment.note())
                        : null);
    }
}
