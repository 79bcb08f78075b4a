package dev.baton.desk.accounts;

import dev.baton.core.Fen;
import io.swagger.v3.oas.annotations.media.Schema;

/** {@code earningsFen} went to couriers for their work, and {@code goodsFen} to whoever supplied or bought goods. */
@Schema(name = "AccountsSums")
public record Sums(
        Fen paidInFen,
        Fen refundedFen,
        Fen paidOutFen,
        Fen earningsFen,
        Fen goodsFen,
        Fen compensationFen,
        Fen platformFen) {

    static final Sums NONE = new Sums(Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO);

    Sums plus(Sums other) {
        return new Sums(
                paidInFen.plus(other.paidInFen),
                refundedFen.plus(other.refundedFen),
                paidOutFen.plus(other.paidOutFen),
                earningsFen.plus(other.earningsFen),
                goodsFen.plus(other.goodsFen),
                compensationFen.plus(other.compensationFen),
                platformFen.plus(other.platformFen));
    }

    Fen changeInOwed() {
        return paidInFen.minus(refundedFen).minus(paidOutFen).minus(platformFen);
    }
}
