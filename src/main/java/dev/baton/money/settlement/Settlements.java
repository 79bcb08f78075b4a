package dev.baton.money.settlement;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payment.Charge;
import dev.baton.money.payment.ChargeTable;
import dev.baton.money.payment.Charges;
import dev.baton.money.payment.Refunds;
import dev.baton.money.settlement.Settlement.Liability;
import dev.baton.money.settlement.Settlement.Share;
import dev.baton.order.CourierRules;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Divides an order's money, after the event that ends or changes the order. The caller holds the order's lock. */
@Service
public class Settlements {

    private final SettlementBooks books;
    private final Ledger ledger;
    private final Refunds refunds;
    private final Charges charges;
    private final ChargeTable chargeTable;
    private final Orders orders;
    private final CourierRules couriers;
    private final Clock clock;

    Settlements(
            SettlementBooks books,
            Ledger ledger,
            Refunds refunds,
            Charges charges,
            ChargeTable chargeTable,
            Orders orders,
            CourierRules couriers,
            Clock clock) {
        this.books = books;
        this.ledger = ledger;
        this.refunds = refunds;
        this.charges = charges;
        this.chargeTable = chargeTable;
        this.orders = orders;
        this.couriers = couriers;
        this.clock = clock;
    }

    /**
     * Pays out a completed order. The courier gets the charges that were paid, and the platform what is left. Unpaid
     * tips lapse; other charges stay due.
     */
    public Settlement complete(Order order, List<Share> shares) {
        charges.voidDue(order, Charge::offered);
        List<Share> all = Stream.concat(
                        shares.stream(),
                        chargeTable.paidOf(order).stream()
                                .filter(charge -> !charge.addsToBudget())
                                .map(charge -> couriersShare(order, charge)))
                .toList();
        return payOut(
                order,
                Settlement.of(
                        held(order, order.amount()),
                        Fen.ZERO,
                        all,
                        Liability.ofThePlatform(order.no().value())));
    }

    /**
     * Divides a fare that was paid after its write-off. What the courier was granted then counts towards their earning.
     */
    public Settlement completeLate(Order order, Share earning) {
        Fen granted =
                Fen.sum(ledger.entriesIn(order.no(), EntryKind.SHARE).stream().map(Ledger.Entry::amount));
        var rest = new Share(earning.account(), earning.amount().beyond(granted), earning.kind(), earning.reference());
        return payOut(
                order,
                Settlement.of(
                        order.amount(),
                        Fen.ZERO,
                        List.of(rest),
                        Liability.ofThePlatform(order.no().value())));
    }

    private Settlement payOut(Order order, Settlement settlement) {
        books.book(order, Actor.Unattended.BATON, settlement, EntryKind.COMMISSION, clock.instant());
        return settlement;
    }

    /** Ends an order that is cancelled or has failed, as {@link Rulings} has worked out. */
    Settlement end(Step<?> step, Settlement ruled) {
        charges.voidDue(step.order(), charge -> true);
        books.book(step.order(), step.actor(), ruled, EntryKind.RETAINED, clock.instant());
        refunds.refund(step.orderNo(), ruled.refund(), refunds.nextNumber(), null);
        return ruled;
    }

    /** Refunds what an open order no longer needs, as far as anything is left to refund. Returns that amount. */
    public Fen giveBack(OrderNo orderNo, Fen amount) {
        Fen refund = amount.atMost(refunds.refundable(orderNo));
        orders.markAdjusted(orderNo);
        refunds.refund(orderNo, refund, refunds.nextNumber(), null);
        return refund;
    }

    /** Passes on a charge that was paid after its order had ended. Before that, it waits for the order's end. */
    public void passOn(Charge paid) {
        Order order = orders.get(paid.orderNo());
        if (order.status().isFinal()) {
            books.book(
                    order,
                    Actor.Unattended.BATON,
                    toCourier(order, paid, paid.amountFen()),
                    EntryKind.RETAINED,
                    order.state().since());
        }
    }

    /** Pays the courier a charge that the customer never paid, at the platform's expense. */
    public void cover(Charge unpaid, Actor by) {
        Order order = orders.get(unpaid.orderNo());
        books.book(order, by, toCourier(order, unpaid, Fen.ZERO), EntryKind.RETAINED, clock.instant());
    }

    private Settlement toCourier(Order order, Charge charge, Fen held) {
        return Settlement.of(
                held, Fen.ZERO, List.of(couriersShare(order, charge)), Liability.ofThePlatform(charge.chargeNo()));
    }

    /** Books a refund or a compensation that leaves the order's status as it is. */
    void amend(Order order, Actor by, Settlement settlement, String refundNo) {
        books.book(order, by, settlement, EntryKind.RETAINED, clock.instant());
        if (!settlement.refund().isZero()) {
            refunds.refund(
                    order.no(),
                    settlement.refund(),
                    refundNo,
                    settlement.liabilities().get(0).account());
        }
    }

    /** The money of an open order that has not been divided. */
    Fen held(Order order) {
        return held(order, refunds.isPaid(order.no()) ? order.amount() : Fen.ZERO);
    }

    private Fen held(Order order, Fen firstPayment) {
        return order.adjusted()
                ? firstPayment
                        .plus(Fen.sum(chargeTable.paidOf(order).stream().map(Charge::amountFen)))
                        .minus(refunds.returnedFrom(order.no()))
                : firstPayment;
    }

    private Share couriersShare(Order order, Charge charge) {
        return switch (charge.kind()) {
            case TIP -> new Share(courierOf(order), charge.amountFen(), EntryKind.TIP, charge.chargeNo());
            case CANCEL_FEE -> new Share(courierOf(order), charge.amountFen(), EntryKind.CANCEL_FEE, charge.chargeNo());
            case GOODS ->
                new Share(
                        new Account.Wallet(couriers.buyerOf(order).orElseThrow()),
                        charge.amountFen(),
                        EntryKind.TOP_UP,
                        charge.chargeNo());
        };
    }

    public static Account.Wallet courierOf(Order order) {
        return new Account.Wallet(Caller.courier(order.holder()));
    }
}
