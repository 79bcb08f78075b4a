package dev.baton.money.settlement;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.order.CourierRules;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.platform.http.input.Bodies;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Loads what the rules about an order's money need. */
@Service
public class FundsReader {

    private final Refunds refunds;
    private final ChargeTable charges;
    private final Ledger ledger;
    private final CourierRules couriers;
    private final EventLog events;
    private final ExpectedShares expected;
    private final Bodies bodies;

    FundsReader(
            Refunds refunds,
            ChargeTable charges,
            Ledger ledger,
            CourierRules couriers,
            EventLog events,
            ExpectedShares expected,
            Bodies bodies) {
        this.refunds = refunds;
        this.charges = charges;
        this.ledger = ledger;
        this.couriers = couriers;
        this.events = events;
        this.expected = expected;
        this.bodies = bodies;
    }

    public Funds of(Order order) {
        OrderNo no = order.no();
        List<Id> assignees = couriers.couriersOf(no);
        Optional<Id> atFault = events.lastTimeOf(no, List.of("REPORT_PROBLEM", "COMPLAIN"))
                .flatMap(at -> couriers.courierAt(no, at))
                .or(() -> assignees.stream().findFirst());
        return new Funds(
                order,
                held(order, refunds.isPaid(no) ? order.amount() : Fen.ZERO, charges.paidOf(order)),
                refunds.refundable(no),
                ledger.standingsIn(no),
                ledger.entriesIn(no, EntryKind.LIABILITY),
                expected.onCompletion(order),
                assignees,
                atFault.orElse(null));
    }

    /** For an order that has been paid. An ordinary one, without goods or charges, takes no query. */
    public Takings takingsOf(Order order, boolean withGoods) {
        List<Charge> paid = charges.paidOf(order);
        return new Takings(
                order,
                held(order, order.amount(), paid),
                paid,
                withGoods ? couriers.buyerOf(order).orElse(null) : null);
    }

    /** What a dispatcher granted when the order failed. */
    public Fen grantedOn(Order order) {
        return Fen.sum(ledger.entriesIn(order.no(), EntryKind.SHARE).stream().map(Ledger.Entry::amount));
    }

    /** The amounts and the liable party of a dispatcher's decision. */
    public Ruling rulingIn(OrderDecision decision) {
        return bodies.read(decision.details(), Ruling.class);
    }

    private Fen held(Order order, Fen firstPayment, List<Charge> paid) {
        return firstPayment
                .plus(Fen.sum(paid.stream().map(Charge::amountFen)))
                .minus(order.adjusted() ? refunds.returnedFrom(order.no()) : Fen.ZERO);
    }
}
