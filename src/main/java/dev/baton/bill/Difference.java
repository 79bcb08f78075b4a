package dev.baton.bill;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Fen;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** {@code number} is a payment's transaction id or a refund's number. */
public record Difference(
        Kind kind,
        String number,
        String orderNo,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Fen oursFen,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Fen theirsFen) {

    @Schema(name = "DifferenceKind")
    public enum Kind {
        PAYMENT_MISSING_HERE,
        PAYMENT_MISSING_THERE,
        PAYMENT_AMOUNT_DIFFERS,
        REFUND_MISSING_HERE,
        REFUND_MISSING_THERE,
        REFUND_AMOUNT_DIFFERS
    }
}
