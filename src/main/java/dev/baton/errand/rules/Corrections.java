package dev.baton.errand.rules;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.errand.Consignment;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.parties.campus.Building;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Changes to an errand that is under way: its time, its details, its rider. */
public final class Corrections {

    private Corrections() {}

    public static Change<Errand> reschedule(Errand errand, Step<ErrandMessage.Reschedule> step) {
        Instant appointment = step.message().appointmentAt();
        ErrandDeadlines.checkNewTime(errand.order(), appointment, step.at());
        CancelRules.againstRescheduling(errand, step.actor(), step.at()).ifPresent(Refusal::raise);
        return Change.of(
                        step,
                        "rescheduled",
                        ErrandDeadlines.stay(errand.with(errand.consignment().appointed(appointment))))
                .telling(ErrandNotices.rescheduled(errand, step.actor(), appointment));
    }

    /** @param named the campus's building that the message names, if it names one */
    public static Change<Errand> correct(Errand errand, Step<ErrandMessage.Correct> step, @Nullable Building named) {
        ErrandMessage.Correct fix = step.message();
        if (named == null && fix.pickupCode() == null && fix.parcelCount() == null && fix.recipient() == null) {
            throw Refusal.invalid(
                    "buildingId",
                    "与 pickupCode、parcelCount、recipient 至少填写一项",
                    "or pickupCode, parcelCount or recipient must be given");
        }
        Consignment old = errand.consignment();
        Consignment consignment = old.corrected(
                requireNonNullElse(named, old.building()),
                requireNonNullElse(fix.parcelCount(), old.parcelCount()),
                fix.pickupCode() == null ? old.pickupCode() : fix.pickupCode(),
                fix.recipient() == null ? old.recipient() : fix.recipient());
        return Change.of(step, "corrected", errand.with(consignment))
                .telling(ErrandNotices.corrected(errand, step.actor(), consignment));
    }

    /** Before the pick-up, the new rider gets the full time for it. After it, the delivery's deadline stays. */
    public static Change<Errand> changeRider(Errand errand, Step<ErrandMessage.Reassign> step) {
        OrderState now = errand.order().state();
        Id rider = step.message().courierId();
        Errand moved = now.status() == OrderStatus.PICKED
                ? errand.with(errand.order().in(new OrderState(now.status(), rider, now.since(), now.deadline())))
                : ErrandDeadlines.enter(errand, now.status(), rider, step.at());
        return Change.of(step, "assigned", moved)
                .telling(
                        ErrandNotices.takenAway(errand),
                        ErrandNotices.assigned(errand, rider),
                        ErrandNotices.accepted(errand));
    }
}
