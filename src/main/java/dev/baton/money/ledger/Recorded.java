package dev.baton.money.ledger;

/** What became of a provider's message: the status of the order, the refund or the withdrawal afterwards. */
public record Recorded(String status, boolean duplicate) {
    public static Recorded at(Enum<?> status, boolean duplicate) {
        return new Recorded(status.name(), duplicate);
    }
}
