package dev.baton.errand;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.grab.Grabs;
import dev.baton.grab.Parting;
import dev.baton.grab.Pool;
import dev.baton.grab.Taker;
import dev.baton.money.payment.Receipt;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** From payment until a rider has the parcels. */
@Service
public class Collecting {

    private final Errands errands;
    private final Journal journal;
    private final Pool pool;
    private final Grabs grabs;
    private final HandoverBatches batches;
    private final Feed feed;
    private final Takeaways takeaways;

    Collecting(
            Errands errands,
            Journal journal,
            Pool pool,
            Grabs grabs,
            HandoverBatches batches,
            Feed feed,
            Takeaways takeaways) {
        this.takeaways = takeaways;
        this.errands = errands;
        this.journal = journal;
        this.pool = pool;
        this.grabs = grabs;
        this.batches = batches;
        this.feed = feed;
    }

    public void recordPayment(Step<Receipt> step) {
        Errand errand = errands.get(step.orderNo());
        if (journal.advance(step, errand, OrderStatus.PAID, "paid")) {
            pool.list(errand.listing());
            takeaways.paid(errand);
        }
    }

    /** After an ACCEPT or a REASSIGN that the grab process has awarded. */
    public void recordAcceptance(Step<?> step, Taker winner) {
        Errand errand = errands.get(step.orderNo());
        if (journal.advance(step, errand, OrderStatus.ACCEPTED, winner.courierId(), "assigned")) {
            feed.send(Notices.assigned(errand, winner.courierId()), Notices.accepted(errand));
        }
    }

    public void release(Step<ErrandMessage.Release> step) {
        Errand errand = errands.get(step.orderNo());
        if (!journal.advance(step, errand, OrderStatus.PAID, null, "released")) {
            return;
        }
        Id rider = step.order().holder();
        boolean gaveBack = grabs.release(step, errand.listing()) == Parting.GAVE_BACK;
        feed.send(
                gaveBack
                        ? List.of(Notices.released(errand))
                        : List.of(Notices.released(errand), Notices.takenAway(errand, rider)));
    }

    public void recordPickup(Step<ErrandMessage.Pickup> step) {
        Errand errand = errands.get(step.orderNo());
        checkCode(errand.consignment(), step.message().pickupCode());
        if (step.message().parcelCount() != errand.consignment().parcelCount()) {
            throw Code.PARCEL_COUNT_MISMATCH.because(
                    "件数不符：订单为 %s 件",
                    "Wrong parcel count: the order has %s", errand.consignment().parcelCount());
        }
        if (journal.advance(step, errand, OrderStatus.PICKED, "picked")) {
            batches.join(errand.no(), step.order().holder(), errand.consignment());
            feed.send(Notices.picked(errand));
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
