package dev.baton.grab;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.Step;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import java.time.Instant;
import java.util.Optional;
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
        Courier courier = lock(assignee.courierId());
        pool.close(orderNo).ifPresent(listing -> assign(orderNo, listing.range(), courier, assignee));
    }

    /** Moves an assigned order to the courier whom a dispatcher chose. */
    public void handOver(OrderNo orderNo, ServiceRange range, Id courierId) {
        table.end(orderNo, AssignmentEnd.TAKEN_AWAY);
        assign(orderNo, range, lock(courierId), new Assignee(courierId, true, false));
    }

    /** Returns an assigned order to the pool. Its last courier cannot claim it again. */
    public AssignmentEnd release(Step<?> step, Listing listing) {
        AssignmentEnd end = step.actor().equals(Caller.courier(step.order().holder()))
                ? AssignmentEnd.GAVE_BACK
                : AssignmentEnd.TAKEN_AWAY;
        table.end(step.orderNo(), end);
        if (step.actor() == Actor.Unattended.DEADLINE) {
            table.noteMissedDeadline(
                    step.orderNo(), requireNonNull(step.order().state().deadline()));
        }
        pool.list(listing);
        return end;
    }

    /** For an order that ends early. An interrupted wait for a courier runs no task that could do this. */
    public void callOff(OrderNo orderNo) {
        pool.close(orderNo);
        finish(orderNo);
    }

    /** Ends the assignment, which frees the courier's capacity. */
    public void finish(OrderNo orderNo) {
        table.end(orderNo, AssignmentEnd.FINISHED);
    }

    /** The deadline to which this courier lost the order, if that is how their last assignment ended. */
    public Optional<Instant> missedDeadline(OrderNo orderNo, Id courierId) {
        return table.missedDeadline(orderNo, courierId);
    }

    /** Whether a dispatcher could choose this courier, capacity aside. */
    public boolean mayServe(Id courierId, ServiceRange range) {
        Courier courier = lock(courierId);
        return Eligibility.refusalFor(courier, true)
                .or(() -> Eligibility.refusalFor(courier, range))
                .isEmpty();
    }

    private Courier lock(Id courierId) {
        return couriers.lock(courierId).orElseThrow(Couriers::unknown);
    }

    private void assign(OrderNo orderNo, ServiceRange range, Courier courier, Assignee assignee) {
        Eligibility.refusalFor(courier, assignee.byDispatcher())
                .or(() -> Eligibility.refusalFor(courier, range))
                .or(() -> range.purchase() && !assignee.hasTheParcel()
                        ? eligibility.refusalToBuy(courier)
                        : Optional.empty())
                .ifPresent(Refusal::raise);
        if (!table.begin(orderNo, courier.id(), assignee.hasTheParcel() ? Integer.MAX_VALUE : courier.capacity())) {
            throw Eligibility.busy(courier);
        }
    }
}
