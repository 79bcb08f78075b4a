package dev.baton.errand;

import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.parties.campus.Campus;
import dev.baton.platform.engine.diagram.table.Surcharge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an errand costs and who gets it, fixed when it is placed.
 *
 * @param surcharges part of the fee
 */
public record Price(Fen fee, List<Surcharge> surcharges, Fen tip, Fen goods, Fen commission) {

    /** Commission is taken from the fee alone, and rounded down. */
    public static Price of(Campus campus, int parcelCount, List<Surcharge> surcharges, Fen tip, Fen goods) {
        Fen fee = campus.fee(parcelCount).plus(Surcharge.total(surcharges));
        return new Price(fee, surcharges, tip, goods, fee.share(campus.commissionBps()));
    }

    /** A takeaway order's goods are the total of its items. */
    public static Fen goods(@Nullable List<OrderItem> items, @Nullable Long stated) {
        if (items == null) {
            return Fen.orZero(stated);
        }
        Fen total = OrderItem.total(items);
        if (total.value() > Fen.LIMIT) {
            throw Refusal.invalid(
                    "items",
                    "合计不能超过 %s 元",
                    "must add up to at most %s yuan",
                    Fen.of(Fen.LIMIT).yuan());
        }
        if (stated != null && !total.equals(Fen.of(stated))) {
            throw Refusal.invalid(
                    "goodsFen", "须等于 items 的合计 %s", "must equal the total of the items, %s", total.value());
        }
        return total;
    }

    public Fen amount() {
        return fee.plus(tip).plus(goods);
    }

    public Fen earning() {
        return fee.minus(commission).plus(tip);
    }
}
