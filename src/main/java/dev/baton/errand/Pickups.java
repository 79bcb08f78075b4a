package dev.baton.errand;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.grab.Assignee;
import dev.baton.grab.AssignmentEnd;
import dev.baton.grab.Assignments;
import dev.baton.grab.Pool;
import dev.baton.money.payment.Receipt;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.util.List;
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
    private final ErrandListings listings;
    private final Purchases purchases;
    private final CancelRequests cancelRequests;

    Pickups(
            Errands errands,
            ErrandEvents events,
            Pool pool,
            Assignments assignments,
            HandoverBatches batches,
            Feed feed,
            Takeaways takeaways,
            ErrandListings listings,
            Purchases purchases,
            CancelRequests cancelRequests) {
        this.takeaways = takeaways;
        this.errands = errands;
        this.events = events;
        this.pool = pool;
        this.assignments = assignments;
        this.batches = batches;
        this.feed = feed;
        this.listings = listings;
        this.purchases = purchases;
        this.cancelRequests = cancelRequests;
    }

    public void recordPayment(Step<Receipt> step) {
        Errand errand = errands.get(step.orderNo());
        if (events.advance(step, errand, OrderStatus.PAID, "paid")) {
            pool.list(listings.of(errand));
            takeaways.paid(step);
        }
    }

    /** Runs once a rider is assigned, after an ACCEPT or a REASSIGN. */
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
        boolean gaveBack = assignments.release(step, listings.of(errand)) == AssignmentEnd.GAVE_BACK;
        feed.send(
                gaveBack
                        ? List.of(ErrandNotices.released(errand))
                        : List.of(ErrandNotices.released(errand), ErrandNotices.takenAway(errand, rider)));
    }

    public void recordPickup(Step<ErrandMessage.Pickup> step) {
        Errand errand = errands.get(step.orderNo());
        errand.consignment().mismatchWith(step.message()).ifPresent(Refusal::raise);
        if (events.advance(step, errand, OrderStatus.PICKED, "picked")) {
            batches.join(errand.no(), step.order().holder(), errand.consignment());
            purchases.recordCost(errand, step.message().goodsFen());
            cancelRequests.overtake(errand);
            takeaways.pickedUp(step);
            feed.send(ErrandNotices.picked(errand));
        }
    }
}
