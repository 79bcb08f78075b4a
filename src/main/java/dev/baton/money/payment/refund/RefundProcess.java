package dev.baton.money.payment.refund;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.payment.Payment;
import dev.baton.money.payment.PaymentTable;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.SideProcess;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * The owner of the refund process. The business key is a refund number; a wrong amount under review uses the number
 * that its refund would get.
 */
@Component
class RefundProcess extends SideProcess {
    static final String ID = "refund";
    private static final String OPEN = """
            select refund_no as business_key, order_no, created_at as since, status from refund join payment using (transaction_id)
            where status <> 'SUCCEEDED'
            union all
            select review_no, order_no, at, 'IN_REVIEW' from payment
            where review_no is not null and refunded_fen = 0
              and not exists (select from ledger_entry where kind = 'KEPT' and reference = review_no)""";

    private final OrderTable orders;
    private final PaymentTable payments;
    private final RefundTable refunds;
    private final ChargeTable charges;

    RefundProcess(OrderTable orders, PaymentTable payments, RefundTable refunds, ChargeTable charges) {
        super(ID, OPEN, orders);
        this.orders = orders;
        this.payments = payments;
        this.refunds = refunds;
        this.charges = charges;
    }

    @Override
    public boolean decidesOnItsOrder() {
        return false;
    }

    @Override
    public Restart prepareRestart(String number) {
        var shown = new HashMap<String, Object>(
                Map.of(Processes.ORDER_NO, orderOf(number).value()));
        refunds.find(number)
                .map(Refund::status)
                .filter(status -> status != Refund.Status.PENDING)
                .ifPresent(
                        status -> shown.put(Causes.VARIABLE, status == Refund.Status.FAILED ? "FAILED" : "NO_ANSWER"));
        return Restart.showing(shown);
    }

    /** For a payment under review: what came, and what was due. */
    @Override
    public Bilingual describe(String reviewNo) {
        Payment payment = payments.underReview(reviewNo);
        String paid = payment.amountFen().yuan();
        if (payment.knownOrderNo() == null) {
            return new Bilingual("实付 %s 元，没有这个订单", "%s yuan paid for no known order").with(paid);
        }
        Order order = orders.get(payment.orderNo());
        Fen due = Optional.ofNullable(payment.chargeNo())
                .flatMap(no -> charges.find(order, no))
                .map(Charge::amountFen)
                .orElse(order.amount());
        return new Bilingual("实付 %s 元，应付 %s 元", "%s yuan paid, %s due").with(paid, due.yuan());
    }

    @Override
    protected OrderNo orderOf(String number) {
        return refunds.find(number)
                .map(Refund::orderNo)
                .orElseGet(() -> payments.underReview(number).orderNo());
    }
}
