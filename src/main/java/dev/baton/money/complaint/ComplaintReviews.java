package dev.baton.money.complaint;

import dev.baton.core.Fen;
import dev.baton.core.Sentence;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.settlement.Rulings;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.platform.engine.task.Decision;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** The service tasks of {@code complaint.bpmn}. The caller holds the order's lock. */
@Service
public class ComplaintReviews {

    private final ComplaintTable table;
    private final Orders orders;
    private final EventLog events;
    private final Ledger ledger;
    private final Rulings rulings;
    private final Feed feed;
    private final Clock clock;

    ComplaintReviews(
            ComplaintTable table,
            Orders orders,
            EventLog events,
            Ledger ledger,
            Rulings rulings,
            Feed feed,
            Clock clock) {
        this.table = table;
        this.orders = orders;
        this.events = events;
        this.ledger = ledger;
        this.rulings = rulings;
        this.feed = feed;
        this.clock = clock;
    }

    public void holdEarnings(String complaintNo) {
        Order order = orders.get(table.get(complaintNo).orderNo());
        ledger.dispute(order.no());
        tell(
                order,
                "opened",
                new Sentence("订单 %s 的投诉已受理，调度员会尽快处理", "Order %s: the complaint has reached a dispatcher"),
                new Sentence(
                        "订单 %s 被投诉，处理完之前该单收入暂不可提现",
                        "Order %s has a complaint. What you got from it is on hold until it is decided"));
    }

    public void uphold(Decision decision) {
        close(decision, Complaint.Status.UPHELD).ifPresent(step -> {
            Fen refund = rulings.uphold(step).refund();
            Sentence upheld = new Sentence("订单 %s 的投诉成立", "Order %s: the complaint is upheld");
            tell(
                    step.order(),
                    "upheld",
                    refund.isZero()
                            ? upheld
                            : new Sentence(
                                            "订单 %s 的投诉成立，将退款 %s 元",
                                            "Order %s: the complaint is upheld, and %s yuan will be refunded")
                                    .with("%s", refund.yuan()),
                    upheld);
        });
    }

    public void dismiss(Decision decision) {
        close(decision, Complaint.Status.DISMISSED).ifPresent(step -> {
            Sentence dismissed = new Sentence("订单 %s 的投诉不成立", "Order %s: the complaint is dismissed");
            tell(step.order(), "dismissed", dismissed, dismissed);
        });
    }

    /** Empty if the complaint was closed already. */
    private Optional<Step<OrderDecision>> close(Decision decision, Complaint.Status status) {
        return table.close(decision.subject(), status).map(complaint -> {
            Order order = orders.get(complaint.orderNo());
            var step = new Step<>(order, decision.by(), OrderDecision.of(decision), clock.instant());
            events.append(step, order.state(), "complaint_" + status.name().toLowerCase(Locale.ROOT));
            ledger.endDispute(order.no());
            return step;
        });
    }

    private void tell(Order order, String type, Sentence toCustomer, Sentence toOthers) {
        feed.send(order.parties()
                .map(party -> new Notice(
                        party,
                        "complaint." + type,
                        order.no(),
                        (order.isPlacedBy(party) ? toCustomer : toOthers).with(order.no())))
                .toList());
    }
}
