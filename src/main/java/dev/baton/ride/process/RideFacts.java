package dev.baton.ride.process;

import dev.baton.order.process.Deadline;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.ride.Arrivals;
import dev.baton.ride.FareReviews;
import dev.baton.ride.RideDispatch;
import dev.baton.ride.RideProblems;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** What the gateways and timers of {@code ride.bpmn} read from the tables. */
@Component
public class RideFacts {

    private final RideDispatch dispatch;
    private final Arrivals arrivals;
    private final FareReviews reviews;
    private final RideProblems problems;
    private final UserTasks tasks;

    RideFacts(RideDispatch dispatch, Arrivals arrivals, FareReviews reviews, RideProblems problems, UserTasks tasks) {
        this.dispatch = dispatch;
        this.arrivals = arrivals;
        this.reviews = reviews;
        this.problems = problems;
        this.tasks = tasks;
    }

    public boolean booked(DelegateExecution execution) {
        return dispatch.isBooked(Deadline.orderNo(execution));
    }

    public boolean asksIfUntaken(DelegateExecution execution) {
        return dispatch.isWatched(Deadline.orderNo(execution));
    }

    public Date askAt(DelegateExecution execution) {
        return Date.from(dispatch.askAt(Deadline.orderNo(execution)));
    }

    public boolean keepLooking(DelegateExecution execution) {
        return dispatch.mayKeepLooking(Deadline.orderNo(execution));
    }

    public boolean driverArrived(DelegateExecution execution) {
        return arrivals.hasArrived(Deadline.orderNo(execution));
    }

    public boolean fareInDoubt(DelegateExecution execution) {
        return reviews.isInReview(Deadline.orderNo(execution));
    }

    public boolean problemOpen(DelegateExecution execution) {
        return problems.areOpen(Deadline.orderNo(execution));
    }

    public boolean taskOpen(DelegateExecution execution) {
        return tasks.isOpenFor(execution.getProcessBusinessKey(), RideDelegates.ORDER_PROBLEM);
    }
}
