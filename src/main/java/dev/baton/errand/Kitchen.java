package dev.baton.errand;

import dev.baton.core.Fen;
import dev.baton.parties.merchant.Merchant;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The merchant's side of a takeaway order, with the terms that they had when it was placed.
 *
 * @param dayNo given at the payment
 */
public record Kitchen(
        Duration acceptWithin,
        Fen commission,
        @Nullable Integer dayNo,
        @Nullable Instant paidAt,
        @Nullable Instant acceptedAt,
        @Nullable Instant readyAt) {

    public static final Kitchen NONE = new Kitchen(Duration.ZERO, Fen.ZERO, null, null, null, null);

    /** A merchant that accepts automatically is taken to be cooking this long after the payment. */
    private static final Duration STARTS_AFTER = Duration.ofMinutes(2);

    static Kitchen of(Merchant merchant, Fen goods) {
        return new Kitchen(
                Duration.ofSeconds(merchant.acceptWithinSeconds()),
                goods.share(merchant.commissionBps()),
                null,
                null,
                null,
                null);
    }

    public Kitchen paid(int number, Instant at) {
        return new Kitchen(acceptWithin, commission, number, at, acceptedAt, readyAt);
    }

    public Kitchen accepted(Instant at) {
        return new Kitchen(acceptWithin, commission, dayNo, paidAt, at, readyAt);
    }

    public Kitchen ready(Instant at) {
        return new Kitchen(acceptWithin, commission, dayNo, paidAt, acceptedAt, at);
    }

    boolean hasStarted(Instant now) {
        return acceptedAt != null
                || readyAt != null
                || (acceptWithin.isZero() && paidAt != null && !now.isBefore(paidAt.plus(STARTS_AFTER)));
    }

    public boolean mustAccept() {
        return !acceptWithin.isZero() && acceptedAt == null;
    }
}
