package dev.baton.money.settlement;

import dev.baton.core.Actor;
import dev.baton.core.Fen;
import dev.baton.order.Order;
import java.util.List;

/** What the parties of an order can expect of its money. Only errands are paid before they complete. */
public interface ExpectedShares {

    /**
     * @param courierFee comes out of the refund
     * @param merchantGoods is paid beside the refund
     */
    record OnCancellation(Fen courierFee, Fen merchantGoods) {
        public static final OnCancellation NOTHING = new OnCancellation(Fen.ZERO, Fen.ZERO);
    }

    List<Settlement.Share> onCompletion(Order order);

    OnCancellation onCancellation(Order order, Actor by);
}
