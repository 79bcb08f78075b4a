package dev.baton.errand.process;

import dev.baton.errand.CancelRequests;
import dev.baton.errand.ProblemReviews;
import dev.baton.errand.Takeaways;
import dev.baton.errand.UntakenErrands;
import dev.baton.money.payment.Checkouts;
import dev.baton.order.process.Deadline;
import dev.baton.platform.engine.task.UserTasks;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/**
 * The conditions of the gateways in {@code errand.bpmn}. They read the tables, so no process variable can contradict
 * the stored data.
 */
@Component
public class ErrandFacts {

    private final ProblemReviews reviews;
    private final UserTasks tasks;
    private final Checkouts checkouts;
    private final UntakenErrands untaken;
    private final Takeaways takeaways;
    private final CancelRequests cancelRequests;

    ErrandFacts(
            ProblemReviews reviews,
            UserTasks tasks,
            Checkouts checkouts,
            UntakenErrands untaken,
            Takeaways takeaways,
            CancelRequests cancelRequests) {
        this.checkouts = checkouts;
        this.reviews = reviews;
        this.tasks = tasks;
        this.untaken = untaken;
        this.takeaways = takeaways;
        this.cancelRequests = cancelRequests;
    }

    public boolean paymentBegun(DelegateExecution execution) {
        return checkouts.hasOpenCheckout(Deadline.orderNo(execution));
    }

    public boolean merchantMustAccept(DelegateExecution execution) {
        return takeaways.mustAccept(Deadline.orderNo(execution));
    }

    public boolean settlementHeld(DelegateExecution execution) {
        return reviews.isSettlementHeld(Deadline.orderNo(execution));
    }

    public boolean triedEnough(DelegateExecution execution) {
        return reviews.hasTriedEnough(Deadline.orderNo(execution));
    }

    public boolean taskOpen(DelegateExecution execution) {
        return tasks.isOpenFor(execution.getProcessBusinessKey(), ErrandDelegates.ORDER_PROBLEM);
    }

    public boolean asksIfUntaken(DelegateExecution execution) {
        return untaken.isWatched(Deadline.orderNo(execution));
    }

    public Date askAt(DelegateExecution execution) {
        return Date.from(untaken.askAt(Deadline.orderNo(execution)));
    }

    public Date answerDueAt(DelegateExecution execution) {
        return Date.from(cancelRequests.deadlineOf(execution.getProcessBusinessKey()));
    }
}
