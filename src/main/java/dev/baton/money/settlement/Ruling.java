package dev.baton.money.settlement;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * What a dispatcher decides about an order's money. {@link Rulings} has the defaults.
 *
 * @param courierId with the liable party COURIER, which of the order's couriers
 * @param exceedShare lets the liable party bear more of a refund than it got from the order
 */
public record Ruling(
        @Nullable @Min(0) @Max(Fen.MAX_PAYMENT) Long refundFen,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long compensationFen,
        @Nullable @Min(0) @Max(MAX_SHARE) Long courierFen,
        @Nullable @Min(0) @Max(MAX_SHARE) Long merchantFen,
        @Nullable Liable liable,
        @Nullable Id courierId,
        @Nullable Boolean exceedShare) {

    /** A fee, a tip and goods, each at its limit. */
    public static final long MAX_SHARE = 3 * Fen.LIMIT;

    /** Leaves everything to the defaults. */
    public static final Ruling NONE = new Ruling(null, null, null, null, null, null, null);

    Ruling orElse(Fen refund, Fen forTheMerchant) {
        return new Ruling(
                requireNonNullElse(refundFen, refund.value()),
                compensationFen,
                courierFen,
                requireNonNullElse(merchantFen, forTheMerchant.value()),
                liable,
                courierId,
                exceedShare);
    }
}
