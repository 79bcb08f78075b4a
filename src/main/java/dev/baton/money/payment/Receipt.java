package dev.baton.money.payment;

import dev.baton.core.Fen;
import dev.baton.order.OrderMessage;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A provider's signed confirmation that it received a payment. */
public record Receipt(
        String transactionId, Fen amountFen, @Nullable Instant occurredAt) implements OrderMessage {

    @Override
    public String name() {
        return "PAY";
    }
}
