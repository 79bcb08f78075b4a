package dev.baton.ledger;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.core.Scalar;

/** A place where money stands. */
public sealed interface Account extends Scalar<String> {

    /** From its {@link #value()}. */
    static Account named(String value) {
        String[] owner = value.split(":", 2);
        return owner.length == 1
                ? Books.valueOf(value)
                : new Wallet(new Caller(new Id(owner[1]), Role.valueOf(owner[0])));
    }

    /** The operator's own accounts. They keep no balance row, so no two orders ever wait for each other here. */
    enum Books implements Account {
        /** The other side of all that customers pay in and are paid back. */
        CASHIER,
        /** Paid by customers, and not yet earned or owed back. */
        HELD,
        /** Owed back, until the provider confirms the refund. */
        REFUNDS_DUE,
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
