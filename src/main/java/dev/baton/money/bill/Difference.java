package dev.baton.money.bill;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Fen;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Where a provider and the books disagree. {@code number} is a transaction id, or a refund's or a withdrawal's number.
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
        /** A row of the bill is dated on another day. It is compared like the others. */
        OUTSIDE_THE_DAY,
        /** This and the next two: a person had called it paid, and the provider's word came after theirs. */
        REFUND_FAILED_THERE,
        REFUND_MAYBE_TWICE,
        PAYOUT_FAILED_THERE
    }
}
