package dev.baton.grab;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** The only way in which an order gets a courier, or loses one. The caller holds the order's lock. */
@Service
public class Assignments {

    private final Pool pool;
    private final ListingTable listings;
    private final Eligibility eligibility;
    private final AssignmentTable table;
    private final Couriers couriers;
    private final Orders orders;
    private final EventLog events;

    Assignments(
            Pool pool,
            ListingTable listings,
            Eligibility eligibility,
            AssignmentTable table,
            Couriers couriers,
            Orders orders,
            EventLog events) {
        this.pool = pool;
        this.listings = listings;
        this.eligibility = eligibility;
        this.orders = orders;
        this.table = table;
        this.couriers = couriers;
        this.events = events;
    }

    /** Turns away a courier who cannot win this order, before it costs the engine anything. */
    public void requireEligible(Order order, Id courierId) {
        requireEligible(order, couriers.find(courierId).orElseThrow(Couriers::unknown));
    }

    public ListingTable.Listed requireEligible(Order order, Courier courier) {
        Optional<AssignmentEnd> end = refuseIfTakenAway(order, courier.id());
        Eligibility.refuseIf(Eligibility.refusalFor(courier, false));
        ListingTable.Listed listed = listings.find(order.no()).orElseThrow(() -> notListed(order, courier.id()));
        Eligibility.refuseIf(eligibility.refusalFor(courier, listed));
        if (end.isPresent()) {
            throw Code.NOT_OFFERED.because("您已退回该订单，不能再接", "You gave this order back, so it is closed to you");
        }
        if (!table.hasRoom(courier)) {
            throw busy(courier);
        }
        return listed;
    }

    /** Returns how they last parted from it otherwise. */
    public Optional<AssignmentEnd> refuseIfTakenAway(Order order, Id courierId) {
        Optional<AssignmentEnd> end = lastEnd(order.no(), courierId);
        if (end.equals(Optional.of(AssignmentEnd.TAKEN_AWAY)) && !courierId.equals(order.courierId())) {
            throw noLongerYours();
        }
        return end;
    }

    public Refusal notListed(Order seen, Id courierId) {
        // A claim holds no lock on the order, which may have been taken since it was read.
        Order order = seen.courierId() == null ? orders.get(seen.no()) : seen;
        boolean taken = order.courierId() != null
                && !courierId.equals(order.courierId())
                && order.status() != OrderStatus.CANCELLED
                && order.status() != OrderStatus.FAILED;
        return taken
                ? Code.ALREADY_TAKEN.because("手慢了，该订单已被别人接走", "Someone else has taken this order")
                : Steps.outOfOrder(order, "ACCEPT");
    }

    /** For any other message from a courier who does not hold the order. One who gave it back may only say so again. */
    public void refuseNonHolder(Order order, Id courierId, boolean releasing) {
        Optional<AssignmentEnd> end = lastEnd(order.no(), courierId);
        if (releasing && end.equals(Optional.of(AssignmentEnd.GAVE_BACK))) {
            return;
        }
        if (end.isPresent()) {
            throw noLongerYours();
        }
        if (order.courierId() != null) {
            throw Code.NOT_YOUR_ORDER.because("该订单已由别人接单", "Another courier holds this order");
        }
    }

    /**
     * An order can be released many times, so a RELEASE is a repeat only while there is nothing for this caller to
     * release.
     */
    public boolean isRepeatedRelease(Order order, Caller caller) {
        return caller.role() == Role.COURIER
                ? !order.isHeldBy(caller)
                        && lastEnd(order.no(), caller.subject()).isPresent()
                : order.courierId() == null && events.wasLastTakenBy(caller, order.no(), "RELEASE");
    }

    /** Gives a listed order to its taker. */
    public void award(OrderNo orderNo, Assignee assignee) {
        Courier courier = lock(assignee.courierId());
        pool.close(orderNo).ifPresent(listing -> assign(orderNo, listing.range(), courier, assignee.byDispatcher()));
    }

    /** Moves a held order to another courier, at a dispatcher's word. */
    public void handOver(OrderNo orderNo, ServiceRange range, Id courierId) {
        table.end(orderNo, AssignmentEnd.TAKEN_AWAY);
        assign(orderNo, range, lock(courierId), true);
    }

    /** Lists a held order again, closed to its holder. */
    public AssignmentEnd release(Step<?> step, Listing listing) {
        AssignmentEnd end = step.actor().equals(Caller.courier(step.order().holder()))
                ? AssignmentEnd.GAVE_BACK
                : AssignmentEnd.TAKEN_AWAY;
        table.end(step.orderNo(), end);
        pool.list(listing);
        return end;
    }

    /** For an order that ends early. An interrupted grab process runs no further task, so it cannot do this itself. */
    public void callOff(OrderNo orderNo) {
        pool.close(orderNo);
        finish(orderNo);
    }

    /** Frees the courier's place. */
    public void finish(OrderNo orderNo) {
        table.end(orderNo, AssignmentEnd.FINISHED);
    }

    public Optional<AssignmentEnd> lastEnd(OrderNo orderNo, Id courierId) {
        return table.lastEnd(orderNo, courierId);
    }

    private static Refusal noLongerYours() {
        return Code.NOT_YOUR_ORDER.because("该订单已不归您负责", "This order is no longer yours");
    }

    public Courier lock(Id courierId) {
        return couriers.lock(courierId).orElseThrow(Couriers::unknown);
    }

    private void assign(OrderNo orderNo, ServiceRange range, Courier courier, boolean byDispatcher) {
        Eligibility.refuseIf(
                Eligibility.refusalFor(courier, byDispatcher).or(() -> Eligibility.refusalFor(courier, range)));
        if (!table.begin(orderNo, courier)) {
            throw busy(courier);
        }
    }

    private static Refusal busy(Courier courier) {
        return Code.COURIER_BUSY.because(
                "手上的订单已满（最多 %s 单）", "No room for another order (at most %s at once)", courier.capacity());
    }
}
