package dev.baton.errand;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.grab.Assignments;
import dev.baton.money.complaint.Complaint;
import dev.baton.money.complaint.Complaints;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.settlement.ExpectedShares;
import dev.baton.money.settlement.Grants;
import dev.baton.money.settlement.Ruling;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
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
    private final ErrandShares shares;
    private final Grants grants;
    private final Complaints complaints;
    private final CancelRequests cancelRequests;

    ErrandEndings(
            Errands errands,
            ErrandEvents events,
            Assignments assignments,
            HandoverBatches batches,
            Feed feed,
            Takeaways takeaways,
            Settlements settlements,
            Rulings rulings,
            ErrandShares shares,
            Grants grants,
            Complaints complaints,
            CancelRequests cancelRequests) {
        this.takeaways = takeaways;
        this.errands = errands;
        this.events = events;

        this.assignments = assignments;
        this.batches = batches;
        this.feed = feed;
        this.settlements = settlements;
        this.rulings = rulings;
        this.shares = shares;
        this.grants = grants;
        this.complaints = complaints;
        this.cancelRequests = cancelRequests;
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
        Settlement settlement = settlements.complete(step.order(), shares.onCompletion(errand));
        Fen tips = Fen.sum(settlement.shares().stream()
                .filter(share -> share.kind() == EntryKind.TIP)
                .map(Settlement.Share::amount));
        feed.send(ErrandNotices.earned(errand, errand.price().earning().plus(tips)));
    }

    /** The message is a CANCEL, or a dispatcher's decision to cancel. */
    public void cancel(Step<?> step) {
        if (step.message() instanceof ErrandMessage.Cancel sent) {
            cancel(step, sent.reason(), sent.ruling());
        } else {
            Step<OrderDecision> decided = step.of(OrderDecision.class);
            cancel(step, decided.message().reason(), rulings.read(decided));
        }
    }

    private void cancel(Step<?> step, @Nullable String reason, Ruling ruling) {
        abandon(step, OrderStatus.CANCELLED, reason, errand -> {
            CancelRules.againstCancelling(errand, step.actor(), step.at()).ifPresent(Refusal::raise);
            ExpectedShares.OnCancellation due = ErrandShares.onCancellation(errand, step.actor(), step.at());
            if (step.actor() instanceof Caller
                    || due.merchantGoods().isZero()
                    || grants.admits(step.actor(), step.order(), due.merchantGoods())) {
                return rulings.cancel(step, ruling, due);
            }
            // A deadline cannot be refused, so the customer is refunded and a person decides about the goods.
            Settlement refunded =
                    rulings.cancel(step, ruling, new ExpectedShares.OnCancellation(due.courierFee(), Fen.ZERO));
            complaints.openFor(Role.MERCHANT, errands.get(errand.no()).order(), Complaint.Kind.UNPAID_GOODS, null);
            return refunded;
        });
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
        cancelRequests.overtake(errand);
        if (step.order().status() == OrderStatus.PICKED) {
            batches.leave(errand);
        }
        feed.send(ErrandNotices.ended(errand, ending, step.actor(), reason, settle.apply(errand)));
    }
}
