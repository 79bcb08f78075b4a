package dev.baton.money.cashier;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.refund.Refund;
import dev.baton.money.payment.refund.RefundEvents;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.money.payout.PayoutEvents;
import dev.baton.money.payout.Withdrawal;
import dev.baton.money.payout.Withdrawals;
import dev.baton.notification.webhook.Endpoint;
import dev.baton.notification.webhook.WebhookKind;
import dev.baton.notification.webhook.Webhooks;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.outbox.Outbox;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Requests refunds and payouts from the cashier by webhook. The outbox holds at most one request for each refund or
 * payout and endpoint.
 */
@Component
record CashierRequests(Webhooks webhooks, Outbox outbox, Refunds refunds, Withdrawals withdrawals, Jdbc jdbc) {
    private static final String REFUND = "refund.requested";
    private static final String PAYOUT = "payout.requested";

    /**
     * A lock that makes a cashier's registration wait for requests and answers that are committing, so that it misses
     * none.
     */
    private static final String LOCK = "the cashier's endpoints";

    private record RefundRequest(String refundNo, String transactionId, Fen amountFen, OrderNo orderNo) {
        RefundRequest(Refund refund) {
            this(refund.refundNo(), refund.transactionId(), refund.amountFen(), refund.orderNo());
        }
    }

    private record PayoutRequest(String withdrawalNo, String payee, Fen amountFen) {
        PayoutRequest(Withdrawal withdrawal) {
            this(withdrawal.withdrawalNo(), withdrawal.address(), withdrawal.amountFen());
        }
    }

    @Bean
    static WebhookKind refundRequests() {
        return new WebhookKind(
                "RefundWebhook", "Asks the cashier to refund a payment", List.of(REFUND), RefundRequest.class);
    }

    @Bean
    static WebhookKind payoutRequests() {
        return new WebhookKind(
                "PayoutWebhook", "Asks the cashier to pay a withdrawal", List.of(PAYOUT), PayoutRequest.class);
    }

    @EventListener
    void ask(RefundEvents.Requested event) {
        if (event.refund().provider() == Provider.CASHIER) {
            send(REFUND, event.refund().refundNo(), new RefundRequest(event.refund()));
        }
    }

    @EventListener
    void ask(PayoutEvents.Requested event) {
        if (event.withdrawal().provider() == Provider.CASHIER) {
            send(PAYOUT, event.withdrawal().withdrawalNo(), new PayoutRequest(event.withdrawal()));
        }
    }

    @EventListener
    void stopAsking(RefundEvents.Answered event) {
        cancel(REFUND, event.refund().refundNo());
    }

    @EventListener
    void stopAsking(PayoutEvents.Ended event) {
        cancel(PAYOUT, event.withdrawal().withdrawalNo());
    }

    /** A cashier that is registered or enabled late gets what was asked for before. */
    @EventListener
    void catchUp(Endpoint.Saved saved) {
        jdbc.lock(LOCK);
        String endpoint = saved.endpoint().id().value();
        if (saved.beginsToReceive(REFUND)) {
            refunds.unanswered(Provider.CASHIER)
                    .forEach(refund -> sendLate(endpoint, REFUND, refund.refundNo(), new RefundRequest(refund)));
        }
        if (saved.beginsToReceive(PAYOUT)) {
            withdrawals
                    .unanswered(Provider.CASHIER)
                    .forEach(withdrawal ->
                            sendLate(endpoint, PAYOUT, withdrawal.withdrawalNo(), new PayoutRequest(withdrawal)));
        }
    }

    private void sendLate(String endpoint, String type, String number, Object request) {
        if (!outbox.isPending(endpoint, type, number)) {
            webhooks.publish(List.of(endpoint), type, number, request);
        }
    }

    private void send(String type, String number, Object request) {
        cancel(type, number);
        webhooks.publish(type, number, request);
    }

    private void cancel(String type, String number) {
        jdbc.lockShared(LOCK);
        outbox.cancel(type, number);
    }
}
