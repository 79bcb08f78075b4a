package dev.baton.money.ledger;

import dev.baton.core.Bilingual;

public enum EntryKind {
    PAYMENT("收款", "Payment"),
    EARNING("收入", "Earning"),
    /** Reimburses whoever bought or supplied the goods. */
    GOODS("货款", "Goods"),
    COMMISSION("佣金", "Commission"),
    /** A tip that was paid after the order was placed. */
    TIP("小费", "Tip"),
    /** What the goods cost beyond the order's first payment. */
    TOP_UP("补付货款", "Top-up"),
    CANCEL_FEE("取消费", "Cancellation fee"),
    /** What a dispatcher grants the courier or the merchant of an order that failed. */
    SHARE("分得", "Share"),
    /** Paid into the customer's wallet, beyond any refund. */
    COMPENSATION("赔偿", "Compensation"),
    /** What is left of the payment for an order that did not complete. */
    RETAINED("平台留存", "Retained"),
    REFUND_DUE("应退款", "Refund due"),
    /** Charges the liable party with what the order's own money does not cover. */
    LIABILITY("承担", "Liability"),
    /**
     * Reverses a LIABILITY entry if the order is later cancelled, because the customer's payment then covers the
     * refund.
     */
    LIABILITY_RETURNED("退还承担额", "Liability returned"),
    REFUND_PAID("已退款", "Refund paid"),
    /**
     * A payment of the wrong amount that the operator keeps, because a dispatcher has settled it with the payer outside
     * Baton.
     */
    KEPT("已留存", "Kept"),
    WITHDRAWAL("提现", "Withdrawal"),
    /** Returns a failed or rejected withdrawal to the wallet. */
    WITHDRAWAL_RETURNED("提现退回", "Withdrawal returned"),
    PAYOUT("提现到账", "Paid out"),
    /** A transfer that succeeded after its amount had been returned to the wallet. */
    LATE_PAYOUT("提现补扣", "Paid out after all"),
    /** An admin's correction of a wallet, either way, against the platform. */
    ADJUSTMENT("调账", "Adjustment");

    private final Bilingual title;

    EntryKind(String zh, String en) {
        this.title = new Bilingual(zh, en);
    }

    public Bilingual title() {
        return title;
    }
}
