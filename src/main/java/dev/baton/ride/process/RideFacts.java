package dev.baton.ride.process;

import dev.baton.order.OrderStatus;
import dev.baton.order.process.Deadline;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.ride.Ride;
import dev.baton.ride.rules.RideDeadlines;
import dev.baton.ride.store.RideTable;
import java.time.Clock;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** What the gateways and timers of {@code ride.bpmn} read from the tables. */
@Component
public class RideFacts {

    private final RideTable rides;
    private final UserTasks tasks;
    private final Clock clock;

    RideFacts(RideTable rides, UserTasks tasks, Clock clock) {
        this.rides = rides;
        this.tasks = tasks;
        this.clock = clock;
    }

    public boolean booked(DelegateExecution execution) {
        return rideOf(execution).status() == OrderStatus.BOOKED;
    }

    public boolean asksIfUntaken(DelegateExecution execution) {
        return rideOf(execution).terms().askAfterSeconds() > 0;
    }

    public Date askAt(DelegateExecution execution) {
        return Date.from(RideDeadlines.askAt(rideOf(execution)));
    }

    public boolean keepLooking(DelegateExecution execution) {
        return clock.instant().isBefore(RideDeadlines.lookUntil(rideOf(execution)));
    }

    public boolean driverArrived(DelegateExecution execution) {
        return rideOf(execution).progress().arrivedAt() != null;
    }

    public boolean fareInDoubt(DelegateExecution execution) {
        return rideOf(execution).status() == OrderStatus.IN_REVIEW;
    }

    public boolean problemOpen(DelegateExecution execution) {
        return !rides.openProblems(Deadline.orderNo(execution)).isEmpty();
    }

    public boolean taskOpen(DelegateExecution execution) {
        return tasks.isOpenFor(execution.getProcessBusinessKey(), RideDelegates.ORDER_PROBLEM);
    }

    private Ride rideOf(DelegateExecution execution) {
        return rides.get(Deadline.orderNo(execution));
    }
}
