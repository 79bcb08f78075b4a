package dev.baton.errand;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.grab.Assignments;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payment.Refunds;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import org.springframework.stereotype.Service;

/** The three ways an errand ends, and where its money goes. */
@Service
public class ErrandEndings {

    private final Errands errands;
    private final ErrandEvents events;

    private final Assignments assignments;
    private final HandoverBatches batches;
    private final Ledger ledger;
    private final Refunds refunds;
    private final Feed feed;
    private final Takeaways takeaways;

    ErrandEndings(
            Errands errands,
            ErrandEvents events,
            Assignments assignments,
            HandoverBatches batches,
            Ledger ledger,
            Refunds refunds,
            Feed feed,
            Takeaways takeaways) {
        this.takeaways = takeaways;
        this.errands = errands;
        this.events = events;

        this.assignments = assignments;
        this.batches = batches;
        this.ledger = ledger;
        this.refunds = refunds;
        this.feed = feed;
    }

    public void settle(Step<ErrandMessage.Settle> step) {
        Errand errand = errands.get(step.orderNo());
        if (errand.progress().settlementHeld()) {
            throw Code.OUT_OF_ORDER.because(
                    "该订单有问题待处理，调度员处理后才能结算", "A problem is open; a dispatcher must decide before settlement");
        }
        if (!events.advance(step, errand, OrderStatus.COMPLETED, "completed")) {
            return;
        }
        Id rider = step.order().holder();
        var wallet = new Account.Wallet(Caller.courier(rider));
        ledger.share(errand.no(), errand.price().earning(), wallet, EntryKind.EARNING);
        Id merchant = step.order().merchantId();
        ledger.share(
                errand.no(),
                errand.price().goods(),
                merchant == null ? wallet : new Account.Wallet(Caller.merchant(merchant)),
                EntryKind.GOODS);
        ledger.share(errand.no(), errand.price().commission(), Account.Books.PLATFORM, EntryKind.COMMISSION);
        feed.send(ErrandNotices.earned(errand, rider));
    }

    public void cancel(Step<ErrandMessage.Cancel> step) {
        abandon(step, OrderStatus.CANCELLED, "cancelled");
    }

    public void fail(Step<OrderDecision> step) {
        abandon(step, OrderStatus.FAILED, "failed");
    }

    private void abandon(Step<?> step, OrderStatus ending, String outcome) {
        Errand errand = errands.get(step.orderNo());
        if (!events.advance(step, errand, ending, outcome)) {
            return;
        }
        assignments.callOff(errand.no());
        takeaways.ended(errand, step.actor());
        if (step.order().status() == OrderStatus.PICKED) {
            batches.leave(errand);
        }
        Fen refund = refunds.refundOrder(errand.no());
        feed.send(ErrandNotices.ended(errand, ending, refund));
    }
}
