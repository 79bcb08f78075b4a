package dev.baton.money.payment;

import dev.baton.core.Code;
import dev.baton.money.payment.charge.ChargeProcess;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.command.Steps;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.correlation.StopCause;
import java.time.Clock;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Applies a recorded payment: it pays its order or charge, is refunded, or goes to a dispatcher. */
@Service
public class PaymentOutcomes {

    /** Published when a fare is paid after its write-off. Its order has no process any more. */
    public record DebtPaid(Step<Receipt> step) {}

    private final OrderTable orders;
    private final PaymentTable payments;
    private final ChargeTable charges;
    private final Refunds refunds;
    private final Steps steps;
    private final Correlator correlator;
    private final Processes processes;
    private final ApplicationEventPublisher listeners;
    private final Clock clock;

    PaymentOutcomes(
            OrderTable orders,
            PaymentTable payments,
            ChargeTable charges,
            Refunds refunds,
            Steps steps,
            Correlator correlator,
            Processes processes,
            ApplicationEventPublisher listeners,
            Clock clock) {
        this.orders = orders;
        this.payments = payments;
        this.charges = charges;
        this.refunds = refunds;
        this.steps = steps;
        this.correlator = correlator;
        this.processes = processes;
        this.listeners = listeners;
        this.clock = clock;
    }

    /** Refuses with UNAVAILABLE if the payment has to wait for a stopped process or for an operator's step. */
    void apply(Payment payment, Receipt receipt) {
        switch (payment.purpose()) {
            case DUE -> pay(payment, receipt);
            case SURPLUS -> refunds.refundRest(whileRunning(payment));
            case WRONG_AMOUNT -> review(whileRunning(payment));
            case NO_SUCH_ORDER -> review(payment);
            case WAITING ->
                throw Code.UNAVAILABLE.because(
                        "该订单还在等待前一步完成", "This order is waiting for an earlier step to be finished");
        }
    }

    /** While the process is stopped the order's row may be out of date, so do not refund on the strength of it. */
    private Payment whileRunning(Payment payment) {
        Order order = orders.get(payment.orderNo());
        String chargeNo = payment.chargeNo();
        if (chargeNo == null) {
            steps.requireRunning(order);
        } else if (charges.find(order, chargeNo).isPresent()) {
            correlator.run(ChargeProcess.ID, chargeNo, () -> true).orRefuse();
        }
        return payment;
    }

    private void pay(Payment payment, Receipt receipt) {
        var step = new Step<>(orders.get(payment.orderNo()), payment.provider().actor(), receipt, clock.instant());
        String chargeNo = receipt.chargeNo();
        if (chargeNo == null && step.order().owed()) {
            listeners.publishEvent(new DebtPaid(step));
            return;
        }
        boolean awaited = chargeNo == null
                ? steps.offer(step)
                : correlator
                        .correlate(ChargeProcess.ID, chargeNo, "CHARGE_PAID", payment.provider())
                        .orRefuse();
        if (!awaited) {
            throw StopCause.AT_ODDS.refusal();
        }
    }

    private void review(Payment payment) {
        String reviewNo = refunds.nextNumber();
        payments.openReview(payment, reviewNo);
        processes.startForOrder(payment.orderNo(), "WRONG_AMOUNT", reviewNo);
    }
}
