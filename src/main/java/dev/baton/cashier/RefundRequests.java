package dev.baton.cashier;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.notification.Webhooks;
import dev.baton.outbox.Outbox;
import dev.baton.payment.Refund;
import dev.baton.payment.RefundEvents;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Asks the cashier for refunds, by webhook. */
@Component
class RefundRequests {

    private static final String TYPE = "refund.requested";

    private record Request(String refundNo, String transactionId, Fen amountFen, OrderNo orderNo) {}

    private final Webhooks webhooks;
    private final Outbox outbox;

    RefundRequests(Webhooks webhooks, Outbox outbox) {
        this.webhooks = webhooks;
        this.outbox = outbox;
    }

    @EventListener
    void ask(RefundEvents.Requested event) {
        Refund refund = event.refund();
        outbox.withdraw(TYPE, refund.refundNo());
        webhooks.publish(
                TYPE,
                refund.refundNo(),
                new Request(refund.refundNo(), refund.transactionId(), refund.amountFen(), refund.orderNo()));
    }

    @EventListener
    void stopAsking(RefundEvents.Answered event) {
        outbox.withdraw(TYPE, event.refund().refundNo());
    }
}
