package dev.baton.errand;

import dev.baton.core.OrderNo;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Standing;
import dev.baton.order.Step;
import dev.baton.order.Verdict;
import dev.baton.platform.engine.correlation.Processes;
import java.time.Clock;
import java.time.Duration;
import org.springframework.stereotype.Service;

/** Errands that need a dispatcher, and the hold on their settlement. */
@Service
public class Reviews {

    private static final int ATTEMPTS_BEFORE_A_PERSON = 3;

    /** Only a safety net: a decision moves the deadline at once. */
    private static final Duration LOOK_AGAIN_AFTER = Duration.ofHours(1);

    private final Errands errands;
    private final Orders orders;
    private final Journal journal;
    private final Timetable timetable;
    private final Processes processes;
    private final Clock clock;

    Reviews(Errands errands, Orders orders, Journal journal, Timetable timetable, Processes processes, Clock clock) {
        this.errands = errands;
        this.orders = orders;
        this.journal = journal;
        this.timetable = timetable;
        this.processes = processes;
        this.clock = clock;
    }

    public void recordProblem(Step<ErrandMessage.ReportProblem> step) {
        if (journal.note(step, "problem_reported")) {
            errands.holdSettlement(step.orderNo(), true);
        }
    }

    public void postponeSettlement(OrderNo no) {
        orders.postpone(no, clock.instant().plus(LOOK_AGAIN_AFTER));
    }

    /** So that a late parcel is raised again for as long as it stays late. */
    public void postponeDelivery(OrderNo no) {
        orders.postpone(no, timetable.extended(orders.get(no).standing(), clock.instant()));
    }

    public void resume(Step<Verdict> step) {
        Standing now = step.order().standing();
        Standing next = now.status() == OrderStatus.PICKED
                ? new Standing(now.status(), now.courierId(), now.since(), timetable.extended(now, step.at()))
                : timetable.stay(errands.get(step.orderNo()));
        if (journal.write(step, next, "resumed")) {
            errands.holdSettlement(step.orderNo(), false);
            processes.refreshTimers(step.orderNo().value());
        }
    }

    public boolean isSettlementHeld(OrderNo no) {
        return errands.get(no).progress().settlementHeld();
    }

    public boolean hasTriedEnough(OrderNo no) {
        return errands.get(no).progress().contactAttempts() >= ATTEMPTS_BEFORE_A_PERSON;
    }
}
