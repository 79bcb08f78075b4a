package dev.baton.money.ledger;

/**
 * The response to a provider's message. {@code status} is that of the order, refund or withdrawal after the message.
 */
public record CallbackAnswer(String status, boolean duplicate) {
    public static CallbackAnswer at(Enum<?> status, boolean duplicate) {
        return new CallbackAnswer(status.name(), duplicate);
    }
}
