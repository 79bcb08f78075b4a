package dev.baton.errand.process;

import dev.baton.errand.ProblemReviews;
import dev.baton.money.payment.Checkouts;
import dev.baton.order.process.Deadline;
import dev.baton.platform.engine.task.UserTasks;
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

    ErrandFacts(ProblemReviews reviews, UserTasks tasks, Checkouts checkouts) {
        this.checkouts = checkouts;
        this.reviews = reviews;
        this.tasks = tasks;
    }

    public boolean paymentBegun(DelegateExecution execution) {
        return checkouts.hasOpenCheckout(Deadline.orderNo(execution));
    }

    public boolean settlementHeld(DelegateExecution execution) {
        return reviews.isSettlementHeld(Deadline.orderNo(execution));
    }

    public boolean triedEnough(DelegateExecution execution) {
        return reviews.hasTriedEnough(Deadline.orderNo(execution));
    }

    public boolean taskOpen(DelegateExecution execution) {
        return tasks.isOpenFor(execution.getProcessBusinessKey());
    }
}
