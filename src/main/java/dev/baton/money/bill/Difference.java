package dev.baton.money.bill;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Fen;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A mismatch between a provider's records and Baton's. {@code number} is a transaction id, a refund number or a
 * withdrawal number.
 */
public record Difference(
        Kind kind,
        String number,
        @Nullable String orderNo,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Fen oursFen,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Fen theirsFen) {

    @Schema(name = "DifferenceKind")
    public enum Kind {
        PAYMENT_MISSING_HERE,
        PAYMENT_MISSING_THERE,
        PAYMENT_AMOUNT_DIFFERS,
        REFUND_MISSING_HERE,
        REFUND_MISSING_THERE,
        REFUND_AMOUNT_DIFFERS,
        /** A row is dated outside the bill's days. It is still compared like the other rows. */
        OUTSIDE_THE_DAY,
        /**
         * For this kind and the next three, staff had already marked the refund or payout as paid when the provider's
         * result arrived.
         */
        REFUND_FAILED_THERE,
        REFUND_MAYBE_TWICE,
        PAYOUT_FAILED_THERE,
        PAYOUT_MAYBE_TWICE,
        /** The provider has paid a withdrawal that Baton does not know. */
        PAYOUT_MISSING_HERE,
        /** The provider has paid a withdrawal that Baton never asked it to pay. */
        PAYOUT_NOT_ASKED
    }
}
