package dev.baton.money.payment.charge;

import dev.baton.core.Actor;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.SerialNumbers;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Raises charges and implements the service tasks of {@code charge.bpmn}. The caller holds the order's lock. */
@Service
public class Charges {

    private record Logged(String name, String chargeNo, Charge.Kind kind, Fen amountFen) implements OrderMessage {}

    private final ChargeTable table;
    private final OrderTable orders;
    private final EventLog events;
    private final Processes processes;
    private final Correlator correlator;
    private final Feed feed;
    private final ApplicationEventPublisher listeners;
    private final Clock clock;
    private final Duration payWithin;
    private final SerialNumbers numbers;

    Charges(
            ChargeTable table,
            OrderTable orders,
            EventLog events,
            Processes processes,
            Correlator correlator,
            Feed feed,
            ApplicationEventPublisher listeners,
            Clock clock,
            @Value("${baton.charge.pay-within}") Duration payWithin,
            SerialNumbers numbers) {
        this.table = table;
        this.orders = orders;
        this.events = events;
        this.processes = processes;
        this.correlator = correlator;
        this.feed = feed;
        this.listeners = listeners;
        this.clock = clock;
        this.payWithin = payWithin;
        this.numbers = numbers;
    }

    public String nextNumber() {
        return numbers.next('C');
    }

    public void raise(String chargeNo, OrderNo orderNo, Charge.Kind kind, Fen amount, Actor by) {
        var charge = new Charge(
                chargeNo,
                orderNo,
                kind,
                amount,
                Charge.Status.DUE,
                clock.instant().plus(payWithin),
                by instanceof Caller);
        table.insert(charge);
        orders.change(orderNo, Order::asAdjusted);
        log(charge, "CHARGE", by, "charge_raised");
        processes.startForOrder(orderNo, "CHARGE_DUE", chargeNo);
    }

    /** Voids the charges that are still due and match. Refuses while the process of one of them is stopped. */
    public void voidDue(Order order, Predicate<Charge> which) {
        table.of(order).stream()
                .filter(charge -> charge.status() == Charge.Status.DUE)
                .filter(which)
                .forEach(charge -> correlator
                        .correlate(ChargeProcess.ID, charge.chargeNo(), "CHARGE_VOIDED")
                        .orRefuse());
    }

    /** Tells the customer what to pay, unless they offered it, and allows the full time for it. */
    public void askCustomer(String chargeNo) {
        Charge charge = table.get(chargeNo);
        table.setDeadline(chargeNo, clock.instant().plus(payWithin));
        if (!charge.offered()) {
            Order order = orders.get(charge.orderNo());
            feed.send(notice(
                    order,
                    order.customer(),
                    "due",
                    new Bilingual("订单 %1$s：请支付%3$s %2$s 元", "Order %s: please pay %s yuan for %s"),
                    charge));
        }
    }

    /** Empty if it had ended already. */
    public Optional<Charge> markPaid(String chargeNo, Actor by) {
        Optional<Charge> paid = end(chargeNo, Charge.Status.PAID, "CHARGE_PAID", by, "charge_paid");
        paid.ifPresent(charge -> {
            Order order = orders.get(charge.orderNo());
            Bilingual text = charge.kind() == Charge.Kind.TIP
                    ? new Bilingual("订单 %s 的顾客加了 %s 元小费", "Order %s: the customer has added a tip of %s yuan")
                    : new Bilingual("订单 %1$s 的顾客已支付%3$s %2$s 元", "Order %s: the customer has paid %s yuan for %s");
            Optional.ofNullable(order.courierId())
                    .ifPresent(courier -> feed.send(notice(order, Caller.courier(courier), "paid", text, charge)));
        });
        return paid;
    }

    /** Empty if it had ended already. */
    public Optional<Charge> markVoid(String chargeNo, Actor by) {
        return end(chargeNo, Charge.Status.VOID, "CHARGE_VOIDED", by, "charge_voided");
    }

    private Optional<Charge> end(String chargeNo, Charge.Status status, String event, Actor by, String outcome) {
        Optional<Charge> ended = table.end(chargeNo, status);
        ended.ifPresent(charge -> {
            log(charge, event, by, outcome);
            listeners.publishEvent(new Charge.Ended(charge));
        });
        return ended;
    }

    private void log(Charge charge, String event, Actor by, String outcome) {
        Order order = orders.get(charge.orderNo());
        events.note(
                new Step<>(
                        order,
                        by,
                        new Logged(event, charge.chargeNo(), charge.kind(), charge.amountFen()),
                        clock.instant()),
                outcome);
    }

    private static Notice notice(Order order, Caller to, String type, Bilingual text, Charge charge) {
        return new Notice(
                to,
                "charge." + type,
                order.no(),
                text.with(order.no(), charge.amountFen().yuan(), charge.kind().title()));
    }
}
