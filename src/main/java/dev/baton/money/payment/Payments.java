package dev.baton.money.payment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.CallbackAnswer;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.command.MessageMetrics;
import dev.baton.order.command.RefusalLog;
import dev.baton.order.command.Steps;
import dev.baton.platform.engine.correlation.DeferredMessages;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/**
 * Receives payments. A correctly signed payment is always recorded, then classified from its order's row, and then
 * applied.
 */
@Service
public class Payments {

    private static final String DEFERRED = "payment";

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
        public CallbackAnswer orRefusal() {
            if (order == null || due == null) {
                throw Code.NOT_FOUND.because(
                        "没有这个订单或费用；款项已记录并交由调度员处理",
                        "There is no such order or charge; the money is recorded and a dispatcher will look at it");
            }
            mismatch().ifPresent(Refusal::raise);
            return CallbackAnswer.at(order.status(), duplicate);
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

    private final OrderTable orders;
    private final PaymentTable payments;
    private final ChargeTable charges;
    private final Ledger ledger;
    private final PaymentOutcomes outcomes;
    private final DeferredMessages deferred;
    private final RefusalLog refusals;
    private final MessageMetrics metrics;
    private final Clock clock;
    private final Steps steps;

    Payments(
            OrderTable orders,
            PaymentTable payments,
            ChargeTable charges,
            Ledger ledger,
            PaymentOutcomes outcomes,
            DeferredMessages deferred,
            RefusalLog refusals,
            MessageMetrics metrics,
            Clock clock,
            Steps steps) {
        this.orders = orders;
        this.payments = payments;
        this.charges = charges;
        this.ledger = ledger;
        this.outcomes = outcomes;
        this.deferred = deferred;
        this.refusals = refusals;
        this.metrics = metrics;
        this.clock = clock;
        this.steps = steps;
    }

    public Booked receive(Provider provider, OrderNo orderNo, Receipt receipt) {
        Booked booked = deferred.applyOrDefer(
                () -> once(provider, orderNo, receipt, payment -> apply(payment, receipt)),
                () -> once(provider, orderNo, receipt, payment -> defer(payment, receipt)));
        booked.mismatch()
                .ifPresent(refusal -> refusals.note(
                        new Step<>(requireNonNull(booked.order()), provider.actor(), receipt, clock.instant()),
                        refusal));
        return booked;
    }

    private Booked once(Provider provider, OrderNo named, Receipt receipt, UnaryOperator<Payment> book) {
        Supplier<Optional<Order>> locking = orders.locking(named, null);
        // The kind is not known yet, and most payments are for errands.
        steps.readAhead(OrderKind.ERRAND, named, receipt);
        Optional<Payment> earlier = payments.find(receipt.transactionId());
        Order order = locking.get().orElse(null);
        Charge charge = chargeOf(order, receipt);
        Fen due = order != null && receipt.chargeNo() == null
                ? order.amount()
                : charge == null ? null : charge.amountFen();
        if (earlier.isPresent()) {
            requireSame(earlier.get(), named, receipt);
            metrics.duplicate(receipt);
            return new Booked(earlier.get(), order, due, true);
        }
        Payment payment = book.apply(new Payment(
                order == null ? named : order.no(),
                receipt.chargeNo(),
                receipt.transactionId(),
                receipt.amountFen(),
                Payment.purposeOf(receipt, order, charge),
                provider,
                clock.instant()));
        return new Booked(payment, order == null ? null : orders.get(order.no()), due, false);
    }

    private static void requireSame(Payment earlier, OrderNo named, Receipt receipt) {
        if (!TypedInput.same(earlier.orderNo().value(), named.value())
                || !Objects.equals(earlier.chargeNo(), receipt.chargeNo())
                || !earlier.amountFen().equals(receipt.amountFen())) {
            throw Code.REQUEST_CONFLICT.because(
                    "该交易号已记录为另一笔订单、费用或金额", "This transactionId is recorded with another order, charge or amount");
        }
    }

    private Payment apply(Payment payment, Receipt receipt) {
        record(payment, receipt);
        outcomes.apply(payment, receipt);
        return payment;
    }

    private Payment defer(Payment payment, Receipt receipt) {
        Payment waiting = payment.knownOrderNo() == null ? payment : payment.as(Payment.Purpose.WAITING);
        record(waiting, receipt);
        deferred.defer(
                DEFERRED,
                requireNonNullElse(receipt.chargeNo(), payment.orderNo().value()),
                receipt);
        return waiting;
    }

    @Bean
    DeferredMessages.Handler<Receipt> deferredPayments() {
        return new DeferredMessages.Handler<>(DEFERRED, Receipt.class, receipt -> {
            Payment waiting = payments.find(receipt.transactionId()).orElseThrow();
            Order order = Optional.ofNullable(waiting.knownOrderNo())
                    .flatMap(orders::lock)
                    .orElse(null);
            Payment payment = waiting.as(Payment.purposeOf(receipt, order, chargeOf(order, receipt)));
            payments.classify(payment);
            outcomes.apply(payment, receipt);
        });
    }

    private @Nullable Charge chargeOf(@Nullable Order order, Receipt receipt) {
        return order == null || receipt.chargeNo() == null
                ? null
                : charges.find(order, receipt.chargeNo()).orElse(null);
    }

    private void record(Payment payment, Receipt receipt) {
        payments.insert(payment, requireNonNullElse(receipt.occurredAt(), payment.at()));
        ledger.move(
                payment.amountFen(),
                payment.provider().account(),
                Account.Books.HELD,
                EntryKind.PAYMENT,
                payment.transactionId(),
                payment.knownOrderNo());
    }
}
