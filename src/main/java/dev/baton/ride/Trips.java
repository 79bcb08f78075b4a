package dev.baton.ride;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Sentence;
import dev.baton.grab.Assignments;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.payment.Receipt;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Service;

/** A ride's steps from the start of the trip to paying the driver. */
@Service
public class Trips {

    private final Rides rides;
    private final RideEvents events;
    private final Assignments assignments;
    private final Feed feed;
    private final Settlements settlements;

    Trips(Rides rides, RideEvents events, Assignments assignments, Feed feed, Settlements settlements) {
        this.rides = rides;
        this.events = events;
        this.assignments = assignments;
        this.feed = feed;
        this.settlements = settlements;
    }

    public void start(Step<RideMessage.Start> step) {
        if (events.advance(step, OrderStatus.IN_SERVICE, "started")) {
            feed.send(rides.get(step.orderNo()).toCustomer("started", "行程已开始", "has started"));
        }
    }

    public void finish(Step<RideMessage.Finish> step) {
        Ride ride = rides.get(step.orderNo());
        int meters = step.message().distanceMeters();
        Fen fare = ride.tariff().fare(meters);
        if (ride.order().status() != OrderStatus.IN_SERVICE) {
            return;
        }
        // Done first, since the schema requires an amount on a ride that awaits payment.
        rides.measure(step.orderNo(), meters, fare);
        var priced = new Step<>(rides.get(step.orderNo()).order(), step.actor(), step.message(), step.at());
        if (events.advance(priced, OrderStatus.AWAIT_PAYMENT, "finished")) {
            assignments.finish(step.orderNo());
            feed.send(ride.toCustomer("finished", "行程已结束，请支付 %s 元", "is finished: please pay %s yuan", fare.yuan()));
        }
    }

    public void settle(Step<Receipt> step) {
        Ride ride = rides.get(step.orderNo());
        if (events.advance(step, OrderStatus.COMPLETED, "completed")) {
            Id driver = step.order().holder();
            var wallet = Settlements.courierOf(step.order());
            Fen earned = settlements
                    .complete(
                            step.order(),
                            List.of(new Settlement.Share(
                                    wallet,
                                    ride.earning(),
                                    EntryKind.EARNING,
                                    step.orderNo().value())),
                            Duration.ZERO)
                    .changeOf(wallet);
            feed.send(
                    ride.toDriver(driver, "completed", "已结算，收入 %s 元", "is settled: you earned %s yuan", earned.yuan()));
        }
    }

    public void allowMoreTime(Step<OrderDecision> step) {
        if (events.advance(step, step.order().status(), "resumed")) {
            feed.send(step.order()
                    .parties()
                    .map(party -> Notice.about(
                            step.order(),
                            party,
                            "resumed",
                            new Sentence("已由调度员核实，行程继续", "has been checked by a dispatcher and goes on")))
                    .toList());
        }
    }

    public void remind(Step<OrderDecision> step) {
        if (events.advance(step, step.order().status(), "reminded")) {
            feed.send(rides.get(step.orderNo())
                    .toCustomer(
                            "reminded",
                            "尚有 %s 元车费未支付",
                            "still has %s yuan to pay",
                            step.order().amount().yuan()));
        }
    }
}
