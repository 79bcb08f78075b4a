package dev.baton.errand.rules;

import static dev.baton.errand.rules.ErrandDeadlines.enter;

import dev.baton.core.Code;
import dev.baton.core.TypedInput;
import dev.baton.errand.Delivery;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.parties.campus.Building;

/** An errand's steps from pick-up to delivery. */
public final class Deliveries {

    private static final int ATTEMPTS_BEFORE_REVIEW = 3;

    private Deliveries() {}

    /** @param scanned the id of the building that the rider has named */
    public static Change<Errand> sort(Errand errand, Step<?> step, String scanned) {
        checkBuilding(errand, scanned);
        return Change.of(step, "sorted", errand);
    }

    public static Change<Errand> failToReach(Errand errand, Step<ErrandMessage.Unreachable> step) {
        Delivery attempted = errand.delivery().attempted(step.message().storagePlace());
        return Change.of(step, "unreachable", errand.with(attempted))
                .telling(ErrandNotices.unreachable(errand, attempted.storagePlace()));
    }

    public static boolean hasTriedEnough(Errand errand) {
        return errand.delivery().contactAttempts() >= ATTEMPTS_BEFORE_REVIEW;
    }

    /** @param photoProves whether the message names a photo that counts as proof */
    public static Change<Errand> deliver(
            Errand errand, Step<ErrandMessage.Deliver> step, String scanned, boolean photoProves) {
        checkBuilding(errand, scanned);
        Errand proved = errand.with(DeliveryProofs.prove(errand, step, photoProves));
        return Change.of(step, "delivered", enter(proved, OrderStatus.DELIVERED, step.at()))
                .telling(ErrandNotices.delivered(errand));
    }

    public static Change<Errand> resendNotice(Errand errand, Step<?> step) {
        return Change.of(step, "notice_resent", errand)
                .telling(ErrandNotices.delivered(errand).asResent());
    }

    private static void checkBuilding(Errand errand, String scanned) {
        Building wanted = errand.consignment().building();
        if (!TypedInput.same(wanted.id(), scanned)) {
            throw Code.WRONG_BUILDING.because("楼栋不匹配：订单为 %s", "Wrong building: this order is for %s", wanted.spoken());
        }
    }
}
