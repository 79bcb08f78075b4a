package dev.baton.ride;

import dev.baton.core.Actor;
import dev.baton.core.OrderNo;
import dev.baton.grab.Assignee;
import dev.baton.grab.AssignmentEnd;
import dev.baton.grab.Assignments;
import dev.baton.grab.Pool;
import dev.baton.notification.feed.Feed;
import dev.baton.order.EventLog;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.time.Clock;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Finds a ride its driver, and another if that one drops out. */
@Service
public class RideDispatch {
    private record Dispatch() implements OrderMessage {}

    private final Rides rides;
    private final RideEvents events;
    private final EventLog log;
    private final RideDeadlines deadlines;
    private final Assignments assignments;
    private final Pool pool;
    private final Feed feed;
    private final Clock clock;

    RideDispatch(
            Rides rides,
            RideEvents events,
            EventLog log,
            RideDeadlines deadlines,
            Assignments assignments,
            Pool pool,
            Feed feed,
            Clock clock) {
        this.rides = rides;
        this.events = events;
        this.log = log;
        this.deadlines = deadlines;
        this.assignments = assignments;
        this.pool = pool;
        this.feed = feed;
        this.clock = clock;
    }

    public boolean isBooked(OrderNo no) {
        return rides.get(no).order().status() == OrderStatus.BOOKED;
    }

    public void dispatchBooking(OrderNo no) {
        Ride ride = rides.get(no);
        if (ride.order().status() == OrderStatus.BOOKED) {
            var step = new Step<>(ride.order(), Actor.Unattended.DEADLINE, new Dispatch(), clock.instant());
            log.append(step, deadlines.enter(OrderStatus.DISPATCHING, ride, null, step.at()), "dispatched");
            pool.list(ride.listing());
            feed.send(ride.toCustomer("dispatched", "预约时间将到，正在寻找司机", "is due soon, and is looking for a driver"));
        }
    }

    public boolean isWatched(OrderNo no) {
        return rides.get(no).terms().askAfterSeconds() > 0;
    }

    public Instant askAt(OrderNo no) {
        return deadlines.askAt(rides.get(no));
    }

    public void tellUntaken(OrderNo no) {
        feed.send(
                rides.get(no).toCustomer("untaken", "暂时无人接单，已通知调度员", "has no driver yet; a dispatcher has been told"));
    }

    /** Counts the time in the pool from now. The present offer keeps its deadline. */
    public void keepWaiting(Step<OrderDecision> step) {
        if (!askAt(step.orderNo()).isAfter(step.at())) {
            events.write(
                    step,
                    new OrderState(
                            OrderStatus.DISPATCHING,
                            null,
                            step.at(),
                            step.order().state().deadline()),
                    "kept_waiting");
        }
    }

    public boolean mayKeepLooking(OrderNo no) {
        return clock.instant().isBefore(deadlines.lookUntil(rides.get(no)));
    }

    public void listAgain(OrderNo no) {
        pool.list(rides.get(no).listing());
    }

    /** Notifies the driver only if a dispatcher chose them. A driver who won a claim gets the claim's result. */
    public void recordDriver(Step<?> step, Assignee driver) {
        Ride ride = rides.get(step.orderNo());
        if (events.advance(step, ride, OrderStatus.AWAIT_CAR, driver.courierId(), "assigned")) {
            feed.send(ride.toCustomer("accepted", "已有司机接单，正在赶来", "has a driver, who is on the way"));
            if (driver.byDispatcher()) {
                feed.send(ride.toDriver(
                        driver.courierId(),
                        "assigned",
                        "已派给您：%s",
                        "is yours: %s",
                        ride.listing().summary()));
            }
        }
    }

    /** The passenger owes nothing for the time that this driver has waited. */
    public void release(Step<RideMessage.Release> step) {
        Ride ride = rides.get(step.orderNo());
        if (events.advance(step, ride, OrderStatus.DISPATCHING, null, "released")) {
            rides.record(step.orderNo(), Ride.Progress.NONE);
            feed.send(ride.toCustomer("released", "正在重新寻找司机", "is looking for another driver"));
            if (assignments.release(step, ride.listing()) == AssignmentEnd.TAKEN_AWAY) {
                feed.send(ride.toDriver(step.order().holder(), "released", "已不再由您服务", "is no longer yours"));
            }
        }
    }
}
