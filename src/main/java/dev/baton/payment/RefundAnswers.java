package dev.baton.payment;

import dev.baton.core.Code;
import dev.baton.database.Transactions;
import dev.baton.engine.Processes;
import dev.baton.ledger.Provider;
import dev.baton.ledger.Recorded;
import dev.baton.order.Orders;
import java.util.function.Predicate;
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

    public Recorded receive(Provider from, String refundNo, Refund.Status answer) {
        return receive(from, refundNo, answer, refund -> false);
    }

    /** @param outdated whether the answer is about an attempt that has ended before */
    public Recorded receive(Provider from, String refundNo, Refund.Status answer, Predicate<Refund> outdated) {
        return transactions.run(() -> {
            orders.lock(refunds.get(refundNo).orderNo());
            Refund refund = refunds.get(refundNo);
            if (refund.provider() != from) {
                throw Refunds.notFound();
            }
            Refund.Status status = refund.status();
            if (status == answer || outdated.test(refund)) {
                return Recorded.at(status, true);
            }
            if (!processes.correlate(refundNo, "REFUND_" + answer)) {
                throw Code.OUT_OF_ORDER.because("这笔退款已是 %s 状态", "This refund is %s already", status);
            }
            return Recorded.at(answer, false);
        });
    }

    /** The provider can neither finish it nor call it off, so there is no point in waiting for the deadline. */
    public void needsPerson(String refundNo) {
        transactions.run(() -> {
            orders.lock(refunds.get(refundNo).orderNo());
            refunds.stopWaiting(refundNo);
            processes.refreshTimers(refundNo);
            return refundNo;
        });
    }
}
