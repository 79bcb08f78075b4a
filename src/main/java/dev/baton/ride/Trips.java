package dev.baton.ride;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.grab.Assignments;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payment.Receipt;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import org.springframework.stereotype.Service;

/** A ride's steps from the start of the trip to paying the driver. */
@Service
public class Trips {

    private final Rides rides;
    private final RideEvents events;
    private final Assignments assignments;
    private final Ledger ledger;
    private final Feed feed;

    Trips(Rides rides, RideEvents events, Assignments assignments, Ledger ledger, Feed feed) {
        this.rides = rides;
        this.events = events;
        this.assignments = assignments;
        this.ledger = ledger;
        this.feed = feed;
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
            ledger.share(step.orderNo(), ride.earning(), new Account.Wallet(Caller.courier(driver)), EntryKind.EARNING);
            ledger.share(step.orderNo(), ride.commission(), Account.Books.PLATFORM, EntryKind.COMMISSION);
            feed.send(ride.toDriver(
                    driver,
                    "completed",
                    "已结算，收入 %s 元",
                    "is settled: you earned %s yuan",
                    ride.earning().yuan()));
        }
    }

    public void allowMoreTime(Step<OrderDecision> step) {
        events.advance(step, step.order().status(), "resumed");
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
