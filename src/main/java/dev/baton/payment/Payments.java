package dev.baton.payment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Typing;
import dev.baton.database.Transactions;
import dev.baton.engine.Processes;
import dev.baton.ledger.Account;
import dev.baton.ledger.EntryKind;
import dev.baton.ledger.Ledger;
import dev.baton.ledger.Provider;
import dev.baton.ledger.Recorded;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import dev.baton.order.RefusalLog;
import dev.baton.order.Step;
import dev.baton.order.Tally;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Signed money is never refused: it is recorded, and then it pays its order, goes back, or goes to a person. */
@Service
public class Payments {

    public record Money(List<Payment> payments, List<Refund> refunds) {}

    /** A payment that is on the books, whatever is wrong with it. */
    public record Booked(Payment payment, @Nullable Order order, boolean duplicate) {

        /** For a provider that wants to hear what is wrong. These refusals undo nothing. */
        public Recorded orRefusal() {
            if (order == null) {
                throw Code.NOT_FOUND.because(
                        "没有这个订单；款项已记录并交由调度员处理",
                        "There is no such order; the money is recorded and a dispatcher will look at it");
            }
            mismatch().ifPresent(refusal -> {
                throw refusal;
            });
            return Recorded.at(order.status(), duplicate);
        }

        private Optional<Refusal> mismatch() {
            return Optional.ofNullable(order)
                    .filter(known -> payment.purpose() == Payment.Purpose.WRONG_AMOUNT && !duplicate)
                    .map(known -> Code.AMOUNT_MISMATCH
                            .because(
                                    "金额不符：应付 %s 元，实付 %s 元",
                                    "Wrong amount: %s yuan is due and %s was paid",
                                    known.amount().yuan(),
                                    payment.amountFen().yuan())
                            .at(known.status()));
        }
    }

    private final Transactions transactions;
    private final Orders orders;
    private final Processes processes;
    private final PaymentTable payments;
    private final RefundTable refundTable;
    private final Refunds refunds;
    private final Ledger ledger;
    private final RefusalLog refusals;
    private final Tally tally;
    private final Clock clock;

    Payments(
            Transactions transactions,
            Orders orders,
            Processes processes,
            PaymentTable payments,
            RefundTable refundTable,
            Refunds refunds,
            Ledger ledger,
            RefusalLog refusals,
            Tally tally,
            Clock clock) {
        this.tally = tally;
        this.transactions = transactions;
        this.orders = orders;
        this.processes = processes;
        this.payments = payments;
        this.refundTable = refundTable;
        this.refunds = refunds;
        this.ledger = ledger;
        this.refusals = refusals;
        this.clock = clock;
    }

    public Booked receive(Provider provider, OrderNo orderNo, Receipt receipt) {
        Booked booked = transactions.run(() -> record(provider, orderNo, receipt));
        booked.mismatch()
                .ifPresent(refusal -> refusals.note(
                        new Step<>(requireNonNull(booked.order()), provider.actor(), receipt, clock.instant()),
                        refusal));
        return booked;
    }

    public Money of(Order order) {
        return new Money(payments.of(order.no()), refundTable.of(order.no()));
    }

    public Fen refundable(Order order) {
        return payments.dueFor(order.no()).map(payments::unrefunded).orElse(Fen.ZERO);
    }

    private Booked record(Provider provider, OrderNo named, Receipt receipt) {
        Order order = orders.lock(named).orElse(null);
        Optional<Payment> earlier = payments.find(receipt.transactionId());
        if (earlier.isPresent()) {
            if (!Typing.same(earlier.get().orderNo().value(), named.value())
                    || !earlier.get().amountFen().equals(receipt.amountFen())) {
                throw Code.REQUEST_CONFLICT.because(
                        "该交易号已记录为另一笔订单或金额", "This transactionId is recorded with another order or amount");
            }
            tally.duplicate(receipt);
            return new Booked(earlier.get(), order, true);
        }

        Payment.Purpose purpose = order == null
                ? Payment.Purpose.NO_SUCH_ORDER
                : offer(new Step<>(order, provider.actor(), receipt, clock.instant()));
        var payment = new Payment(
                order == null ? named : order.no(),
                receipt.transactionId(),
                receipt.amountFen(),
                purpose,
                provider,
                clock.instant());
        String reviewNo =
                purpose == Payment.Purpose.DUE || purpose == Payment.Purpose.SURPLUS ? null : refunds.nextNumber();
        payments.insert(payment, requireNonNullElse(receipt.occurredAt(), payment.at()), reviewNo);
        ledger.move(
                payment.amountFen(),
                provider.account(),
                Account.Books.HELD,
                EntryKind.PAYMENT,
                payment.transactionId(),
                payment.knownOrderNo());
        if (reviewNo != null) {
            processes.startBeside(payment.orderNo(), "WRONG_AMOUNT", reviewNo);
        } else if (purpose == Payment.Purpose.SURPLUS) {
            refunds.refundRest(payment);
        }
        return new Booked(payment, purpose == Payment.Purpose.DUE ? orders.get(named) : order, false);
    }

    /** The process says whether the order still wants money. */
    private Payment.Purpose offer(Step<Receipt> step) {
        String key = step.orderNo().value();
        if (step.message().amountFen().equals(step.order().amount())) {
            return processes.correlate(key, step.message().name(), step)
                    ? Payment.Purpose.DUE
                    : Payment.Purpose.SURPLUS;
        }
        return processes.awaits(key, step.message().name()) ? Payment.Purpose.WRONG_AMOUNT : Payment.Purpose.SURPLUS;
    }
}
