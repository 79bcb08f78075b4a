package dev.baton.payment;

/** What became of a provider's message: the status of the order or the refund afterwards. */
public record Recorded(String status, boolean duplicate) {

    static Recorded at(Enum<?> status, boolean duplicate) {
        return new Recorded(status.name(), duplicate);
    }
}
