package dev.baton.money.payment;

import dev.baton.core.Fen;
import dev.baton.order.OrderMessage;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A provider's signed confirmation that it received a payment. {@code chargeNo} is null for an order's first payment.
 */
public record Receipt(
        String transactionId,
        Fen amountFen,
        @Nullable String chargeNo,
        @Nullable Instant occurredAt) implements OrderMessage {

    @Override
    public String name() {
        return "PAY";
    }
}
