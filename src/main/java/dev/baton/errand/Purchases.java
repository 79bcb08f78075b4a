package dev.baton.errand;

import dev.baton.core.Actor;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.payment.Charge;
import dev.baton.money.payment.Charges;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import org.springframework.stereotype.Service;

/** Settles the difference between what a customer paid for goods and what the rider paid for them. */
@Service
class Purchases {

    private final Errands errands;
    private final Settlements settlements;
    private final Charges charges;
    private final Feed feed;

    Purchases(Errands errands, Settlements settlements, Charges charges, Feed feed) {
        this.errands = errands;
        this.settlements = settlements;
        this.charges = charges;
        this.feed = feed;
    }

    void recordCost(Errand errand, Fen cost) {
        Fen paid = errand.price().goods();
        if (cost.equals(paid)) {
            return;
        }
        if (errand.consignment().type() != ErrandType.BUY || errand.order().merchantId() != null) {
            throw Refusal.invalid("goodsFen", "只适用于骑手垫付的代买订单", "is only for a purchase that the rider pays for");
        }
        errands.recordGoodsCost(errand.no(), cost);
        if (cost.value() > paid.value()) {
            charges.raise(
                    charges.nextNumber(), errand.no(), Charge.Kind.GOODS, cost.minus(paid), Actor.Unattended.BATON);
        } else {
            feed.send(ErrandNotices.cheaper(errand, cost, settlements.giveBack(errand.no(), paid.minus(cost))));
        }
    }
}
