package dev.baton.errand.rules;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Refusal;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.Errand;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;

/** The rules for making, answering and ending a customer's request to cancel. */
public final class CancelRequests {

    private CancelRequests() {}

    public static Change<Errand> ask(Errand errand, Step<?> step, String requestNo) {
        CancelRules.againstAsking(errand, step.at()).ifPresent(Refusal::raise);
        return Change.of(
                step, "cancel_asked", errand.with(new CancelRequest(requestNo, CancelRequest.Status.OPEN, step.at())));
    }

    public static Change<Errand> decline(Errand errand, Step<?> answer) {
        return errand.isAskedToCancel()
                ? Change.of(answer, "cancel_declined", close(errand, CancelRequest.Status.DECLINED))
                        .telling(ErrandNotices.notCancelled(errand, answer.actor()))
                : Change.withoutEvent(answer, errand);
    }

    /** Whether the errand has been cancelled, picked up or failed before anyone has answered. */
    public static boolean isOvertaken(Errand errand) {
        return errand.isAskedToCancel() && (errand.status().isFinal() || errand.status() == OrderStatus.PICKED);
    }

    public static Errand close(Errand errand, CancelRequest.Status status) {
        CancelRequest request = requireNonNull(errand.cancelRequest());
        return errand.with(new CancelRequest(request.no(), status, request.askedAt()));
    }
}
