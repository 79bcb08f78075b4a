package dev.baton.errand;

import dev.baton.core.OrderNo;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.platform.engine.correlation.Processes;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Errands that lie in the pool for longer than their campus accepts. */
@Service
public class UntakenErrands {

    private final Errands errands;
    private final ErrandEvents events;
    private final ErrandDeadlines deadlines;
    private final Processes processes;
    private final Feed feed;

    UntakenErrands(Errands errands, ErrandEvents events, ErrandDeadlines deadlines, Processes processes, Feed feed) {
        this.errands = errands;
        this.events = events;
        this.deadlines = deadlines;
        this.processes = processes;
        this.feed = feed;
    }

    public boolean isWatched(OrderNo no) {
        return errands.asLastRead(no).terms().askAfterSeconds() > 0;
    }

    public Instant askAt(OrderNo no) {
        return deadlines.askAt(errands.get(no));
    }

    public void tellCustomer(OrderNo no) {
        feed.send(ErrandNotices.untaken(errands.get(no)));
    }

    /** Gives the order its full time in the pool again. */
    public void keepWaiting(Step<OrderDecision> step) {
        if (!askAt(step.orderNo()).isAfter(step.at())
                && events.advance(step, errands.get(step.orderNo()), OrderStatus.PAID, "kept_waiting")) {
            processes.refreshTimers(step.orderNo().value());
        }
    }
}
