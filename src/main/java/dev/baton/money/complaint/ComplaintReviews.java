package dev.baton.money.complaint;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.Charges;
import dev.baton.money.settlement.FundsReader;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.platform.engine.task.Decision;
import java.time.Clock;
import java.util.Locale;
import org.springframework.stereotype.Service;

/** The service tasks of {@code complaint.bpmn}. The caller holds the order's lock. */
@Service
public class ComplaintReviews {
    private static final Bilingual UPHELD = new Bilingual("订单 %s 的投诉成立", "Order %s: the complaint is upheld");
    private static final Bilingual DISMISSED = new Bilingual("订单 %s 的投诉不成立", "Order %s: the complaint is dismissed");

    private final ComplaintTable table;
    private final OrderTable orders;
    private final EventLog events;
    private final Ledger ledger;
    private final Charges charges;
    private final Feed feed;
    private final Clock clock;
    private final FundsReader funds;
    private final Settlements settlements;

    ComplaintReviews(
            ComplaintTable table,
            OrderTable orders,
            EventLog events,
            Ledger ledger,
            Charges charges,
            Feed feed,
            Clock clock,
            FundsReader funds,
            Settlements settlements) {
        this.table = table;
        this.orders = orders;
        this.events = events;
        this.ledger = ledger;
        this.charges = charges;
        this.feed = feed;
        this.clock = clock;
        this.funds = funds;
        this.settlements = settlements;
    }

    public void holdEarnings(String complaintNo) {
        Complaint complaint = table.get(complaintNo);
        ledger.dispute(complaint.orderNo());
        tell(
                complaint,
                "opened",
                new Bilingual("订单 %s 的投诉已受理，调度员会尽快处理", "Order %s: the complaint has reached a dispatcher"),
                new Bilingual(
                        "订单 %s 被投诉，处理完之前该单收入暂不可提现",
                        "Order %s has a complaint. What you got from it is on hold until it is decided"));
    }

    /** A customer who is right also owes no cancellation fee. */
    public void uphold(Decision decision) {
        table.close(decision.subject(), Complaint.Status.UPHELD).ifPresent(complaint -> {
            Step<OrderDecision> step = close(complaint, decision);
            String number = settlements.nextRefundNo();
            Settlement settlement = Rulings.forComplaint(
                    funds.of(step.order()), funds.rulingIn(step.message()), complaint.filedBy(), number);
            settlements.amend(step, settlement, number);
            Fen refund = settlement.refund();
            charges.voidDue(step.order(), charge -> charge.kind() == Charge.Kind.CANCEL_FEE);
            tell(
                    complaint,
                    "upheld",
                    refund.isZero()
                            ? UPHELD
                            : new Bilingual(
                                            "订单 %s 的投诉成立，将退款 %s 元",
                                            "Order %s: the complaint is upheld, and %s yuan will be refunded")
                                    .with("%s", refund.yuan()),
                    UPHELD);
        });
    }

    public void dismiss(Decision decision) {
        table.close(decision.subject(), Complaint.Status.DISMISSED).ifPresent(complaint -> {
            close(complaint, decision);
            tell(complaint, "dismissed", DISMISSED, DISMISSED);
        });
    }

    private Step<OrderDecision> close(Complaint decided, Decision decision) {
        Order order = orders.get(decided.orderNo());
        var step = new Step<>(order, decision.by(), OrderDecision.of(decision), clock.instant());
        events.note(step, "complaint_" + decided.status().name().toLowerCase(Locale.ROOT));
        if (table.of(order.no()).stream().noneMatch(other -> other.status() == Complaint.Status.OPEN)) {
            ledger.endDispute(order.no());
        }
        return step;
    }

    /** A merchant's complaint is none of the customer's business. */
    private void tell(Complaint complaint, String type, Bilingual toComplainant, Bilingual toOthers) {
        Order order = orders.get(complaint.orderNo());
        feed.send(order.parties()
                .filter(party -> party.role() != Role.CUSTOMER || complaint.filedBy() == Role.CUSTOMER)
                .map(party -> new Notice(
                        party,
                        "complaint." + type,
                        order.no(),
                        (party.role() == complaint.filedBy() ? toComplainant : toOthers).with(order.no())))
                .toList());
    }
}
