package dev.baton.money.cashier;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.Refund;
import dev.baton.money.payment.RefundEvents;
import dev.baton.money.payout.PayoutEvents;
import dev.baton.money.payout.Withdrawal;
import dev.baton.notification.webhook.Webhooks;
import dev.baton.platform.outbox.Outbox;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Requests refunds and payouts from the cashier by webhook. The outbox holds at most one request for each refund or
 * payout.
 */
@Component
class CashierRequests {
    private static final String REFUND = "refund.requested";
    private static final String PAYOUT = "payout.requested";

    private record RefundRequest(String refundNo, String transactionId, Fen amountFen, OrderNo orderNo) {}

    private record PayoutRequest(String withdrawalNo, String payee, Fen amountFen) {}

    private final Webhooks webhooks;
    private final Outbox outbox;

    CashierRequests(Webhooks webhooks, Outbox outbox) {
        this.webhooks = webhooks;
        this.outbox = outbox;
    }

    @EventListener
    void ask(RefundEvents.Requested event) {
        Refund refund = event.refund();
        if (refund.provider() == Provider.CASHIER) {
            send(
                    REFUND,
                    refund.refundNo(),
                    new RefundRequest(refund.refundNo(), refund.transactionId(), refund.amountFen(), refund.orderNo()));
        }
    }

    @EventListener
    void ask(PayoutEvents.Requested event) {
        Withdrawal withdrawal = event.withdrawal();
        if (withdrawal.provider() == Provider.CASHIER) {
            send(
                    PAYOUT,
                    withdrawal.withdrawalNo(),
                    new PayoutRequest(withdrawal.withdrawalNo(), withdrawal.address(), withdrawal.amountFen()));
        }
    }

    @EventListener
    void stopAsking(RefundEvents.Answered event) {
        outbox.cancel(REFUND, event.refund().refundNo());
    }

    @EventListener
    void stopAsking(PayoutEvents.Ended event) {
        outbox.cancel(PAYOUT, event.withdrawal().withdrawalNo());
    }

    private void send(String type, String number, Object request) {
        outbox.cancel(type, number);
        webhooks.publish(type, number, request);
    }
}
