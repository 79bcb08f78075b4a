package dev.baton.order.change;

import dev.baton.core.Actor;
import dev.baton.grab.Assignments;
import dev.baton.grab.Listing;
import dev.baton.money.complaint.Complaints;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.Charges;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.platform.engine.correlation.Processes;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/**
 * Writes what errands and rides have in common. A rule says only what the order becomes; its assignment, its listing
 * and its timers follow from that. The statements wait in the transaction's batch.
 */
@Service
public class ChangeWriter {

    private final OrderTable orders;
    private final EventLog events;
    private final Assignments assignments;
    private final Processes processes;
    private final Settlements settlements;
    private final Charges charges;
    private final Complaints complaints;
    private final Feed feed;

    ChangeWriter(
            OrderTable orders,
            EventLog events,
            Assignments assignments,
            Processes processes,
            Settlements settlements,
            Charges charges,
            Complaints complaints,
            Feed feed) {
        this.orders = orders;
        this.events = events;
        this.assignments = assignments;
        this.processes = processes;
        this.settlements = settlements;
        this.charges = charges;
        this.complaints = complaints;
        this.feed = feed;
    }

    /** @param listing how the order is shown in the pool */
    public void write(Change<?> change, Supplier<Listing> listing) {
        Step<?> step = change.step();
        Order before = step.order();
        Order after = change.after().order();
        assignments.follow(step, after, listing);
        if (change.outcome() != null) {
            events.append(step, after, change.outcome());
        }
        if (after.status() == before.status() && !after.state().equals(before.state())) {
            processes.refreshTimers(after.no().value());
        }
        feed.send(change.notices());
        change.money().forEach(move -> book(step, move));
    }

    private void book(Step<?> step, MoneyMove move) {
        if (move instanceof MoneyMove.PayOut payOut) {
            settlements.payOut(step.order(), payOut.settlement());
        } else if (move instanceof MoneyMove.CallOff callOff) {
            settlements.callOff(step, callOff.settlement());
        } else if (move instanceof MoneyMove.GiveBack giveBack) {
            settlements.giveBack(step.orderNo(), giveBack.amount());
        } else if (move instanceof MoneyMove.Demand demand) {
            charges.raise(charges.nextNumber(), step.orderNo(), demand.kind(), demand.amount(), Actor.Unattended.BATON);
        } else if (move instanceof MoneyMove.Dispute dispute) {
            complaints.openFor(dispute.complainant(), orders.get(step.orderNo()), dispute.kind(), null);
        } else {
            charges.voidDue(step.order(), Charge::addsToBudget);
        }
    }
}
