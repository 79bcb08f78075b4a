package dev.baton.errand;

import dev.baton.core.OrderNo;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.platform.engine.correlation.Processes;
import java.time.Clock;
import java.time.Duration;
import org.springframework.stereotype.Service;

/** Errands that need a dispatcher, and the hold on their settlement. */
@Service
public class ProblemReviews {

    private static final int ATTEMPTS_BEFORE_REVIEW = 3;

    /** How often a held settlement is rechecked. Only a fallback: a decision resets the deadline at once. */
    private static final Duration LOOK_AGAIN_AFTER = Duration.ofHours(1);

    private final Errands errands;
    private final Orders orders;
    private final ErrandEvents events;
    private final ErrandDeadlines deadlines;
    private final Processes processes;
    private final Clock clock;
    private final Feed feed;

    ProblemReviews(
            Errands errands,
            Orders orders,
            ErrandEvents events,
            ErrandDeadlines deadlines,
            Processes processes,
            Clock clock,
            Feed feed) {
        this.errands = errands;
        this.orders = orders;
        this.events = events;
        this.deadlines = deadlines;
        this.processes = processes;
        this.clock = clock;
        this.feed = feed;
    }

    /** Returns the cause for the dispatcher's task. Only a person's report holds the settlement. */
    public String recordProblem(Step<?> step) {
        boolean noted = events.note(step, "problem_reported");
        if (!(step.message() instanceof ErrandMessage.ReportProblem report)) {
            return DeliveryProofs.WRONG_CODES;
        }
        if (noted) {
            errands.holdSettlement(step.orderNo(), true);
        }
        return report.kind().name();
    }

    public void postponeSettlement(OrderNo no) {
        orders.postpone(no, clock.instant().plus(LOOK_AGAIN_AFTER));
    }

    /** Extends the deadline, so that a late parcel is flagged again for as long as it stays late. */
    public void postponeDelivery(OrderNo no) {
        orders.postpone(no, deadlines.extended(orders.get(no), clock.instant()));
    }

    public void resume(Step<OrderDecision> step) {
        OrderState now = step.order().state();
        OrderState next = now.status() == OrderStatus.PICKED
                ? new OrderState(
                        now.status(), now.courierId(), now.since(), deadlines.extended(step.order(), step.at()))
                : deadlines.stay(errands.get(step.orderNo()));
        if (events.write(step, next, "resumed")) {
            errands.holdSettlement(step.orderNo(), false);
            // Otherwise the code would stay locked with nobody asked. Five more wrong ones ask again.
            errands.forgetWrongCodes(step.orderNo());
            processes.refreshTimers(step.orderNo().value());
            feed.send(ErrandNotices.resumed(errands.get(step.orderNo()), step.actor()));
        }
    }

    public boolean isSettlementHeld(OrderNo no) {
        return errands.get(no).progress().settlementHeld();
    }

    public boolean hasTriedEnough(OrderNo no) {
        return errands.get(no).progress().contactAttempts() >= ATTEMPTS_BEFORE_REVIEW;
    }
}
