package dev.baton.errand;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.grab.Assignments;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The three ways an errand ends, and where its money goes. */
@Service
public class ErrandEndings {

    private final Errands errands;
    private final ErrandEvents events;

    private final Assignments assignments;
    private final HandoverBatches batches;
    private final Feed feed;
    private final Takeaways takeaways;
    private final Settlements settlements;
    private final Rulings rulings;

    ErrandEndings(
            Errands errands,
            ErrandEvents events,
            Assignments assignments,
            HandoverBatches batches,
            Feed feed,
            Takeaways takeaways,
            Settlements settlements,
            Rulings rulings) {
        this.takeaways = takeaways;
        this.errands = errands;
        this.events = events;

        this.assignments = assignments;
        this.batches = batches;
        this.feed = feed;
        this.settlements = settlements;
        this.rulings = rulings;
    }

    public void settle(Step<?> step) {
        Errand errand = errands.get(step.orderNo());
        if (!errand.terms().riderMaySettle()
                && step.actor() instanceof Caller sender
                && sender.role() == Role.COURIER) {
            throw Code.FORBIDDEN.because(
                    "该订单在顾客确认收货后或到时自动结算", "This order is settled when its customer confirms, or by itself later");
        }
        if (errand.progress().settlementHeld()) {
            throw Code.OUT_OF_ORDER.because(
                    "该订单有问题待处理，调度员处理后才能结算", "A problem is open; a dispatcher must decide before settlement");
        }
        if (!events.advance(step, errand, OrderStatus.COMPLETED, "completed")) {
            return;
        }
        Settlement settlement = settlements.complete(
                step.order(),
                ErrandShares.onCompletion(errand),
                Duration.ofSeconds(errand.terms().holdEarningsSeconds()));
        Fen tips = Fen.sum(settlement.shares().stream()
                .filter(share -> share.kind() == EntryKind.TIP)
                .map(Settlement.Share::amount));
        feed.send(ErrandNotices.earned(errand, errand.price().earning().plus(tips)));
    }

    public void cancel(Step<ErrandMessage.Cancel> step) {
        boolean byCustomer = step.actor().equals(step.order().customer());
        abandon(
                step,
                OrderStatus.CANCELLED,
                step.message().reason(),
                errand -> settlements.cancel(step.order(), byCustomer ? errand.cancelFeeAt(step.at()) : Fen.ZERO));
    }

    public void fail(Step<OrderDecision> step) {
        abandon(step, OrderStatus.FAILED, step.message().reason(), errand -> rulings.fail(step));
    }

    private void abandon(
            Step<?> step, OrderStatus ending, @Nullable String reason, Function<Errand, Settlement> settle) {
        Errand errand = errands.get(step.orderNo());
        if (!events.advance(step, errand, ending, ending.name().toLowerCase(Locale.ROOT))) {
            return;
        }
        assignments.callOff(errand.no());
        takeaways.ended(step, reason);
        if (step.order().status() == OrderStatus.PICKED) {
            batches.leave(errand);
        }
        feed.send(ErrandNotices.ended(errand, ending, step.actor(), reason, settle.apply(errand)));
    }
}
