package dev.baton.ride.rules;

import static dev.baton.ride.rules.RideDeadlines.enter;

import dev.baton.grab.AssignmentEnd;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Assignee;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.ride.Ride;

/** Finds a ride its driver, and another if that one drops out. */
public final class RideDispatch {

    private RideDispatch() {}

    public static Change<Ride> dispatchBooking(Ride ride, Step<?> step) {
        return Change.of(step, "dispatched", enter(ride, OrderStatus.DISPATCHING, step.at()))
                .telling(ride.toCustomer("dispatched", "预约时间将到，正在寻找司机", "is due soon, and is looking for a driver"));
    }

    public static Notice untaken(Ride ride) {
        return ride.toCustomer("untaken", "暂时无人接单，已通知调度员", "has no driver yet; a dispatcher has been told");
    }

    /** Counts the time in the pool from now. The present offer keeps its deadline. */
    public static Change<Ride> keepWaiting(Ride ride, Step<?> step) {
        var anew = new OrderState(
                OrderStatus.DISPATCHING, null, step.at(), ride.order().deadline());
        return RideDeadlines.askAt(ride).isAfter(step.at())
                ? Change.withoutEvent(step, ride)
                : Change.of(step, "kept_waiting", ride.with(ride.order().in(anew)));
    }

    /** Tells the driver only if a dispatcher chose them. A driver who won a claim gets the claim's result. */
    public static Change<Ride> assign(Ride ride, Step<?> step) {
        Assignee driver = Assignee.of(step);
        Change<Ride> assigned = Change.of(
                        step, "assigned", enter(ride, OrderStatus.AWAIT_CAR, driver.courierId(), step.at()))
                .telling(ride.toCustomer("accepted", "已有司机接单，正在赶来", "has a driver, who is on the way"));
        return driver.byDispatcher()
                ? assigned.telling(ride.toDriver(
                        driver.courierId(),
                        "assigned",
                        "已派给您：%s",
                        "is yours: %s",
                        ride.listing().summary()))
                : assigned;
    }

    /** The passenger owes nothing for the time that this driver has waited. */
    public static Change<Ride> release(Ride ride, Step<?> step) {
        Change<Ride> released = Change.of(
                        step,
                        "released",
                        enter(ride.with(Ride.Progress.NONE), OrderStatus.DISPATCHING, null, step.at()))
                .telling(ride.toCustomer("released", "正在重新寻找司机", "is looking for another driver"));
        return AssignmentEnd.ofRelease(step) == AssignmentEnd.GAVE_BACK
                ? released
                : released.telling(ride.toDriver(ride.order().assignee(), "released", "已不再由您服务", "is no longer yours"));
    }

    /** After a dispatcher has looked at a problem. An overdue ride gets its full time again. */
    public static Change<Ride> resume(Ride ride, Step<?> step) {
        Ride timed =
                ride.status().occupiesCourier() ? ride.with(ride.timetable().extended(ride.order(), step.at())) : ride;
        return Change.of(step, "resumed", timed)
                .telling(ride.toParties("resumed", "已由调度员核实，行程继续", "has been checked by a dispatcher and goes on"));
    }
}
