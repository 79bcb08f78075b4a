package dev.baton.errand;

import dev.baton.campus.Campus;
import dev.baton.core.Fen;

/** What an errand costs and who gets it, fixed when it is placed. */
public record Price(Fen fee, Fen tip, Fen goods, Fen commission) {

    /** Commission is taken from the fee alone, and rounded down. */
    public static Price of(Campus campus, int parcelCount, Fen tip, Fen goods) {
        Fen fee = campus.fee(parcelCount);
        return new Price(fee, tip, goods, fee.share(campus.commissionBps()));
    }

    public Fen amount() {
        return fee.plus(tip).plus(goods);
    }

    public Fen earning() {
        return fee.minus(commission).plus(tip);
    }
}
