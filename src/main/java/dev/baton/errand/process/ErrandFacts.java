package dev.baton.errand.process;

import static java.util.Objects.requireNonNull;

import dev.baton.errand.Errand;
import dev.baton.errand.rules.Deliveries;
import dev.baton.errand.rules.ErrandDeadlines;
import dev.baton.errand.store.ErrandTable;
import dev.baton.money.payment.Checkouts;
import dev.baton.order.process.Deadline;
import dev.baton.platform.engine.task.UserTasks;
import java.time.Duration;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * The conditions of the gateways in {@code errand.bpmn}. They read the tables, so no process variable can contradict
 * the stored data.
 */
@Component
public class ErrandFacts {

    private final ErrandTable errands;
    private final UserTasks tasks;
    private final Checkouts checkouts;
    private final Duration answerWithin;

    ErrandFacts(
            ErrandTable errands,
            UserTasks tasks,
            Checkouts checkouts,
            @Value("${baton.cancel-request.answer-within}") Duration answerWithin) {
        this.errands = errands;
        this.tasks = tasks;
        this.checkouts = checkouts;
        this.answerWithin = answerWithin;
    }

    public boolean paymentBegun(DelegateExecution execution) {
        return checkouts.hasOpenCheckout(Deadline.orderNo(execution));
    }

    public boolean merchantMustAccept(DelegateExecution execution) {
        return errandOf(execution).kitchen().mustAccept();
    }

    public boolean settlementHeld(DelegateExecution execution) {
        return errandOf(execution).delivery().settlementBlocked();
    }

    public boolean triedEnough(DelegateExecution execution) {
        return Deliveries.hasTriedEnough(errandOf(execution));
    }

    public boolean taskOpen(DelegateExecution execution) {
        return tasks.isOpenFor(execution.getProcessBusinessKey(), ErrandDelegates.ORDER_PROBLEM);
    }

    public boolean asksIfUntaken(DelegateExecution execution) {
        return errandOf(execution).terms().askAfterSeconds() > 0;
    }

    public Date askAt(DelegateExecution execution) {
        return Date.from(ErrandDeadlines.askAt(errandOf(execution)));
    }

    public Date answerDueAt(DelegateExecution execution) {
        Errand errand = errands.get(errands.orderOfCancelRequest(execution.getProcessBusinessKey()));
        return Date.from(requireNonNull(errand.cancelRequest()).askedAt().plus(answerWithin));
    }

    private Errand errandOf(DelegateExecution execution) {
        return errands.get(Deadline.orderNo(execution));
    }
}
