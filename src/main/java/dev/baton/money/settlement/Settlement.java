package dev.baton.money.settlement;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.order.Order;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One division of an order's money. Completion, cancellation, failure, a dispatcher's refund and an upheld complaint
 * differ only in what they pass to {@link #of}. Always, held + liabilities = refund + shares + left over.
 *
 * @param leftOver the platform's
 */
public record Settlement(Fen refund, List<Share> shares, List<Share> liabilities, Fen leftOver) {

    /** {@code reference} makes the ledger book it only once. */
    public record Share(Account account, Fen amount, EntryKind kind, String reference) {}

    /**
     * Who pays the part that the held money does not cover.
     *
     * @param mostOfARefund the platform bears the part of a refund that is beyond this
     */
    public record Liability(Account party, Fen mostOfARefund, String reference) {
        public static Liability ofThePlatform(String reference) {
            return new Liability(Account.Books.PLATFORM, Fen.ZERO, reference);
        }
    }

    /** @param held the order's money that has not been divided yet. The refund is taken from it first. */
    public static Settlement of(Fen held, Fen refund, List<Share> shares, Liability liability) {
        Fen wanted = refund.plus(Fen.sum(shares.stream().map(Share::amount)));
        Fen spared = liability.party() == Account.Books.PLATFORM
                ? Fen.ZERO
                : refund.beyond(held).beyond(liability.mostOfARefund());
        List<Share> liabilities = List.of(
                new Share(
                        liability.party(),
                        wanted.beyond(held).minus(spared),
                        EntryKind.LIABILITY,
                        liability.reference()),
                new Share(Account.Books.PLATFORM, spared, EntryKind.LIABILITY, liability.reference() + "/PLATFORM"));
        return new Settlement(refund, withoutZeros(shares), withoutZeros(liabilities), held.beyond(wanted));
    }

    public static Account.Wallet courierOf(Order order) {
        return new Account.Wallet(Caller.courier(order.assignee()));
    }

    /** The total of its shares of this kind. */
    public Fen paidAs(EntryKind kind) {
        return Fen.sum(shares.stream().filter(share -> share.kind() == kind).map(Share::amount));
    }

    /** What it pays out beyond the order's own money. */
    public Fen grant() {
        return Fen.sum(liabilities.stream().map(Share::amount));
    }

    /** What the settlement adds to this account, or takes from it if negative. A refund goes to no account. */
    public Fen changeOf(Account account) {
        return total(shares, account)
                .minus(total(liabilities, account))
                .plus(account == Account.Books.PLATFORM ? leftOver : Fen.ZERO);
    }

    /** The wallets that it changes, in the order in which they are locked. */
    public List<Account.Wallet> wallets() {
        return Stream.concat(shares.stream(), liabilities.stream())
                .map(Share::account)
                .filter(Account.Wallet.class::isInstance)
                .map(Account.Wallet.class::cast)
                .distinct()
                .sorted(Comparator.comparing(Account::value))
                .toList();
    }

    private static Fen total(List<Share> all, Account account) {
        return Fen.sum(
                all.stream().filter(share -> share.account().equals(account)).map(Share::amount));
    }

    private static List<Share> withoutZeros(List<Share> all) {
        return all.stream().filter(share -> !share.amount().isZero()).toList();
    }
}
