package dev.baton.payment;

import dev.baton.core.Code;
import dev.baton.database.Transactions;
import dev.baton.engine.Processes;
import dev.baton.order.Orders;
import org.springframework.stereotype.Service;

/** Takes a provider's word on how a refund ended to its process. */
@Service
public class RefundAnswers {

    private final Transactions transactions;
    private final Orders orders;
    private final Refunds refunds;
    private final Processes processes;

    RefundAnswers(Transactions transactions, Orders orders, Refunds refunds, Processes processes) {
        this.transactions = transactions;
        this.orders = orders;
        this.refunds = refunds;
        this.processes = processes;
    }

    public Recorded receive(String refundNo, Refund.Status answer) {
        return transactions.run(() -> {
            orders.lock(refunds.get(refundNo).orderNo());
            Refund.Status status = refunds.get(refundNo).status();
            if (status == answer) {
                return Recorded.at(status, true);
            }
            if (!processes.correlate(refundNo, "REFUND_" + answer)) {
                throw Code.OUT_OF_ORDER.because("这笔退款已是 %s 状态", "This refund is %s already", status);
            }
            return Recorded.at(answer, false);
        });
    }
}
