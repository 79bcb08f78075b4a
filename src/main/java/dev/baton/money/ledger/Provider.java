package dev.baton.money.ledger;

import dev.baton.core.Actor;

/** A payment provider, which collects and pays out money for the operator. */
public enum Provider {
    /** The operator's own payment service or campus card. */
    CASHIER(Account.Books.CASHIER, Actor.Unattended.CASHIER),
    WECHAT(Account.Books.WECHAT, Actor.Unattended.WECHAT);

    private final Account account;
    private final Actor actor;

    Provider(Account account, Actor actor) {
        this.account = account;
        this.actor = actor;
    }

    public Account account() {
        return account;
    }

    public Actor actor() {
        return actor;
    }
}
