package dev.baton.money.settlement;

import dev.baton.core.Actor;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.Charges;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;

/**
 * Books a settlement and starts its refund, after the event that ends or changes the order. The caller holds the
 * order's lock.
 */
@Service
public class Settlements {

    private final SettlementBooks books;
    private final FundsReader funds;
    private final Refunds refunds;
    private final Charges charges;
    private final OrderTable orders;
    private final Clock clock;

    Settlements(
            SettlementBooks books,
            FundsReader funds,
            Refunds refunds,
            Charges charges,
            OrderTable orders,
            Clock clock) {
        this.books = books;
        this.funds = funds;
        this.refunds = refunds;
        this.charges = charges;
        this.orders = orders;
        this.clock = clock;
    }

    /** Pays out a completed order. Unpaid tips lapse; other charges stay due. */
    public void payOut(Order order, Settlement settlement) {
        charges.voidDue(order, Charge::offered);
        books.book(order, Actor.Unattended.BATON, settlement, EntryKind.COMMISSION, clock.instant());
    }

    /** For an order that is cancelled or has failed. */
    public void callOff(Step<?> step, Settlement ruled) {
        charges.voidDue(step.order(), charge -> true);
        books.book(step.order(), step.actor(), ruled, EntryKind.RETAINED, clock.instant());
        refunds.refund(step.orderNo(), ruled.refund(), nextRefundNo(), null);
    }

    /** Refunds what an open order no longer needs. */
    public void giveBack(OrderNo orderNo, Fen amount) {
        orders.change(orderNo, Order::asAdjusted);
        refunds.refund(orderNo, amount, nextRefundNo(), null);
    }

    /** Books a refund or a compensation that leaves the order's status as it is. */
    public void amend(Step<?> step, Settlement settlement, String refundNo) {
        books.book(step.order(), step.actor(), settlement, EntryKind.RETAINED, clock.instant());
        if (!settlement.refund().isZero()) {
            refunds.refund(
                    step.orderNo(),
                    settlement.refund(),
                    refundNo,
                    settlement.liabilities().get(0).account());
        }
    }

    public String nextRefundNo() {
        return refunds.nextNumber();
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
        Settlement.Share share =
                funds.takingsOf(order, charge.kind() == Charge.Kind.GOODS).couriersShare(charge);
        return Settlement.of(held, Fen.ZERO, List.of(share), Settlement.Liability.ofThePlatform(charge.chargeNo()));
    }
}
