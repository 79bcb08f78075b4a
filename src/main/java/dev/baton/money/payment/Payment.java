package dev.baton.money.payment;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Provider;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Money that came in, and what it turned out to be. */
public record Payment(
        @JsonIgnore OrderNo orderNo,
        String transactionId,
        Fen amountFen,
        Purpose purpose,
        Provider provider,
        Instant at) {

    @Schema(name = "PaymentPurpose")
    public enum Purpose {
        /** It paid for the order. */
        DUE,
        /** The order was paid already, or had ended. It is refunded. */
        SURPLUS,
        WRONG_AMOUNT,
        NO_SUCH_ORDER,
        /** The order's process could not take it. It becomes one of the others once the process is back. */
        WAITING
    }

    Payment as(Purpose decided) {
        return new Payment(orderNo, transactionId, amountFen, decided, provider, at);
    }

    /** For the books, where an order that gets this number later must not inherit the money. */
    @Nullable OrderNo knownOrderNo() {
        return purpose == Purpose.NO_SUCH_ORDER ? null : orderNo;
    }
}
