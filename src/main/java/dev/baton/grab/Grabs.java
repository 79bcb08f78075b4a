package dev.baton.grab;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.courier.Courier;
import dev.baton.courier.Couriers;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** The only way in which an order gets a courier, or loses one. The caller holds the order's lock. */
@Service
public class Grabs {

    private final Pool pool;
    private final Assignments assignments;
    private final Couriers couriers;
    private final EventLog events;

    Grabs(Pool pool, Assignments assignments, Couriers couriers, EventLog events) {
        this.pool = pool;
        this.assignments = assignments;
        this.couriers = couriers;
        this.events = events;
    }

    /** Turns away a courier who cannot win this order, before it costs the engine anything. */
    public void knock(Order order, Id courierId, Id campusId) {
        Optional<Parting> parting = lastParting(order.no(), courierId);
        if (parting.equals(Optional.of(Parting.TAKEN_AWAY))) {
            throw noLongerYours();
        }
        Door.admit(couriers.find(courierId).orElseThrow(Couriers::unknown), false, campusId);
        if (order.courierId() != null
                && order.status() != OrderStatus.CANCELLED
                && order.status() != OrderStatus.FAILED) {
            throw Code.ALREADY_TAKEN.because("手慢了，该订单已被别人接走", "Someone else has taken this order");
        }
        if (parting.isPresent()) {
            throw Code.NOT_OFFERED.because("您已退回该订单，不能再接", "You gave this order back, so it is closed to you");
        }
    }

    /** For any other message from a courier who does not hold the order. One who gave it back may only say so again. */
    public void turnAwayStranger(Order order, Id courierId, boolean releasing) {
        Optional<Parting> parting = lastParting(order.no(), courierId);
        if (releasing && parting.equals(Optional.of(Parting.GAVE_BACK))) {
            return;
        }
        if (parting.isPresent()) {
            throw noLongerYours();
        }
        if (order.courierId() != null) {
            throw Code.NOT_YOUR_ORDER.because("该订单由别人配送", "Another courier holds this order");
        }
    }

    /**
     * An order can be released many times, so a RELEASE is a repeat only while there is nothing for this caller to
     * release.
     */
    public boolean isRepeatedRelease(Order order, Caller caller) {
        return caller.role() == Role.COURIER
                ? !order.isHeldBy(caller)
                        && lastParting(order.no(), caller.subject()).isPresent()
                : order.courierId() == null && events.wasLastTakenBy(caller, order.no(), "RELEASE");
    }

    /** Gives a listed order to the claim's courier. */
    public void award(OrderNo orderNo, Claim claim) {
        pool.close(orderNo).ifPresent(listing -> assign(orderNo, listing.campusId(), claim));
    }

    /** Moves a held order to another courier, at a dispatcher's word. */
    public void handOver(OrderNo orderNo, Id campusId, Id courierId) {
        assignments.end(orderNo, Parting.TAKEN_AWAY);
        assign(orderNo, campusId, new Claim(courierId, true));
    }

    /** Frees the courier's place. */
    public void part(OrderNo orderNo, Parting parting) {
        assignments.end(orderNo, parting);
    }

    public Optional<Parting> lastParting(OrderNo orderNo, Id courierId) {
        return assignments.lastParting(orderNo, courierId);
    }

    private static Refusal noLongerYours() {
        return Code.NOT_YOUR_ORDER.because("该订单已不由您配送", "This order is no longer yours");
    }

    private void assign(OrderNo orderNo, Id campusId, Claim claim) {
        Courier courier = couriers.lock(claim.courierId()).orElseThrow(Couriers::unknown);
        Door.admit(courier, claim.byDispatcher(), campusId);
        if (!assignments.begin(orderNo, courier)) {
            throw Code.COURIER_BUSY.because(
                    "手上的订单已满（最多 %s 单）", "No room for another order (at most %s at once)", courier.capacity());
        }
    }
}
