package dev.baton.money.payout;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.customer.Customers;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import java.util.List;
import org.springframework.stereotype.Component;

/** Checks whether someone may receive a payout. */
@Component
record Payees(Couriers couriers, Merchants merchants, Ledger ledger, Customers customers, PayoutAddresses addresses) {

    /** Refuses a courier whose account is blocked. */
    Withdrawal.Payee of(Caller caller) {
        if (caller.role() == Role.CUSTOMER) {
            return new Withdrawal.Payee(
                    caller.role(), caller.subject(), caller.subject().value(), null);
        }
        if (caller.role() == Role.MERCHANT) {
            Merchant merchant = merchants.get(caller.subject());
            return new Withdrawal.Payee(caller.role(), caller.subject(), merchant.name(), merchant.phone());
        }
        Courier courier = couriers.find(caller.subject()).orElseThrow(Couriers::unknown);
        if (courier.accountBlocked()) {
            throw Code.ACCOUNT_BLOCKED.because("账户已冻结，不能提现", "The account is blocked, so nothing can be withdrawn");
        }
        return new Withdrawal.Payee(caller.role(), caller.subject(), courier.name(), courier.phone());
    }

    /** Whether staff have blocked or disabled this person. They keep their money, but an admin looks at it first. */
    boolean isBarred(Caller owner) {
        return switch (owner.role()) {
            case CUSTOMER -> customers.get(owner.subject()).blocked();
            case MERCHANT -> !merchants.get(owner.subject()).enabled();
            default ->
                couriers.find(owner.subject())
                        .filter(courier -> courier.enabled() && courier.approved())
                        .isEmpty();
        };
    }

    /**
     * Rechecks the payee before an admin sends an already reserved withdrawal. Refuses a blocked courier, a negative
     * balance, or an address that is no longer theirs.
     */
    void requireStillPayable(Withdrawal withdrawal) {
        if (!addresses.isCurrent(withdrawal)) {
            throw Code.PAYEE_CHANGED.because(
                    "%s 的微信已在申请之后解绑，这笔钱不能再转给原来的微信",
                    "%s is no longer linked to the WeChat user that this withdrawal was for, so it cannot be paid",
                    withdrawal.payee().name());
        }
        Caller caller = withdrawal.payee().caller();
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

    boolean isInGoodStanding(Withdrawal withdrawal) {
        Caller owner = withdrawal.payee().caller();
        boolean blocked = owner.role() == Role.COURIER
                && couriers.find(owner.subject())
                        .filter(Courier::accountBlocked)
                        .isPresent();
        return !blocked
                && !isBarred(owner)
                && ledger.inDebtAmong(List.of(owner)).isEmpty();
    }
}
