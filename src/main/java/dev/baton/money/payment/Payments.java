package dev.baton.money.payment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.ledger.Provider;
import dev.baton.money.ledger.Recorded;
import dev.baton.order.MessageMetrics;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import dev.baton.order.RefusalLog;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.KeptMessages;
import dev.baton.platform.engine.correlation.Processes;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/**
 * Receives payments. A correctly signed payment is always recorded; it then pays its order, is refunded, or goes to a
 * dispatcher for review.
 */
@Service
public class Payments {
    private static final String KEPT = "payment";

    /**
     * A payment that has been recorded, even if its order is unknown or its amount is wrong.
     *
     * @param due what it should have been, or null if there is no such order or charge
     */
    public record Booked(
            Payment payment,
            @Nullable Order order,
            @Nullable Fen due,
            boolean duplicate) {

        /**
         * Throws a refusal for an unknown order or a wrong amount, for providers that expect an error response. The
         * payment stays recorded.
         */
        public Recorded orRefusal() {
            if (order == null || due == null) {
                throw Code.NOT_FOUND.because(
                        "没有这个订单或费用；款项已记录并交由调度员处理",
                        "There is no such order or charge; the money is recorded and a dispatcher will look at it");
            }
            mismatch().ifPresent(Refusal::raise);
            return Recorded.at(order.status(), duplicate);
        }

        private Optional<Refusal> mismatch() {
            return Optional.ofNullable(order)
                    .filter(known -> payment.purpose() == Payment.Purpose.WRONG_AMOUNT && !duplicate && due != null)
                    .map(known -> Code.AMOUNT_MISMATCH
                            .because(
                                    "金额不符：应付 %s 元，实付 %s 元",
                                    "Wrong amount: %s yuan is due and %s was paid",
                                    requireNonNull(due).yuan(),
                                    payment.amountFen().yuan())
                            .at(known.status()));
        }
    }

    /** Published when a fare is paid after its write-off. Its order has no process any more. */
    public record DebtPaid(Step<Receipt> step) {}

    private final Orders orders;
    private final Processes processes;
    private final PaymentTable payments;
    private final RefundTable refundTable;
    private final Refunds refunds;
    private final Ledger ledger;
    private final RefusalLog refusals;
    private final MessageMetrics metrics;
    private final Clock clock;
    private final Steps steps;
    private final Correlator correlator;
    private final KeptMessages kept;
    private final ChargeTable charges;
    private final ApplicationEventPublisher listeners;

    Payments(
            Orders orders,
            Processes processes,
            PaymentTable payments,
            RefundTable refundTable,
            Refunds refunds,
            Ledger ledger,
            RefusalLog refusals,
            MessageMetrics metrics,
            Clock clock,
            Steps steps,
            Correlator correlator,
            KeptMessages kept,
            ChargeTable charges,
            ApplicationEventPublisher listeners) {
        this.metrics = metrics;
        this.orders = orders;
        this.processes = processes;
        this.payments = payments;
        this.refundTable = refundTable;
        this.refunds = refunds;
        this.ledger = ledger;
        this.refusals = refusals;
        this.clock = clock;
        this.steps = steps;
        this.correlator = correlator;
        this.kept = kept;
        this.charges = charges;
        this.listeners = listeners;
    }

    public Booked receive(Provider provider, OrderNo orderNo, Receipt receipt) {
        Booked booked = kept.applyOrKeep(
                () -> once(orderNo, receipt, order -> apply(provider, orderNo, order, receipt)),
                () -> once(orderNo, receipt, order -> keep(provider, orderNo, order, receipt)));
        booked.mismatch()
                .ifPresent(refusal -> refusals.note(
                        new Step<>(requireNonNull(booked.order()), provider.actor(), receipt, clock.instant()),
                        refusal));
        return booked;
    }

    public List<Payment> of(Order order) {
        return payments.of(order.no());
    }

    public Fen undecidedOf(Order order) {
        return payments.undecidedOf(order.no());
    }

    public List<Refund> refundsOf(Order order) {
        return refundTable.of(order.no());
    }

    private @Nullable Fen due(@Nullable Order order, Receipt receipt) {
        if (order == null) {
            return null;
        }
        return receipt.chargeNo() == null
                ? order.amount()
                : charges.find(order, receipt.chargeNo()).map(Charge::amountFen).orElse(null);
    }

    private Booked once(OrderNo named, Receipt receipt, Function<@Nullable Order, Payment> book) {
        Order order = orders.lock(named).orElse(null);
        Optional<Payment> earlier = payments.find(receipt.transactionId());
        if (earlier.isPresent()) {
            if (!TypedInput.same(earlier.get().orderNo().value(), named.value())
                    || !Objects.equals(earlier.get().chargeNo(), receipt.chargeNo())
                    || !earlier.get().amountFen().equals(receipt.amountFen())) {
                throw Code.REQUEST_CONFLICT.because(
                        "该交易号已记录为另一笔订单、费用或金额", "This transactionId is recorded with another order, charge or amount");
            }
            metrics.duplicate(receipt);
            return new Booked(earlier.get(), order, due(order, receipt), true);
        }

        Payment payment = book.apply(order);
        return new Booked(payment, order == null ? null : orders.get(order.no()), due(order, receipt), false);
    }

