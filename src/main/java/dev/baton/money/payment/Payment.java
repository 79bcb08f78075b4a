package dev.baton.money.payment;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Provider;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A payment that was received. {@code purpose} says how Baton classified it. */
public record Payment(
        @JsonIgnore OrderNo orderNo,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String chargeNo,
        String transactionId,
        Fen amountFen,
        Purpose purpose,
        Provider provider,
        Instant at) {

    @Schema(name = "PaymentPurpose")
    public enum Purpose {
        /** It paid for the order, or for one of its charges. */
        DUE,
        /** The order or the charge was already paid or had ended, so the payment is refunded. */
        SURPLUS,
        WRONG_AMOUNT,
        NO_SUCH_ORDER,
        /**
         * The order's process was stopped, or at an operator's step. The payment gets another purpose once it goes on.
         */
        WAITING
    }

    Payment as(Purpose decided) {
        return new Payment(orderNo, chargeNo, transactionId, amountFen, decided, provider, at);
    }

    /**
     * The order number for the ledger. Null if there was no such order, so that a later order with that number does not
     * inherit the money.
     */
    @Nullable OrderNo knownOrderNo() {
        return purpose == Purpose.NO_SUCH_ORDER ? null : orderNo;
    }
}
