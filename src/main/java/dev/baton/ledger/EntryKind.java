package dev.baton.ledger;

public enum EntryKind {
    PAYMENT,
    EARNING,
    /** Pays back whoever bought or supplied the goods. */
    GOODS,
    COMMISSION,
    REFUND_DUE,
    REFUND_PAID,
    /** A wrong amount that a dispatcher has settled with the payer outside Baton. */
    KEPT
}
