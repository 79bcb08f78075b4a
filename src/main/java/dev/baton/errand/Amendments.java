package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.grab.Assignments;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.BusinessZone;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Changes to an errand that is under way: its time, its details, its rider. */
@Service
public class Amendments {

    private final Errands errands;
    private final ErrandEvents events;
    private final ErrandDeadlines deadlines;
    private final Processes processes;
    private final Campuses campuses;
    private final Assignments assignments;
    private final HandoverBatches batches;
    private final Feed feed;
    private final Takeaways takeaways;
    private final BusinessZone zone;
    private final ErrandListings listings;

    Amendments(
            Errands errands,
            ErrandEvents events,
            ErrandDeadlines deadlines,
            Processes processes,
            Campuses campuses,
            Assignments assignments,
            HandoverBatches batches,
            Feed feed,
            BusinessZone zone,
            Takeaways takeaways,
            ErrandListings listings) {
        this.takeaways = takeaways;
        this.errands = errands;
        this.events = events;
        this.deadlines = deadlines;
        this.processes = processes;
        this.campuses = campuses;
        this.assignments = assignments;
        this.batches = batches;
        this.feed = feed;
        this.zone = zone;
        this.listings = listings;
    }

    public void reschedule(Step<ErrandMessage.Reschedule> step) {
        Instant appointment = step.message().appointmentAt();
        ErrandDeadlines.checkNewTime(step.order(), appointment, step.at());
        Errand before = errands.get(step.orderNo());
        CancelRules.againstRescheduling(before, step.actor(), step.at()).ifPresent(Refusal::raise);
        Errand errand = before.appointed(appointment);
        if (events.write(step, deadlines.stay(errand), "rescheduled")) {
            errands.appoint(errand.no(), appointment);
            takeaways.amended(step.order());
            listings.refresh(errand.no());
            processes.refreshTimers(errand.no().value());
            feed.send(ErrandNotices.rescheduled(errand, step.actor(), zone.local(appointment)));
        }
    }

    public void correct(Step<ErrandMessage.Correct> step) {
        ErrandMessage.Correct fix = step.message();
        if (fix.buildingId() == null && fix.pickupCode() == null && fix.parcelCount() == null) {
            throw Refusal.invalid(
                    "buildingId", "与 pickupCode、parcelCount 至少填写一项", "or pickupCode or parcelCount must be given");
        }
        Errand errand = errands.get(step.orderNo());
        Consignment old = errand.consignment();
        Consignment consignment = old.corrected(
                fix.buildingId() == null
                        ? old.building()
                        : campuses.named(old.campusId()).requireBuilding(fix.buildingId()),
                requireNonNullElse(fix.parcelCount(), old.parcelCount()),
                fix.pickupCode() == null ? old.pickupCode() : fix.pickupCode());
        if (events.note(step, "corrected")) {
            errands.correct(errand.no(), consignment);
            takeaways.amended(step.order());
            listings.refresh(errand.no());
            if (errand.progress().batchId() != null && !consignment.building().equals(old.building())) {
                batches.move(errand, step.order().holder(), consignment);
            }
            feed.send(ErrandNotices.corrected(errand, step.actor(), consignment));
        }
    }

    /**
     * Reassigns an order that already has a rider. Before pick-up, the new rider gets the full time to pick up. After
     * it, the delivery deadline stays the same.
     */
    public void handOver(Step<ErrandMessage.Reassign> step) {
        Errand errand = errands.get(step.orderNo());
        OrderState now = step.order().state();
        Id rider = step.message().courierId();
        boolean picked = now.status() == OrderStatus.PICKED;

        // Done first, so that an unknown rider gets a clear refusal instead of a foreign key error.
        assignments.handOver(errand.no(), errand.range(), rider);
        events.write(
                step,
                picked
                        ? new OrderState(now.status(), rider, now.since(), now.deadline())
                        : deadlines.enter(now.status(), errand, rider, step.at()),
                "assigned");
        if (picked) {
            batches.move(errand, rider, errand.consignment());
        }
        processes.refreshTimers(errand.no().value());
        feed.send(
                ErrandNotices.takenAway(errand, step.order().holder()),
                ErrandNotices.assigned(errand, rider),
                ErrandNotices.accepted(errand));
    }
}
