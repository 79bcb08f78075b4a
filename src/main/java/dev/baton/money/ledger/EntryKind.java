package dev.baton.money.ledger;

public enum EntryKind {
    PAYMENT,
    EARNING,
    /** Reimburses whoever bought or supplied the goods. */
    GOODS,
    COMMISSION,
    REFUND_DUE,
    /** Charges a refund ordered by a dispatcher to the liable party. */
    LIABILITY,
    /**
     * Reverses a LIABILITY entry if the order is later cancelled or fails, because the customer's payment then covers
     * the refund.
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
