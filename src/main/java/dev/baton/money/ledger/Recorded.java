package dev.baton.money.ledger;

/**
 * The response to a provider's message. {@code status} is that of the order, refund or withdrawal after the message.
 */
public record Recorded(String status, boolean duplicate) {
    public static Recorded at(Enum<?> status, boolean duplicate) {
        return new Recorded(status.name(), duplicate);
    }
}
