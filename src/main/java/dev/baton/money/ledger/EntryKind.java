package dev.baton.money.ledger;

public enum EntryKind {
    PAYMENT,
    EARNING,
    /** Reimburses whoever bought or supplied the goods. */
    GOODS,
    COMMISSION,
    /** A tip that was paid after the order was placed. */
    TIP,
    /** What the goods cost beyond the order's first payment. */
    TOP_UP,
    CANCEL_FEE,
    /** What a dispatcher grants the courier or the merchant of an order that failed. */
    SHARE,
    /** Paid into the customer's wallet, beyond any refund. */
    COMPENSATION,
    /** What is left of the payment for an order that did not complete. */
    RETAINED,
    REFUND_DUE,
    /** Charges the liable party with what the order's own money does not cover. */
    LIABILITY,
    /**
     * Reverses a LIABILITY entry if the order is later cancelled, because the customer's payment then covers the
     * refund.
     */
    LIABILITY_RETURNED,
    REFUND_PAID,
    /**
     * A payment of the wrong amount that the operator keeps, because a dispatcher has settled it with the payer outside
     * Baton.
     */
    KEPT,
    WITHDRAWAL,
    /** Returns a failed or rejected withdrawal to the wallet. */
    WITHDRAWAL_RETURNED,
    PAYOUT,
    /** A transfer that succeeded after its amount had been returned to the wallet. */
    LATE_PAYOUT
}
