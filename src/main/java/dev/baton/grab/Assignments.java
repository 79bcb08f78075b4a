package dev.baton.grab;

import dev.baton.core.Actor;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.Assignee;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.database.Query;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** The only way in which an order gets a courier, or loses one. The caller holds the order's lock. */
@Service
public class Assignments {

    private final Pool pool;
    private final AssignmentTable table;
    private final Couriers couriers;
    private final Eligibility eligibility;

    Assignments(Pool pool, AssignmentTable table, Couriers couriers, Eligibility eligibility) {
        this.pool = pool;
        this.table = table;
        this.couriers = couriers;
        this.eligibility = eligibility;
    }

    /** Gives a listed order to its assignee. */
    public void assign(OrderNo orderNo, Assignee assignee) {
        Query<Courier> courier = couriers.locking(assignee.courierId());
        Query<Long> begun = table.begin(orderNo, assignee);
        pool.close(orderNo).ifPresent(listing -> check(listing.range(), assignee, courier, begun));
    }

    /**
     * Updates the order's assignment and listing after a step. An order leaves the pool for a courier by
     * {@link #assign}.
     */
    public void follow(Step<?> step, Order after, Supplier<Listing> listing) {
        OrderNo no = after.no();
        OrderStatus from = step.order().status();
        OrderStatus to = after.status();
        if (from.occupiesCourier() && !to.occupiesCourier()) {
            table.end(no, to.awaitsCourier() ? AssignmentEnd.ofRelease(step) : AssignmentEnd.FINISHED);
            if (to.awaitsCourier() && step.actor() == Actor.Unattended.DEADLINE) {
                table.noteMissedDeadline(no, step.order().deadline());
            }
        } else if (from.occupiesCourier()
                && !after.assignee().equals(step.order().courierId())) {
            table.end(no, AssignmentEnd.TAKEN_AWAY);
            var chosen = new Assignee(after.assignee(), true, false);
            check(listing.get().range(), chosen, couriers.locking(chosen.courierId()), table.begin(no, chosen));
        }
        if (to.awaitsCourier() && !from.awaitsCourier()) {
            pool.list(listing.get());
        } else if (from.awaitsCourier() && to.isFinal()) {
            pool.close(no);
        }
    }

    /** The deadline to which this courier lost the order, if that is how their last assignment ended. */
    public Optional<Instant> missedDeadline(OrderNo orderNo, Id courierId) {
        return table.missedDeadline(orderNo, courierId);
    }

    /** Whether a dispatcher could choose this courier, capacity aside. */
    public boolean mayServe(Id courierId, ServiceRange range) {
        Courier courier = couriers.lock(courierId).orElseThrow(Couriers::unknown);
        return Eligibility.refusalFor(courier, true)
                .or(() -> Eligibility.refusalFor(courier, range))
                .isEmpty();
    }

    /** The insert is sent together with the courier's lock, to save a round trip. A refusal rolls it back. */
    private void check(ServiceRange range, Assignee assignee, Query<Courier> locked, Query<Long> begun) {
        Courier courier = locked.optional().orElseThrow(Couriers::unknown);
        eligibility.refusalFor(courier, range, assignee).ifPresent(Refusal::raise);
        if (begun.list().isEmpty()) {
            throw Eligibility.busy(courier);
        }
    }
}
