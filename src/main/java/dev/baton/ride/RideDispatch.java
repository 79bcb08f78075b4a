package dev.baton.ride;

import dev.baton.core.Actor;
import dev.baton.core.Fen;
import dev.baton.core.Sentence;
import dev.baton.grab.Assignee;
import dev.baton.grab.AssignmentEnd;
import dev.baton.grab.Assignments;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.util.Locale;
import org.springframework.stereotype.Service;

/** Assigns and releases a ride's driver, and ends a ride that is cancelled or fails. */
@Service
public class RideDispatch {

    private final Rides rides;
    private final RideEvents events;
    private final Assignments assignments;
    private final Feed feed;
    private final Settlements settlements;
    private final Rulings rulings;

    RideDispatch(
            Rides rides,
            RideEvents events,
            Assignments assignments,
            Feed feed,
            Settlements settlements,
            Rulings rulings) {
        this.rides = rides;
        this.events = events;
        this.assignments = assignments;
        this.feed = feed;
        this.settlements = settlements;
        this.rulings = rulings;
    }

    /** Notifies the driver only if a dispatcher chose them. A driver who won a claim gets the claim's result. */
    public void recordDriver(Step<?> step, Assignee driver) {
        Ride ride = rides.get(step.orderNo());
        if (events.advance(step, OrderStatus.AWAIT_CAR, driver.courierId(), "assigned")) {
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

    public void release(Step<RideMessage.Release> step) {
        Ride ride = rides.get(step.orderNo());
        if (events.advance(step, OrderStatus.DISPATCHING, null, "released")) {
            feed.send(ride.toCustomer("released", "正在重新寻找司机", "is looking for another driver"));
            if (assignments.release(step, ride.listing()) == AssignmentEnd.TAKEN_AWAY) {
                feed.send(ride.toDriver(step.order().holder(), "released", "已不再由您服务", "is no longer yours"));
            }
        }
    }

    public void cancel(Step<RideMessage.Cancel> step) {
        boolean nobodyCame = step.actor() == Actor.Unattended.DEADLINE;
        end(
                step,
                OrderStatus.CANCELLED,
                nobodyCame
                        ? new Sentence("无人接单，已取消", "found no driver and is cancelled")
                        : new Sentence("已取消", "is cancelled"),
                () -> settlements.cancel(step.order(), Fen.ZERO));
    }

    /** No fare is paid before a ride completes, so only a tip can be refunded. */
    public void fail(Step<OrderDecision> step) {
        end(step, OrderStatus.FAILED, new Sentence("已终止，不收取车费", "has ended without a fare"), () -> rulings.fail(step));
    }

    private void end(Step<?> step, OrderStatus ending, Sentence news, Runnable settle) {
        Order order = step.order();
        String outcome = ending.name().toLowerCase(Locale.ROOT);
        if (events.advance(step, ending, outcome)) {
            assignments.callOff(order.no());
            settle.run();
            feed.send(order.parties()
                    .map(party -> Notice.about(order, party, outcome, news))
                    .toList());
        }
    }
}
