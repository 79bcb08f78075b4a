package dev.baton.money.payout;

/** The events that provider integrations listen for. Both are published inside the withdrawal's transaction. */
public final class PayoutEvents {
    private PayoutEvents() {}

    public record Requested(Withdrawal withdrawal) {}

    /**
     * The provider or an admin has ended the withdrawal. A request that is still queued must be dropped, or it could
     * pay twice.
     */
    public record Ended(Withdrawal withdrawal) {}
}
