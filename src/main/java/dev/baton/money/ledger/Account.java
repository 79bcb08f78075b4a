package dev.baton.money.ledger;

import dev.baton.core.Caller;
import dev.baton.core.Scalar;

/** A place where money stands. */
public sealed interface Account extends Scalar<String> {

    /** From its {@link #value()}. */
    static Account named(String value) {
        return value.contains(":") ? new Wallet(Caller.named(value)) : Books.valueOf(value);
    }

    /** The operator's own accounts. They keep no balance row, so no two orders ever wait for each other here. */
    enum Books implements Account {
        /** The other side of all that comes in and goes out through the cashier. */
        CASHIER,
        WECHAT,
        /** Paid by customers, and not yet earned or owed back. */
        HELD,
        /** Owed back, until the provider confirms the refund. */
        REFUNDS_DUE,
        /** Withdrawn from wallets, until the provider confirms the transfer or its failure. */
        RESERVED,
        PLATFORM;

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
