package dev.baton.ride.rules;

import static dev.baton.ride.rules.RideDeadlines.enter;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.ride.Ride;
import dev.baton.ride.RideMessage;
import dev.baton.ride.fare.RideTerms;
import dev.baton.ride.fare.Tariff;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prices a finished trip, changes its fare when a dispatcher says so, and asks for payment. */
public final class Billing {

    /** What a dispatcher changes in a review. A field that is left out stays as the driver gave it. */
    public record Correction(
            @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long extrasFen) {}

    /** The decision ADJUST, as it enters the event log. */
    private record Adjust(int distanceMeters, Fen extrasFen, String reason) implements OrderMessage {}

    private Billing() {}

    /** @param trackMeters the length of the driver's track, if there is one */
    public static Change<Ride> finish(Ride ride, Step<RideMessage.Finish> step, @Nullable Integer trackMeters) {
        Ride.Bill bill = ride.price(
                step.message().distanceMeters(), Fen.orZero(step.message().extrasFen()));
        Ride priced = ride.with(bill)
                .with(new Ride.Progress(
                        ride.progress().arrivedAt(), ride.progress().startedAt(), step.at()));
        return isInDoubt(priced, trackMeters)
                ? Change.of(step, "in_review", enter(priced, OrderStatus.IN_REVIEW, step.at()))
                        .telling(ride.toParties(
                                "in_review", "行程已结束，车费待调度员核对", "is finished, and a dispatcher is checking the fare"))
                : askForPayment(priced, step);
    }

    /**
     * A driver can fake the track, so it counts as at most three times the straight line. Without a track, twice the
     * straight line is used.
     */
    private static boolean isInDoubt(Ride ride, @Nullable Integer trackMeters) {
        RideTerms terms = ride.terms();
        int plausible = Math.min(3 * ride.straightMeters(), requireNonNullElse(trackMeters, 2 * ride.straightMeters()));
        return (!terms.reviewExtrasAboveFen().isZero() && ride.billed().extras().exceeds(terms.reviewExtrasAboveFen()))
                || (terms.reviewAboveMeters() > 0 && ride.billed().meters() - plausible > terms.reviewAboveMeters());
    }

    /** Ends a review with the bill that the ride has. */
    public static Change<Ride> approve(Ride ride, Step<?> step) {
        return askForPayment(ride, step)
                .telling(ride.toDriver(
                        ride.order().assignee(),
                        "reviewed",
                        "车费已核定为 %s 元",
                        "is checked: the fare is %s yuan",
                        ride.order().amount().yuan()));
    }

    /** Prices the trip again, with the distance or the extras that the dispatcher gave. */
    public static Change<Ride> reprice(Ride ride, Step<OrderDecision> step, Correction given) {
        if (given.distanceMeters() == null && given.extrasFen() == null) {
            throw Refusal.invalid("distanceMeters", "或 extrasFen 须至少填写一项", "or extrasFen is required");
        }
        Ride.Bill bill = corrected(ride, given);
        return approve(
                ride.with(bill),
                step.with(
                        new Adjust(bill.meters(), bill.extras(), step.message().reason())));
    }

    /** What {@link #reprice} would bill. */
    public static Ride.Bill corrected(Ride ride, Correction given) {
        if (ride.bill() == null) {
            throw ride.order().outOfOrder("ADJUST").at(ride.status());
        }
        return ride.price(
                requireNonNullElse(given.distanceMeters(), ride.billed().meters()),
                Fen.orElse(given.extrasFen(), ride.billed().extras()));
    }

    /** Sets the total, which also ends a review. */
    public static Change<Ride> adjust(Ride ride, Step<RideMessage.AdjustFare> step) {
        Ride.Bill before = ride.billed();
        Fen total = Fen.of(step.message().amountFen());
        Ride adjusted = ride.with(
                new Ride.Bill(before.meters(), before.extras(), before.fare().adjustedTo(total)));
        if (ride.status() == OrderStatus.IN_REVIEW) {
            return approve(adjusted, step);
        }
        return Change.of(step, "fare_adjusted", adjusted)
                .telling(
                        total.equals(before.fare().total())
                                ? List.of()
                                : ride.toParties(
                                        "fare_adjusted",
                                        "车费已由 %s 元改为 %s 元",
                                        "has a new fare: %2$s yuan instead of %1$s",
                                        before.fare().total().yuan(),
                                        total.yuan()));
    }

    public static Change<Ride> remind(Ride ride, Step<?> step) {
        return Change.of(step, "reminded", enter(ride, OrderStatus.AWAIT_PAYMENT, step.at()))
                .telling(ride.toCustomer(
                        "reminded",
                        "尚有 %s 元车费未支付",
                        "still has %s yuan to pay",
                        ride.order().amount().yuan()));
    }

    private static Change<Ride> askForPayment(Ride ride, Step<?> step) {
        return Change.of(step, "finished", enter(ride, OrderStatus.AWAIT_PAYMENT, step.at()))
                .telling(ride.toCustomer(
                        "finished",
                        "行程已结束，请支付 %s 元",
                        "is finished: please pay %s yuan",
                        ride.order().amount().yuan()));
    }
}
