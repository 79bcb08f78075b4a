package dev.baton.errand;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.grab.Listing;
import dev.baton.grab.Pool;
import dev.baton.money.payment.Charge;
import dev.baton.money.payment.ChargeTable;
import dev.baton.order.OrderChanged;
import dev.baton.order.OrderStatus;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Keeps an errand's card in the pool up to date. */
@Component
class ErrandListings {

    private final Errands errands;
    private final ErrandDeadlines deadlines;
    private final ChargeTable charges;
    private final Pool pool;

    ErrandListings(Errands errands, ErrandDeadlines deadlines, ChargeTable charges, Pool pool) {
        this.errands = errands;
        this.deadlines = deadlines;
        this.charges = charges;
        this.pool = pool;
    }

    Listing of(Errand errand) {
        Consignment consignment = errand.consignment();
        Sentence summary = errand.appointmentAt() == null
                ? consignment.summary()
                : new Sentence("%s（预约单）", "%s (by appointment)").with(consignment.summary());
        Fen tips = Fen.sum(charges.paidOf(errand.order()).stream()
                .filter(charge -> charge.kind() == Charge.Kind.TIP)
                .map(Charge::amountFen));
        return new Listing(
                errand.no(),
                errand.range(),
                summary,
                errand.price().earning().plus(tips),
                errand.appointmentAt(),
                new Listing.Pickup(consignment.pickupPoint(), deadlines.timeToPickUp(errand)));
    }

    void refresh(OrderNo no) {
        Errand errand = errands.get(no);
        if (errand.order().status() == OrderStatus.PAID) {
            pool.relist(of(errand));
        }
    }

    @EventListener
    void showTip(OrderChanged change) {
        if (change.event().equals("CHARGE_PAID") && change.to() == OrderStatus.PAID) {
            refresh(change.orderNo());
        }
    }
}
