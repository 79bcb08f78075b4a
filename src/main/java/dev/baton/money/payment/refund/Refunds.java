package dev.baton.money.payment.refund;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.Payment;
import dev.baton.money.payment.PaymentTable;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.SerialNumbers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Starts refunds and implements the service tasks of {@code refund.bpmn}. The caller must hold the order's lock. */
@Service
public class Refunds {

    private static final Bilingual REFUNDED = new Bilingual("订单 %s 的退款 %s 元已退回", "Order %s: %s yuan has been refunded");

    private final PaymentTable payments;
    private final RefundTable refunds;
    private final OrderTable orders;
    private final Processes processes;
    private final Ledger ledger;
    private final Feed feed;
    private final ApplicationEventPublisher providers;
    private final Clock clock;
    private final Duration answerWithin;
    private final SerialNumbers numbers;

    Refunds(
            PaymentTable payments,
            RefundTable refunds,
            OrderTable orders,
            Processes processes,
            Ledger ledger,
            Feed feed,
            ApplicationEventPublisher providers,
            Clock clock,
            @Value("${baton.refund.answer-within}") Duration answerWithin,
            SerialNumbers numbers) {
        this.payments = payments;
        this.refunds = refunds;
        this.orders = orders;
        this.processes = processes;
        this.ledger = ledger;
        this.feed = feed;
        this.providers = providers;
        this.clock = clock;
        this.answerWithin = answerWithin;
        this.numbers = numbers;
    }

    /** What has not been refunded of the payments for the order and its charges. */
    public Fen refundable(OrderNo orderNo) {
        return Fen.sum(payments.dueFor(orderNo).stream().map(payments::unrefunded));
    }

    /** Whether the order's first payment has been made. */
    public boolean isPaid(OrderNo orderNo) {
        return payments.dueFor(orderNo).stream().anyMatch(payment -> payment.chargeNo() == null);
    }

    /** What has gone back to the customer out of the order's own money, at nobody's expense. */
    public Fen returnedFrom(OrderNo orderNo) {
        List<String> due =
                payments.dueFor(orderNo).stream().map(Payment::transactionId).toList();
        return Fen.sum(refunds.of(orderNo).stream()
                .filter(refund -> refund.liable() == null && due.contains(refund.transactionId()))
                .map(Refund::amountFen));
    }

    /**
     * Refunds out of HELD, with one refund if a payment is large enough and otherwise with several. The first gets
     * {@code refundNo}.
     *
     * @param liable who has put the money into HELD for it, or null if it is the order's own
     */
    public void refund(OrderNo orderNo, Fen amount, String refundNo, @Nullable Account liable) {
        List<Payment> largeEnoughFirst = payments.dueFor(orderNo).stream()
                .sorted(Comparator.comparing(
                        payment -> payments.unrefunded(payment).value() < amount.value()))
                .toList();
        Fen left = amount;
        for (Payment payment : largeEnoughFirst) {
            Fen part = left.atMost(payments.unrefunded(payment));
            if (!part.isZero()) {
                start(left.equals(amount) ? refundNo : nextNumber(), payment, part, liable);
                left = left.minus(part);
            }
        }
        if (!left.isZero()) {
            throw new IllegalStateException("A refund of " + orderNo + " exceeds its payments");
        }
    }

    public void refundRest(Payment payment) {
        Fen rest = payments.unrefunded(payment);
        if (!rest.isZero()) {
            start(nextNumber(), payment, rest, null);
        }
    }

    private void start(String refundNo, Payment payment, Fen amount, @Nullable Account liable) {
        owe(refundNo, payment, amount, liable);
        processes.startForOrder(payment.orderNo(), "REFUND_DUE", refundNo);
    }

    public String nextNumber() {
        return numbers.next('T');
    }

    public void oweWrongAmount(String reviewNo) {
        Payment payment = payments.underReview(reviewNo);
        owe(reviewNo, payment, payment.amountFen(), null);
    }

    public void keepWrongAmount(String reviewNo) {
        Payment payment = payments.underReview(reviewNo);
        ledger.move(
                payment.amountFen(),
                Account.Books.HELD,
                Account.Books.PLATFORM,
                EntryKind.KEPT,
                reviewNo,
                payment.knownOrderNo());
    }

    /**
     * Requests the refund from the provider. Every attempt uses the same refund number, which prevents the provider
     * from paying twice.
     */
    public void ask(String refundNo) {
        if (refunds.beginAttempt(refundNo, clock.instant().plus(answerWithin))) {
            providers.publishEvent(new RefundEvents.Requested(get(refundNo)));
        }
    }

    /**
     * Records that the provider has accepted the request, and allows it {@code mayTake} to finish before a dispatcher
     * gets a task.
     */
    public void markAccepted(String refundNo, Instant at, Duration mayTake) {
        refunds.markAccepted(refundNo, at, at.plus(mayTake));
    }

    void stopWaiting(String refundNo) {
        refunds.setDeadline(refundNo, clock.instant());
    }

    /** The request stays queued, because a missing answer does not tell whether the money was refunded. */
    public void markUnknown(String refundNo) {
        refunds.move(refundNo, Refund.Status.UNKNOWN);
    }

    public void markFailed(String refundNo) {
        if (refunds.move(refundNo, Refund.Status.FAILED)) {
            providers.publishEvent(new RefundEvents.Answered(get(refundNo)));
        }
    }

    public void book(String refundNo) {
        if (!refunds.move(refundNo, Refund.Status.SUCCEEDED)) {
            return;
        }
        Refund refund = get(refundNo);
        providers.publishEvent(new RefundEvents.Answered(refund));
        OrderNo orderNo = payments.find(refund.transactionId()).orElseThrow().knownOrderNo();
        ledger.move(
                refund.amountFen(),
                Account.Books.REFUNDS_DUE,
                refund.provider().account(),
                EntryKind.REFUND_PAID,
                refundNo,
                orderNo);
        if (orderNo != null) {
            Order order = orders.get(orderNo);
            feed.send(new Notice(
                    order.customer(),
                    "refund.succeeded",
                    order.no(),
                    REFUNDED.with(order.no(), refund.amountFen().yuan())));
        }
    }

    public Refund get(String refundNo) {
        return refunds.find(refundNo).orElseThrow(Refunds::notFound);
    }

    public List<Refund> of(OrderNo orderNo) {
        return refunds.of(orderNo);
    }

    /** Those that this provider has been asked to pay, and has not answered. */
    public List<Refund> unanswered(Provider provider) {
        return refunds.unanswered(provider);
    }

    static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这笔退款", "There is no such refund");
    }

    private void owe(String refundNo, Payment payment, Fen amount, @Nullable Account liable) {
        refunds.insert(refundNo, payment, amount, liable);
        ledger.move(
                amount,
                Account.Books.HELD,
                Account.Books.REFUNDS_DUE,
                EntryKind.REFUND_DUE,
                refundNo,
                payment.knownOrderNo());
    }
}
