package dev.baton.errand.rules;

import static dev.baton.errand.rules.ErrandDeadlines.enter;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.grab.AssignmentEnd;
import dev.baton.order.Assignee;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.parties.merchant.Merchants;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An errand's steps from payment to pick-up. */
public final class Pickups {

    private Pickups() {}

    /** @param dayNo a takeaway order's number of the day */
    public static Change<Errand> pay(Errand errand, Step<?> step, Merchants.@Nullable DayNo dayNo) {
        Errand paid = enter(
                dayNo == null ? errand : errand.with(errand.kitchen().paid(dayNo, step.at())),
                OrderStatus.PAID,
                step.at());
        return Change.of(step, "paid", paid).telling(ErrandNotices.paid(paid));
    }

    /** The order's time in the pool counts from now. */
    public static Change<Errand> acceptAsMerchant(Errand errand, Step<?> step) {
        Errand accepted = enter(errand.with(errand.kitchen().accepted(step.at())), OrderStatus.PAID, step.at());
        return Change.of(step, "merchant_accepted", accepted).telling(ErrandNotices.acceptedByMerchant(errand));
    }

    /** A rider who takes the order later hears of it then. */
    public static Change<Errand> ready(Errand errand, Step<?> step) {
        return Change.of(step, "ready", errand.with(errand.kitchen().ready(step.at())))
                .telling(Stream.ofNullable(errand.order().courierId())
                        .map(rider -> ErrandNotices.ready(errand, rider))
                        .toList());
    }

    /** After an ACCEPT, or a REASSIGN in the pool. */
    public static Change<Errand> assign(Errand errand, Step<?> step) {
        Id rider = Assignee.of(step).courierId();
        return Change.of(step, "assigned", enter(errand, OrderStatus.ACCEPTED, rider, step.at()))
                .telling(ErrandNotices.assigned(errand, rider), ErrandNotices.accepted(errand));
    }

    public static Change<Errand> release(Errand errand, Step<?> step) {
        Change<Errand> released = Change.of(step, "released", enter(errand, OrderStatus.PAID, null, step.at()))
                .telling(ErrandNotices.released(errand));
        return AssignmentEnd.ofRelease(step) == AssignmentEnd.GAVE_BACK
                ? released
                : released.telling(ErrandNotices.takenAway(errand));
    }

    /** Gives an order that nobody has taken its full time in the pool again. */
    public static Change<Errand> keepWaiting(Errand errand, Step<?> step) {
        return ErrandDeadlines.askAt(errand).isAfter(step.at())
                ? Change.withoutEvent(step, errand)
                : Change.of(step, "kept_waiting", enter(errand, OrderStatus.PAID, step.at()));
    }

    /** @param refundable what is left of a purchase's payments, in case its goods were cheaper */
    public static Change<Errand> pickUp(Errand errand, Step<ErrandMessage.Pickup> step, Fen refundable) {
        errand.consignment().mismatchWith(step.message()).ifPresent(Refusal::raise);
        Change<Errand> picked = Change.of(step, "picked", enter(errand, OrderStatus.PICKED, step.at()));
        return Purchases.settle(picked, step.message().goodsFen(), refundable).telling(ErrandNotices.picked(errand));
    }

    /** What the rider should know of a parcel that they have picked up. */
    public static @Nullable Bilingual remarkOn(Errand errand) {
        return errand.consignment().lacksCode() ? ErrandNotices.NO_CODE : null;
    }
}
