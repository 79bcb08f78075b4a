package dev.baton.money.settlement;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.order.CourierRules;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Works out whom a ruling makes liable, and how much of a refund they can be made to bear. */
@Service
public class Liabilities {

    private final CourierRules couriers;
    private final EventLog events;
    private final Ledger ledger;
    private final ExpectedShares expected;

    Liabilities(CourierRules couriers, EventLog events, Ledger ledger, ExpectedShares expected) {
        this.couriers = couriers;
        this.events = events;
        this.ledger = ledger;
        this.expected = expected;
    }

    Settlement.Liability of(Order order, Ruling ruling, String reference) {
        Liable liable = requireNonNullElse(ruling.liable(), Liable.PLATFORM);
        if (ruling.courierId() != null && liable != Liable.COURIER) {
            throw Refusal.invalid("courierId", "只能在 liable 为 COURIER 时填写", "can be given only if liable is COURIER");
        }
        if (liable == Liable.PLATFORM) {
            return Settlement.Liability.ofThePlatform(reference);
        }
        Optional<Caller> party = liable == Liable.COURIER
                ? courier(order, ruling.courierId()).map(Caller::courier)
                : Optional.ofNullable(order.merchantId()).map(Caller::merchant);
        var wallet = new Account.Wallet(
                party.orElseThrow(() -> Refusal.invalid("liable", "不是该订单的一方", "is no party to this order")));
        return new Settlement.Liability(
                wallet,
                Boolean.TRUE.equals(ruling.exceedShare()) ? Fen.of(Fen.MAX_PAYMENT) : shareOf(wallet, order),
                reference);
    }

    /** Whoever held the order when a problem was last reported, or else its last holder. */
    public Optional<Id> courierAtFault(Order order) {
        return events.lastTimeOf(order.no(), List.of("REPORT_PROBLEM", "COMPLAIN"))
                .flatMap(at -> couriers.holderAt(order.no(), at))
                .or(() -> lastCourierOf(order).map(Caller::subject));
    }

    Optional<Caller> lastCourierOf(Order order) {
        return couriers.holdersOf(order.no()).stream().findFirst().map(Caller::courier);
    }

    private Optional<Id> courier(Order order, @Nullable Id chosen) {
        if (chosen != null && !couriers.holdersOf(order.no()).contains(chosen)) {
            throw Refusal.invalid("courierId", "从未接过该订单", "has never held this order");
        }
        return Optional.ofNullable(chosen).or(() -> courierAtFault(order));
    }

    /** What the party has got from the order, or is going to get, less what it has borne already. */
    private Fen shareOf(Account.Wallet wallet, Order order) {
        Fen toCome = order.status().isFinal() ? Fen.ZERO : expected.onCompletion(order, wallet.owner());
        return standingOf(wallet, order).plus(toCome).beyond(Fen.ZERO);
    }

    /** How much less a takeaway order's merchant has got than a completed order would have paid it. */
    public Fen unpaidGoodsOf(Order order) {
        Caller merchant = Caller.merchant(requireNonNull(order.merchantId()));
        return expected.onCompletion(order, merchant).beyond(standingOf(new Account.Wallet(merchant), order));
    }

    /** Gives everyone back what they have borne on this order. */
    List<Settlement.Share> toReturn(Order order) {
        return ledger.entriesIn(order.no(), EntryKind.LIABILITY).stream()
                .map(borne -> new Settlement.Share(
                        borne.from(), borne.amount(), EntryKind.LIABILITY_RETURNED, borne.reference()))
                .toList();
    }

    private Fen standingOf(Account.Wallet wallet, Order order) {
        return Fen.sum(ledger.standingsIn(order.no()).stream()
                .filter(standing -> standing.account().equals(wallet))
                .map(Ledger.Standing::amount));
    }
}
