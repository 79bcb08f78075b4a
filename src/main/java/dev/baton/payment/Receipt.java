package dev.baton.payment;

import dev.baton.core.Fen;
import dev.baton.order.OrderMessage;

/** A provider's signed word that money came in. */
public record Receipt(String transactionId, Fen amountFen) implements OrderMessage {

    @Override
    public String name() {
        return "PAY";
    }
}