    private Payment apply(Provider provider, OrderNo named, @Nullable Order order, Receipt receipt) {
        Payment payment = paymentOf(provider, named, order, receipt);
        Payment decided = order == null ? payment : payment.as(offer(order, provider, receipt));
        String reviewNo = reviewNoFor(decided);
        book(decided, receipt, reviewNo);
        followUp(decided, reviewNo);
        return decided;
    }

    private Payment keep(Provider provider, OrderNo named, @Nullable Order order, Receipt receipt) {
        Payment payment = paymentOf(provider, named, order, receipt);
        book(payment, receipt, null);
        kept.keep(KEPT, requireNonNullElse(receipt.chargeNo(), payment.orderNo().value()), receipt);
        return payment;
    }

    @Bean
    KeptMessages.Handler<Receipt> keptPayments() {
        return new KeptMessages.Handler<>(KEPT, Receipt.class, receipt -> {
            Payment payment = payments.find(receipt.transactionId()).orElseThrow();
            Payment decided = payment.purpose() == Payment.Purpose.WAITING
                    ? payment.as(offer(orders.lock(payment.orderNo()).orElseThrow(), payment.provider(), receipt))
                    : payment;
            String reviewNo = reviewNoFor(decided);
            payments.decide(decided, reviewNo);
            followUp(decided, reviewNo);
        });
    }

    private Payment paymentOf(Provider provider, OrderNo named, @Nullable Order order, Receipt receipt) {
        return new Payment(
                order == null ? named : order.no(),
                receipt.chargeNo(),
                receipt.transactionId(),
                receipt.amountFen(),
                order == null ? Payment.Purpose.NO_SUCH_ORDER : Payment.Purpose.WAITING,
                provider,
                clock.instant());
    }

    /**
     * Pays the order if its process is waiting for this amount, and returns the payment's purpose. Refuses with
     * UNAVAILABLE, so that the payment is kept, if the process is stopped or still at an operator's step.
     */
    private Payment.Purpose offer(Order order, Provider provider, Receipt receipt) {
        if (receipt.chargeNo() != null) {
            return charges.find(order, receipt.chargeNo())
                    .map(charge -> offer(charge, provider, receipt))
                    .orElse(Payment.Purpose.WRONG_AMOUNT);
        }
        var step = new Step<>(order, provider.actor(), receipt, clock.instant());
        if (order.owed()) {
            return offerToADebt(step);
        }
        if (receipt.amountFen().equals(order.amount())) {
            if (order.status().awaitsPayment() && order.interimWait() != null) {
                throw Code.UNAVAILABLE.because("该订单还在等待前一步完成", "This order still waits for an earlier step");
            }
            return steps.correlate(step).orRefuse() ? Payment.Purpose.DUE : Payment.Purpose.SURPLUS;
        }
        return correlator
                        .run(order.kind().key(), order.no().value(), order.status()::awaitsPayment)
                        .orRefuse()
                ? Payment.Purpose.WRONG_AMOUNT
                : Payment.Purpose.SURPLUS;
    }

    private Payment.Purpose offerToADebt(Step<Receipt> step) {
        if (!step.message().amountFen().equals(step.order().amount())) {
            return Payment.Purpose.WRONG_AMOUNT;
        }
        listeners.publishEvent(new DebtPaid(step));
        return Payment.Purpose.DUE;
    }

    private Payment.Purpose offer(Charge charge, Provider provider, Receipt receipt) {
        boolean exact = receipt.amountFen().equals(charge.amountFen());
        Correlation result = exact
                ? correlator.correlate(ChargeProcess.ID, charge.chargeNo(), "CHARGE_PAID", provider)
                : correlator.run(ChargeProcess.ID, charge.chargeNo(), () -> true);
        if (!result.orRefuse()) {
            return Payment.Purpose.SURPLUS;
        }
        return exact ? Payment.Purpose.DUE : Payment.Purpose.WRONG_AMOUNT;
    }

    private void book(Payment payment, Receipt receipt, @Nullable String reviewNo) {
        payments.insert(payment, requireNonNullElse(receipt.occurredAt(), payment.at()), reviewNo);
        ledger.move(
                payment.amountFen(),
                payment.provider().account(),
                Account.Books.HELD,
                EntryKind.PAYMENT,
                payment.transactionId(),
                payment.knownOrderNo());
    }

    /** Returns null if the payment needs no review. */
    private @Nullable String reviewNoFor(Payment payment) {
        return payment.purpose() == Payment.Purpose.DUE || payment.purpose() == Payment.Purpose.SURPLUS
                ? null
                : refunds.nextNumber();
    }

    private void followUp(Payment payment, @Nullable String reviewNo) {
        if (reviewNo != null) {
            processes.startForOrder(payment.orderNo(), "WRONG_AMOUNT", reviewNo);
        } else if (payment.purpose() == Payment.Purpose.SURPLUS) {
            refunds.refundRest(payment);
        }
    }
}
