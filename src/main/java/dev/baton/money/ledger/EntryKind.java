package dev.baton.money.ledger;

public enum EntryKind {
    PAYMENT,
    EARNING,
    /** Pays back whoever bought or supplied the goods. */
    GOODS,
    COMMISSION,
    REFUND_DUE,
    /** A refund that a dispatcher has ordered, from whoever is liable for it. */
    LIABILITY,
    /** Reverses that where the order comes to nothing after all, since the payment then covers it. */
    LIABILITY_RETURNED,
    REFUND_PAID,
    /** A wrong amount that a dispatcher has settled with the payer outside Baton. */
    KEPT,
    WITHDRAWAL,
    /** The withdrawal has failed or was rejected. */
    WITHDRAWAL_RETURNED,
    PAYOUT,
    /** A transfer that was made although its withdrawal had been returned. */
    LATE_PAYOUT
}
