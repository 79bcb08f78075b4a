package dev.baton.errand;

import dev.baton.core.Fen;
import org.jspecify.annotations.Nullable;

/**
 * What has become of a purchase's price since it was placed.
 *
 * @param added what the customer has paid for goods since the first payment and before the pick-up
 * @param asked the price that the rider reported last, if it was over the budget
 * @param cost what the goods really cost, if that was not the budget
 */
public record Goods(
        Fen added, @Nullable Fen asked, @Nullable Fen cost) {

    public static final Goods AS_PLACED = new Goods(Fen.ZERO, null, null);
}
