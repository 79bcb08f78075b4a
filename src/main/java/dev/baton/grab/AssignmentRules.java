package dev.baton.grab;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.CourierRules;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.order.OwnMessage;
import dev.baton.order.Step;
import dev.baton.parties.access.CampusLookup;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.database.Query;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** What a courier may do about an order, given whose it is and has been. It changes nothing. */
@Component
public class AssignmentRules implements CourierRules {
    private static final String ACCEPT = "ACCEPT";
    private static final String RELEASE = "RELEASE";

    private final ListingTable listings;
    private final AssignmentTable assignments;
    private final Eligibility eligibility;
    private final Couriers couriers;
    private final OrderTable orders;
    private final EventLog events;
    private final CampusLookup campuses;

    AssignmentRules(
            ListingTable listings,
            AssignmentTable assignments,
            Eligibility eligibility,
            Couriers couriers,
            OrderTable orders,
            EventLog events,
            CampusLookup campuses) {
        this.listings = listings;
        this.assignments = assignments;
        this.eligibility = eligibility;
        this.couriers = couriers;
        this.orders = orders;
        this.events = events;
        this.campuses = campuses;
    }

    /** Refuses a courier who cannot get this order, before any engine work is done. Returns the order's listing. */
    public ListingTable.Listed requireEligible(Order order, Id courierId) {
        Query<AssignmentEnd> earlier = assignments.lastEnd(order.no(), courierId);
        Query<AssignmentTable.Load> load = assignments.loadOf(courierId);
        Query<ListingTable.Listed> listing = listings.of(order.no());
        Courier courier = couriers.find(courierId).orElseThrow(Couriers::unknown);
        refuseIfTakenAway(order, courierId, earlier.optional());
        Eligibility.refusalFor(courier, false).ifPresent(Refusal::raise);
        ListingTable.Listed listed = listing.optional()
                .filter(found -> found.stage() != null)
                .orElseThrow(() -> outOfReach(order, courier).orElseGet(() -> notListed(order, courierId)));
        eligibility
                .refusalFor(courier, listed)
                .or(() -> listed.range().purchase() ? eligibility.refusalToBuy(courier) : Optional.empty())
                .ifPresent(Refusal::raise);
        if (earlier.optional().isPresent()) {
            throw Code.NOT_OFFERED.because("您已退回该订单，不能再接", "You gave this order back, so you cannot take it again");
        }
        eligibility.refusalFor(courier, load.single()).ifPresent(Refusal::raise);
        return listed;
    }

    public void refuseIfTakenAway(Order order, Id courierId) {
        refuseIfTakenAway(
                order, courierId, assignments.lastEnd(order.no(), courierId).optional());
    }

    private static void refuseIfTakenAway(Order order, Id courierId, Optional<AssignmentEnd> lastEnd) {
        if (lastEnd.equals(Optional.of(AssignmentEnd.TAKEN_AWAY)) && !courierId.equals(order.courierId())) {
            throw noLongerYours();
        }
    }

    /**
     * Why this courier could never have this order. The answer does not depend on the status, so it does not reveal it.
     */
    private Optional<Refusal> outOfReach(Order order, Courier courier) {
        return order.kind() == OrderKind.RIDE
                ? Eligibility.refusalToDrive(courier)
                : Eligibility.refusalFor(courier, new ServiceRange.OnCampus(campuses.campusOf(order.no()), false));
    }

    /** The refusal for an order that is not in the pool. It does not name the status, since the order is not theirs. */
    public Refusal notListed(Order seen, Id courierId) {
        // A claim holds no lock on the order, which may have been taken since it was read.
        Order order = seen.courierId() == null ? orders.get(seen.no()) : seen;
        boolean taken = order.courierId() != null
                && !courierId.equals(order.courierId())
                && !order.status().isCalledOff();
        return taken
                ? alreadyTaken()
                : Code.OUT_OF_ORDER.because("该订单已取消或现在不可接", "This order is cancelled, or cannot be taken now");
    }

    @Override
    public void admitOutsider(Step<?> step, Caller courier, boolean replay) {
        String message = step.message().name();
        if (message.equals(ACCEPT) && !replay) {
            requireEligible(step.order(), courier.subject());
            return;
        }
        Optional<AssignmentEnd> end =
                assignments.lastEnd(step.orderNo(), courier.subject()).optional();
        if (message.equals(RELEASE) && end.equals(Optional.of(AssignmentEnd.GAVE_BACK))) {
            // A repeated RELEASE is answered as a duplicate, not refused.
            return;
        }
        if (end.isPresent()) {
            throw noLongerYours();
        }
        boolean mayYetTakeIt = step.order().courierId() == null
                && !(step.message() instanceof OwnMessage)
                && couriers.find(courier.subject())
                        .filter(known -> outOfReach(step.order(), known).isEmpty())
                        .isPresent();
        throw mayYetTakeIt
                ? Code.OUT_OF_ORDER.because(
                        "您尚未接该订单，不能执行 %s", "You have not taken this order, so %s is not possible", message)
                : Code.NOT_YOUR_ORDER.because("该订单不归您负责", "This order is not yours");
    }

    @Override
    public boolean offersToOutsider(String message, Order order, Caller courier) {
        return message.equals(ACCEPT)
                && assignments.lastEnd(order.no(), courier.subject()).list().isEmpty();
    }

    @Override
    public List<Id> couriersOf(OrderNo orderNo) {
        return assignments.couriersOf(orderNo, null);
    }

    @Override
    public Optional<Id> courierAt(OrderNo orderNo, Instant at) {
        return assignments.couriersOf(orderNo, at).stream().findFirst();
    }

    @Override
    public Optional<Caller> buyerOf(Order order) {
        return events.actorsAfter(order.no(), 0, "PICKUP").stream()
                .findAny()
                .or(() -> Optional.ofNullable(order.courierId()))
                .map(Caller::courier);
    }

    public static Refusal alreadyTaken() {
        return Code.ALREADY_TAKEN.because("手慢了，该订单已被别人接走", "Someone else has taken this order");
    }

    private static Refusal noLongerYours() {
        return Code.NOT_YOUR_ORDER.because("该订单已不归您负责", "This order is no longer yours");
    }
}
