package dev.baton.money.ledger;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Scalar;

/** A ledger account: one of the operator's own, or a person's wallet. */
public sealed interface Account extends Scalar<String> {

    /** Parses an account from its {@link #value()}. */
    static Account of(String value) {
        return value.contains(":") ? new Wallet(Caller.of(value)) : Books.valueOf(value);
    }

    /** The operator's own accounts. They have no balance row, so concurrent orders never contend for a lock on them. */
    enum Books implements Account {
        /** The counter-account for all money that comes in or goes out through the cashier. */
        CASHIER("收银台", "Cashier"),
        WECHAT("微信支付", "WeChat Pay"),
        /** Money that customers have paid and that is not yet earned or due for refund. */
        HELD("代管款", "Held for orders"),
        /** Money owed to customers, held here until the provider confirms the refund. */
        REFUNDS_DUE("待退款", "Refunds due"),
        /** Money withdrawn from wallets, held here until the provider reports that the transfer succeeded or failed. */
        RESERVED("提现中", "Being withdrawn"),
        PLATFORM("平台", "Platform");

        private final Bilingual title;

        Books(String zh, String en) {
            this.title = new Bilingual(zh, en);
        }

        public Bilingual title() {
            return title;
        }

        @Override
        public String value() {
            return name();
        }
    }

    record Wallet(Caller owner) implements Account {

        @Override
        public String value() {
            return owner.value();
        }
    }
}
