package dev.baton.money.payout;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.merchant.Merchants;
import org.springframework.stereotype.Component;

/** Checks whether someone may receive a payout. */
@Component
class Payees {
    private final Couriers couriers;
    private final Merchants merchants;
    private final Ledger ledger;

    Payees(Couriers couriers, Merchants merchants, Ledger ledger) {
        this.couriers = couriers;
        this.merchants = merchants;
        this.ledger = ledger;
    }

    /** Refuses a courier whose account is blocked. */
    Withdrawal.Payee of(Caller caller) {
        if (caller.role() == Role.CUSTOMER) {
            return new Withdrawal.Payee(
                    caller.role(), caller.subject(), caller.subject().value());
        }
        if (caller.role() == Role.MERCHANT) {
            return new Withdrawal.Payee(
                    caller.role(),
                    caller.subject(),
                    merchants.get(caller.subject()).name());
        }
        Courier courier = couriers.find(caller.subject()).orElseThrow(Couriers::unknown);
        if (courier.accountBlocked()) {
            throw Code.ACCOUNT_BLOCKED.because("账户已冻结，不能提现", "The account is blocked, so nothing can be withdrawn");
        }
        return new Withdrawal.Payee(caller.role(), caller.subject(), courier.name());
    }

    /**
     * Rechecks the payee before an admin sends an already reserved withdrawal. Refuses a blocked courier or a negative
     * balance.
     */
    void requireStillPayable(Caller caller) {
        String name = of(caller).name();
        Fen available = ledger.lockBalanceOf(new Account.Wallet(caller)).availableFen();
        if (available.value() < 0) {
            throw Code.INSUFFICIENT_BALANCE.because(
                    "%s 的钱包现欠 %s 元，不能转账",
                    "The wallet of %s is now %s yuan in debt, so this cannot be paid",
                    name,
                    Fen.ZERO.minus(available).yuan());
        }
    }
}
