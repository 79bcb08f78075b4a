package dev.baton.ride;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.grab.Assignments;
import dev.baton.money.payment.Checkouts;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.EventLog;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.http.Bodies;
import dev.baton.platform.support.BusinessZone;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.fare.Tariff;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Prices a finished trip, changes its fare when a dispatcher says so, and asks for payment. */
@Service
public class Billing {
    /** What a dispatcher changes in a review. A field that is left out stays as the driver gave it. */
    public record Correction(
            @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long extrasFen) {}

    /** The decision ADJUST, as it enters the event log. */
    private record Adjust(int distanceMeters, Fen extrasFen, String reason) implements OrderMessage {}

    private final Rides rides;
    private final Orders orders;
    private final RideEvents events;
    private final EventLog log;
    private final RideDeadlines deadlines;
    private final FareReviews reviews;
    private final Assignments assignments;
    private final Checkouts checkouts;
    private final Bodies bodies;
    private final Feed feed;
    private final BusinessZone zone;

    Billing(
            Rides rides,
            Orders orders,
            RideEvents events,
            EventLog log,
            RideDeadlines deadlines,
            FareReviews reviews,
            Assignments assignments,
            Checkouts checkouts,
            Bodies bodies,
            Feed feed,
            BusinessZone zone) {
        this.rides = rides;
        this.orders = orders;
        this.events = events;
        this.log = log;
        this.deadlines = deadlines;
        this.reviews = reviews;
        this.assignments = assignments;
        this.checkouts = checkouts;
        this.bodies = bodies;
        this.feed = feed;
        this.zone = zone;
    }

    public void finish(Step<RideMessage.Finish> step) {
        Ride ride = rides.get(step.orderNo());
        if (ride.order().status() != OrderStatus.IN_SERVICE) {
            return;
        }
        Ride.Bill bill = ride.price(
                step.message().distanceMeters(), Fen.orZero(step.message().extrasFen()), zone);
        boolean doubted = reviews.doubts(ride, bill);
        rides.record(
                step.orderNo(),
                new Ride.Progress(ride.progress().arrivedAt(), ride.progress().startedAt(), step.at()));
        events.advance(
                priced(step, bill),
                ride,
                doubted ? OrderStatus.IN_REVIEW : OrderStatus.AWAIT_PAYMENT,
                doubted ? "in_review" : "finished");
        assignments.finish(step.orderNo());
        feed.send(
                doubted
                        ? ride.toParties(
                                "in_review", "行程已结束，车费待调度员核对", "is finished, and a dispatcher is checking the fare")
                        : List.of(request(ride, bill)));
    }

    public void approve(Step<OrderDecision> step) {
        Ride ride = rides.get(step.orderNo());
        endReview(ride, step, ride.billed());
    }

    /** Prices the trip again, with the distance or the extras that the dispatcher gave. */
    public void reprice(Step<OrderDecision> step) {
        Correction given = bodies.read(step.message().details(), Correction.class);
        if (given.distanceMeters() == null && given.extrasFen() == null) {
            throw Refusal.invalid("distanceMeters", "或 extrasFen 须至少填写一项", "or extrasFen is required");
        }
        Ride ride = rides.get(step.orderNo());
        Ride.Bill bill = corrected(ride, given);
        endReview(
                ride,
                step.with(
                        new Adjust(bill.meters(), bill.extras(), step.message().reason())),
                bill);
    }

    /** What {@link #reprice} would bill. */
    public Fare preview(OrderNo no, Correction given) {
        Ride ride = rides.get(no);
        if (ride.bill() == null) {
            throw Steps.outOfOrder(ride.order(), "ADJUST").at(ride.order().status());
        }
        return corrected(ride, given).fare();
    }

    private Ride.Bill corrected(Ride ride, Correction given) {
        return ride.price(
                requireNonNullElse(given.distanceMeters(), ride.billed().meters()),
                Fen.orElse(given.extrasFen(), ride.billed().extras()),
                zone);
    }

    /** Sets the total, which also ends a review. */
    public void adjust(Step<RideMessage.AdjustFare> step) {
        Ride ride = rides.get(step.orderNo());
        Ride.Bill before = ride.billed();
        Fen total = Fen.of(step.message().amountFen());
        var bill = new Ride.Bill(before.meters(), before.extras(), before.fare().adjustedTo(total));
        if (step.order().status() == OrderStatus.IN_REVIEW) {
            endReview(ride, step, bill);
        } else if (events.write(priced(step, bill), step.order().state(), "fare_adjusted")
                && !total.equals(before.fare().total())) {
            checkouts.supersede(step.orderNo());
            feed.send(ride.toParties(
                    "fare_adjusted",
                    "车费已由 %s 元改为 %s 元",
                    "has a new fare: %2$s yuan instead of %1$s",
                    before.fare().total().yuan(),
                    total.yuan()));
        }
    }

    public void remind(Step<OrderDecision> step) {
        Ride ride = rides.get(step.orderNo());
        if (events.advance(step, ride, OrderStatus.AWAIT_PAYMENT, "reminded")) {
            feed.send(ride.toCustomer(
                    "reminded",
                    "尚有 %s 元车费未支付",
                    "still has %s yuan to pay",
                    step.order().amount().yuan()));
        }
    }

    private void endReview(Ride ride, Step<?> step, Ride.Bill bill) {
        if (ride.order().status() == OrderStatus.IN_REVIEW) {
            Id driver = ride.order().holder();
            log.append(
                    priced(step, bill),
                    deadlines.enter(OrderStatus.AWAIT_PAYMENT, ride, driver, step.at()),
                    "finished");
            feed.send(List.of(
                    request(ride, bill),
                    ride.toDriver(
                            driver,
                            "reviewed",
                            "车费已核定为 %s 元",
                            "is checked: the fare is %s yuan",
                            bill.fare().total().yuan())));
        }
    }

    /** Stores the bill before the event, which reports the order's amount. */
    private Step<?> priced(Step<?> step, Ride.Bill bill) {
        rides.record(step.orderNo(), bill);
        return step.on(orders.get(step.orderNo()));
    }

    private static Notice request(Ride ride, Ride.Bill bill) {
        return ride.toCustomer(
                "finished",
                "行程已结束，请支付 %s 元",
                "is finished: please pay %s yuan",
                bill.fare().total().yuan());
    }
}
