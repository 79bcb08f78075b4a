package dev.baton.errand;

import dev.baton.core.Fen;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The merchant's side of a takeaway order, with the terms that they had when it was placed.
 *
 * @param numbered given at the payment
 */
public record Kitchen(
        Duration acceptWithin,
        Fen commission,
        Merchants.@Nullable DayNo numbered,
        @Nullable Instant paidAt,
        @Nullable Instant acceptedAt,
        @Nullable Instant readyAt) {

    public static final Kitchen NONE = new Kitchen(Duration.ZERO, Fen.ZERO, null, null, null, null);

    /** A merchant that accepts automatically is taken to be cooking this long after the payment. */
    private static final Duration STARTS_AFTER = Duration.ofMinutes(2);

    /**
     * @param closedFor a meal may be booked while its shop is closed, and the time to accept it counts from the opening
     */
    static Kitchen of(Merchant merchant, Fen goods, Duration closedFor) {
        Duration usual = Duration.ofSeconds(merchant.acceptWithinSeconds());
        return new Kitchen(
                usual.isZero() ? usual : usual.plusSeconds(closedFor.toSeconds()),
                goods.share(merchant.commissionBps()),
                null,
                null,
                null,
                null);
    }

    public @Nullable Integer dayNo() {
        return numbered == null ? null : numbered.value();
    }

    public Kitchen paid(Merchants.DayNo number, Instant at) {
        return new Kitchen(acceptWithin, commission, number, at, acceptedAt, readyAt);
    }

    public Kitchen accepted(Instant at) {
        return new Kitchen(acceptWithin, commission, numbered, paidAt, at, readyAt);
    }

    public Kitchen ready(Instant at) {
        return new Kitchen(acceptWithin, commission, numbered, paidAt, acceptedAt, at);
    }

    /** The commission shrinks in proportion, rounded down. */
    public Kitchen forFewerGoods(Fen before, Fen after) {
        Fen smaller = before.isZero() ? Fen.ZERO : Fen.of(commission.value() * after.value() / before.value());
        return new Kitchen(acceptWithin, smaller, numbered, paidAt, acceptedAt, readyAt);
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
