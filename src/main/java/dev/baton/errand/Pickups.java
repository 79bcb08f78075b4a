package dev.baton.errand;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.grab.Assignee;
import dev.baton.grab.AssignmentEnd;
import dev.baton.grab.Assignments;
import dev.baton.grab.Pool;
import dev.baton.money.payment.Receipt;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** An errand's steps from payment to pick-up. */
@Service
public class Pickups {

    private final Errands errands;
    private final ErrandEvents events;
    private final Pool pool;
    private final Assignments assignments;
    private final HandoverBatches batches;
    private final Feed feed;
    private final Takeaways takeaways;

    Pickups(
            Errands errands,
            ErrandEvents events,
            Pool pool,
            Assignments assignments,
            HandoverBatches batches,
            Feed feed,
            Takeaways takeaways) {
        this.takeaways = takeaways;
        this.errands = errands;
        this.events = events;
        this.pool = pool;
        this.assignments = assignments;
        this.batches = batches;
        this.feed = feed;
    }

    public void recordPayment(Step<Receipt> step) {
        Errand errand = errands.get(step.orderNo());
        if (events.advance(step, errand, OrderStatus.PAID, "paid")) {
            pool.list(errand.listing());
            takeaways.paid(errand);
        }
    }

    /** Runs once the grab process has assigned a rider, after an ACCEPT or a REASSIGN. */
    public void recordAcceptance(Step<?> step, Assignee assignee) {
        Errand errand = errands.get(step.orderNo());
        if (events.advance(step, errand, OrderStatus.ACCEPTED, assignee.courierId(), "assigned")) {
            feed.send(ErrandNotices.assigned(errand, assignee.courierId()), ErrandNotices.accepted(errand));
        }
    }

    public void release(Step<ErrandMessage.Release> step) {
        Errand errand = errands.get(step.orderNo());
        if (!events.advance(step, errand, OrderStatus.PAID, null, "released")) {
            return;
        }
        Id rider = step.order().holder();
        boolean gaveBack = assignments.release(step, errand.listing()) == AssignmentEnd.GAVE_BACK;
        feed.send(
                gaveBack
                        ? List.of(ErrandNotices.released(errand))
                        : List.of(ErrandNotices.released(errand), ErrandNotices.takenAway(errand, rider)));
    }

    public void recordPickup(Step<ErrandMessage.Pickup> step) {
        Errand errand = errands.get(step.orderNo());
        checkCode(errand.consignment(), step.message().pickupCode());
        if (step.message().parcelCount() != errand.consignment().parcelCount()) {
            throw Code.PARCEL_COUNT_MISMATCH.because(
                    "件数不符：订单为 %s 件",
                    "Wrong parcel count: the order has %s", errand.consignment().parcelCount());
        }
        if (events.advance(step, errand, OrderStatus.PICKED, "picked")) {
            batches.join(errand.no(), step.order().holder(), errand.consignment());
            feed.send(ErrandNotices.picked(errand));
        }
    }

    private static void checkCode(Consignment consignment, @Nullable PickupCode scanned) {
        if (consignment.type() != ErrandType.PICKUP) {
            return;
        }
        if (scanned == null) {
            throw Code.WRONG_PICKUP_CODE.because("请输入取件码", "A pickup code is needed");
        }
        if (consignment.pickupCode() != null && !consignment.pickupCode().matches(scanned)) {
            throw Code.WRONG_PICKUP_CODE.because("取件码不符，请核对包裹", "Wrong pickup code; check the parcel");
        }
    }
}
