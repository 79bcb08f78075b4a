package dev.baton.errand;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.grab.Assignee;
import dev.baton.grab.Assignments;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Screening;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.idempotency.RequestKey;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Takes a PICKUP that was scanned in time and uploaded after the deadline had taken the order from its rider. */
@Component
class LatePickups implements Screening {

    private record Reinstate(Id courierId, String reason) implements OrderMessage, Assignee.Choice {
        @Override
        public String name() {
            return "REASSIGN";
        }

        @Override
        public boolean hasTheParcel() {
            return true;
        }
    }

    private final Errands errands;
    private final Assignments assignments;
    private final Steps steps;
    private final StrayParcels strays;
    private final Orders orders;

    LatePickups(Errands errands, Assignments assignments, Steps steps, StrayParcels strays, Orders orders) {
        this.errands = errands;
        this.assignments = assignments;
        this.steps = steps;
        this.strays = strays;
        this.orders = orders;
    }

    @Override
    public Verdict screen(Step<?> step, RequestKey key) {
        Caller rider = key.caller();
        if (!(step.message() instanceof ErrandMessage.Pickup scan)
                || step.order().isHeldBy(rider)
                || !wasInTime(step, rider.subject())) {
            return new Pass();
        }
        Errand errand = errands.get(step.orderNo());
        if (errand.consignment().mismatchWith(scan).isPresent()) {
            return new Pass();
        }
        if (step.order().status() == OrderStatus.PAID
                && step.order().interimWait() == null
                && assignments.mayServe(rider.subject(), errand.range())) {
            steps.correlate(new Step<>(
                            step.order(),
                            Actor.Unattended.BATON,
                            new Reinstate(rider.subject(), "LATE_PICKUP"),
                            step.at()))
                    .orRefuse();
            // A refusal from here keeps the order with its rider, who scans again after the operator's step.
            Order restored = orders.get(step.orderNo());
            return restored.interimWait() == null ? new Pass() : new Refuse(Steps.outOfOrder(restored, scan.name()));
        }
        strays.report(step.order(), rider.subject());
        return new Refuse(Code.NOT_YOUR_ORDER.because(
                "该订单已不归您负责。请保管好包裹，调度员会联系您",
                "This order is no longer yours. Keep the parcel safe; a dispatcher will contact you"));
    }

    private boolean wasInTime(Step<?> step, Id rider) {
        Instant scannedAt = step.message().occurredAt();
        return scannedAt != null
                && assignments
                        .missedDeadline(step.orderNo(), rider)
                        .filter(scannedAt::isBefore)
                        .isPresent();
    }
}
