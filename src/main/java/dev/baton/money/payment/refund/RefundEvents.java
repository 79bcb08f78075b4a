package dev.baton.money.payment.refund;

/** The events that provider integrations listen for. Both are published inside the refund's transaction. */
public final class RefundEvents {

    private RefundEvents() {}

    public record Requested(Refund refund) {}

    /**
     * The provider or a dispatcher has given the refund's result. A request that is still queued must be dropped, or it
     * could pay twice.
     */
    public record Answered(Refund refund) {}
}
