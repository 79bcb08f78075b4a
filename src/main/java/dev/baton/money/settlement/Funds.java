package dev.baton.money.settlement;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.order.Order;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a ruling needs to know of an order's money.
 *
 * @param held what has been paid and not yet divided
 * @param standings what each account has got from the order so far
 * @param borne what liable parties have put in
 * @param expected what the order would pay out if it completed
 * @param couriers everyone to whom it has been assigned, the latest first
 * @param courierAtFault its courier when a problem was last reported, or else its last courier
 */
public record Funds(
        Order order,
        Fen held,
        Fen refundable,
        List<Ledger.Standing> standings,
        List<Ledger.Entry> borne,
        List<Settlement.Share> expected,
        List<Id> couriers,
        @Nullable Id courierAtFault) {

    /** How much less a takeaway order's merchant has got than a completed order would have paid it. */
    public Fen unpaidGoods() {
        var merchant = new Account.Wallet(Caller.merchant(requireNonNull(order.merchantId())));
        return expectedBy(merchant).beyond(standingOf(merchant));
    }

    /** Whom a ruling makes liable, and how much of a refund they can be made to bear. */
    Settlement.Liability liability(Ruling ruling, String reference) {
        Liable liable = requireNonNullElse(ruling.liable(), Liable.PLATFORM);
        if (ruling.courierId() != null && liable != Liable.COURIER) {
            throw Refusal.invalid("courierId", "只能在 liable 为 COURIER 时填写", "can be given only if liable is COURIER");
        }
        if (ruling.courierId() != null && !couriers.contains(ruling.courierId())) {
            throw Refusal.invalid("courierId", "从未接过该订单", "has never held this order");
        }
        if (liable == Liable.PLATFORM) {
            return Settlement.Liability.ofThePlatform(reference);
        }
        Optional<Caller> party = liable == Liable.COURIER
                ? Optional.ofNullable(ruling.courierId() == null ? courierAtFault : ruling.courierId())
                        .map(Caller::courier)
                : Optional.ofNullable(order.merchantId()).map(Caller::merchant);
        var wallet = new Account.Wallet(
                party.orElseThrow(() -> Refusal.invalid("liable", "不是该订单的一方", "is no party to this order")));
        return new Settlement.Liability(
                wallet,
                Boolean.TRUE.equals(ruling.exceedShare()) ? Fen.of(Fen.MAX_PAYMENT) : shareOf(wallet),
                reference);
    }

    /** What the party has got from the order, or is going to get, less what it has borne already. */
    private Fen shareOf(Account.Wallet wallet) {
        return standingOf(wallet)
                .plus(order.status().isFinal() ? Fen.ZERO : expectedBy(wallet))
                .beyond(Fen.ZERO);
    }

    private Fen expectedBy(Account.Wallet wallet) {
        return Fen.sum(expected.stream()
                .filter(share -> share.account().equals(wallet))
                .map(Settlement.Share::amount));
    }

    private Fen standingOf(Account.Wallet wallet) {
        return Fen.sum(standings.stream()
                .filter(standing -> standing.account().equals(wallet))
                .map(Ledger.Standing::amount));
    }
}
