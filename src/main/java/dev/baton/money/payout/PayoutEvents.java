package dev.baton.money.payout;

/** What the providers listen for. Both are published inside the withdrawal's transaction. */
public final class PayoutEvents {
    private PayoutEvents() {}

    public record Requested(Withdrawal withdrawal) {}

    /** The provider has answered, or a person has. A request that is still on its way could now pay twice. */
    public record Ended(Withdrawal withdrawal) {}
}
