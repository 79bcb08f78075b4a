package dev.baton.errand;

import dev.baton.core.Code;
import dev.baton.core.TypedInput;
import dev.baton.grab.Assignments;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.parties.campus.Campuses;
import org.springframework.stereotype.Service;

/** An errand's steps from pick-up to delivery. */
@Service
public class Deliveries {

    private final Errands errands;
    private final ErrandEvents events;
    private final Campuses campuses;
    private final Assignments assignments;
    private final HandoverBatches batches;
    private final Feed feed;
    private final DeliveryProofs proofs;

    Deliveries(
            Errands errands,
            ErrandEvents events,
            Campuses campuses,
            Assignments assignments,
            HandoverBatches batches,
            Feed feed,
            DeliveryProofs proofs) {
        this.errands = errands;
        this.events = events;
        this.campuses = campuses;
        this.assignments = assignments;
        this.batches = batches;
        this.feed = feed;
        this.proofs = proofs;
    }

    public void sort(Step<ErrandMessage.Sort> step) {
        Errand errand = errands.get(step.orderNo());

        if (events.note(step, "sorted")) {
            checkBuilding(errand.consignment(), step.message().buildingId());
        }
    }

    public void recordAttempt(Step<ErrandMessage.Unreachable> step) {
        Errand errand = errands.get(step.orderNo());
        if (events.note(step, "unreachable")) {
            String place = step.message().storagePlace();
            errands.countAttempt(errand.no(), place);
            feed.send(ErrandNotices.unreachable(
                    errand, place == null ? errand.progress().storagePlace() : place));
        }
    }

    public void recordDelivery(Step<ErrandMessage.Deliver> step) {
        Errand errand = errands.get(step.orderNo());
        checkBuilding(errand.consignment(), step.message().buildingId());
        if (events.advance(step, errand, OrderStatus.DELIVERED, "delivered")) {
            proofs.require(errand, step);
            assignments.finish(errand.no());
            batches.leave(errand);
            feed.send(ErrandNotices.delivered(errand));
        }
    }

    public void resendNotice(Step<ErrandMessage.ResendNotice> step) {
        if (events.note(step, "notice_resent")) {
            feed.send(ErrandNotices.delivered(errands.get(step.orderNo())).asResent());
        }
    }

    private void checkBuilding(Consignment consignment, String scanned) {
        String wanted = consignment.building().id();
        if (!TypedInput.same(wanted, scanned)
                && campuses.named(consignment.campusId())
                        .building(scanned)
                        .filter(named -> named.id().equals(wanted))
                        .isEmpty()) {
            throw Code.WRONG_BUILDING.because(
                    "楼栋不匹配：订单为 %s",
                    "Wrong building: this order is for %s",
                    consignment.building().spoken());
        }
    }
}
