package dev.baton.money.settlement;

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
import dev.baton.notification.feed.Feed;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Books an order's settlements, after the event that ends or changes the order. The caller holds the order's lock. */
@Service
public class Settlements {

    private final Ledger ledger;
    private final Refunds refunds;
    private final Charges charges;
    private final ChargeTable chargeTable;
    private final Orders orders;
    private final Feed feed;
    private final Clock clock;

    Settlements(
            Ledger ledger,
            Refunds refunds,
            Charges charges,
            ChargeTable chargeTable,
            Orders orders,
            Feed feed,
            Clock clock) {
        this.ledger = ledger;
        this.refunds = refunds;
        this.charges = charges;
        this.chargeTable = chargeTable;
        this.orders = orders;
        this.feed = feed;
        this.clock = clock;
    }

    /**
     * Pays out a completed order. The courier gets the charges that were paid, and the platform what is left. Unpaid
     * tips lapse; other charges stay due.
     *
     * @param hold how long the shares cannot be withdrawn
     */
    public Settlement complete(Order order, List<Share> shares, Duration hold) {
        charges.voidDue(order, charge -> charge.kind() == Charge.Kind.TIP);
        List<Share> all = Stream.concat(
                        shares.stream(), chargeTable.paidOf(order).stream().map(charge -> couriersShare(order, charge)))
                .toList();
        Settlement settlement = Settlement.of(
                held(order, order.amount()),
                Fen.ZERO,
                all,
                Liability.ofThePlatform(order.no().value()));
        return payOut(order, settlement, hold);
    }

    /**
     * Divides a fare that was paid after its write-off. What the courier was granted then counts towards their earning.
     */
    public Settlement completeLate(Order order, Share earning, Duration hold) {
        Fen granted =
                Fen.sum(ledger.entriesIn(order.no(), EntryKind.SHARE).stream().map(Ledger.Entry::amount));
        var rest = new Share(earning.account(), earning.amount().beyond(granted), earning.kind(), earning.reference());
        return payOut(
                order,
                Settlement.of(
                        order.amount(),
                        Fen.ZERO,
                        List.of(rest),
                        Liability.ofThePlatform(order.no().value())),
                hold);
    }

    private Settlement payOut(Order order, Settlement settlement, Duration hold) {
        book(
                order,
                settlement,
                EntryKind.COMMISSION,
                hold.isZero() ? null : clock.instant().plus(hold));
        return settlement;
    }

    /** Refunds a cancelled order, less a fee for its courier. Whoever bore an earlier refund gets it back. */
    public Settlement cancel(Order order, Fen fee) {
        charges.voidDue(order, charge -> true);
        Fen refundable = refunds.refundable(order.no());
        Fen kept = fee.atMost(refundable);
        var shares = new ArrayList<Share>();
        ledger.entriesIn(order.no(), EntryKind.LIABILITY)
                .forEach(borne -> shares.add(
                        new Share(borne.from(), borne.amount(), EntryKind.LIABILITY_RETURNED, borne.reference())));
        if (!kept.isZero()) {
            shares.add(new Share(
                    courierOf(order), kept, EntryKind.CANCEL_FEE, order.no().value()));
        }
        return end(
                order,
                Settlement.of(
                        held(order),
                        refundable.minus(kept),
                        shares,
                        Liability.ofThePlatform(order.no().value())));
    }

    /** Ends an order as {@link Rulings#forFailure} has worked out. */
    Settlement fail(Order order, Settlement ruled) {
        charges.voidDue(order, charge -> true);
        return end(order, ruled);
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
            payCourier(order, paid, paid.amountFen());
        }
    }

    /** Pays the courier a charge that the customer never paid, at the platform's expense. */
    public void cover(Charge unpaid) {
        payCourier(orders.get(unpaid.orderNo()), unpaid, Fen.ZERO);
    }

    private void payCourier(Order order, Charge charge, Fen held) {
        book(
                order,
                Settlement.of(
                        held,
                        Fen.ZERO,
                        List.of(couriersShare(order, charge)),
                        Liability.ofThePlatform(charge.chargeNo())),
                EntryKind.RETAINED,
                null);
    }

    /** Books a refund or a compensation that leaves the order's status as it is. */
    void amend(Order order, Settlement settlement, String refundNo) {
        book(order, settlement, EntryKind.RETAINED, null);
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
        boolean paid = refunds.isPaid(order.no());
        return held(order, paid ? order.amount() : Fen.ZERO);
    }

    private Fen held(Order order, Fen firstPayment) {
        return order.adjusted()
                ? firstPayment
                        .plus(Fen.sum(chargeTable.paidOf(order).stream().map(Charge::amountFen)))
                        .minus(refunds.returnedFrom(order.no()))
                : firstPayment;
    }

    private Settlement end(Order order, Settlement settlement) {
        book(order, settlement, EntryKind.RETAINED, null);
        refunds.refund(order.no(), settlement.refund(), refunds.nextNumber(), null);
        return settlement;
    }

    private void book(Order order, Settlement settlement, EntryKind leftOverAs, @Nullable Instant heldUntil) {
        // Wallets are locked in one order everywhere, so that two settlements cannot deadlock.
        Stream.concat(settlement.liabilities().stream(), settlement.shares().stream())
                .sorted(Comparator.comparing(share -> share.account().value()))
                .forEach(share -> {
                    if (share.kind() == EntryKind.LIABILITY) {
                        ledger.move(
                                share.amount(),
                                share.account(),
                                Account.Books.HELD,
                                share.kind(),
                                share.reference(),
                                order.no());
                    } else {
                        ledger.move(
                                share.amount(),
                                Account.Books.HELD,
                                share.account(),
                                share.kind(),
                                share.reference(),
                                order.no(),
                                heldUntil);
                    }
                    SettlementNotices.of(order, share).ifPresent(feed::send);
                });
        ledger.move(
                settlement.leftOver(),
                Account.Books.HELD,
                Account.Books.PLATFORM,
                leftOverAs,
                order.no().value(),
                order.no());
    }

    private static Share couriersShare(Order order, Charge charge) {
        return new Share(
                courierOf(order),
                charge.amountFen(),
                switch (charge.kind()) {
                    case TIP -> EntryKind.TIP;
                    case GOODS -> EntryKind.TOP_UP;
                    case CANCEL_FEE -> EntryKind.CANCEL_FEE;
                },
                charge.chargeNo());
    }

    public static Account.Wallet courierOf(Order order) {
        return new Account.Wallet(Caller.courier(order.holder()));
    }
}
