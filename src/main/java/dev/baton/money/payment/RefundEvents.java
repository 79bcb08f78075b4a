package dev.baton.money.payment;

/** What the providers listen for. Both are published inside the refund's transaction. */
public final class RefundEvents {

    private RefundEvents() {}

    public record Requested(Refund refund) {}

    /** The provider has answered, or a person has. A request that is still on its way could now pay twice. */
    public record Answered(Refund refund) {}
}
