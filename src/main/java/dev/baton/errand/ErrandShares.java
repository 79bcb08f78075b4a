package dev.baton.errand;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.settlement.ExpectedShares;
import dev.baton.money.settlement.Liable;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlements;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import java.util.List;
import org.springframework.stereotype.Component;

/** Who gets what of an errand's first payment when it completes. The rest is the platform's commission. */
@Component
class ErrandShares implements ExpectedShares {

    private final Errands errands;

    ErrandShares(Errands errands) {
        this.errands = errands;
    }

    /** The goods are the merchant's, or else the rider's, who advanced them. */
    static List<Settlement.Share> onCompletion(Errand errand) {
        Account.Wallet rider = Settlements.courierOf(errand.order());
        Id merchant = errand.order().merchantId();
        return List.of(
                new Settlement.Share(
                        rider,
                        errand.price().earning(),
                        EntryKind.EARNING,
                        errand.no().value()),
                new Settlement.Share(
                        merchant == null ? rider : new Account.Wallet(Caller.merchant(merchant)),
                        errand.goodsShare(),
                        EntryKind.GOODS,
                        errand.no().value()));
    }

    @Override
    public Fen of(Order order, Liable party) {
        if (order.kind() != OrderKind.ERRAND) {
            return Fen.ZERO;
        }
        Errand errand = errands.get(order.no());
        Fen merchants = order.merchantId() == null ? Fen.ZERO : errand.goodsShare();
        return party == Liable.MERCHANT
                ? merchants
                : errand.price().earning().plus(errand.goodsShare()).minus(merchants);
    }
}
