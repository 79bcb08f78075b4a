package dev.baton.errand;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Refusal;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.SerialNumbers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** Takes requests to cancel, and has the service tasks of {@code cancel.bpmn}. Writers hold the order's lock. */
@Service
public class CancelRequests {
    static final String PROCESS = "cancel";

    private final Errands errands;
    private final ErrandEvents events;
    private final Processes processes;
    private final Correlator correlator;
    private final Steps steps;
    private final Feed feed;
    private final BusinessZone zone;
    private final Clock clock;
    private final Duration answerWithin;

    CancelRequests(
            Errands errands,
            ErrandEvents events,
            Processes processes,
            Correlator correlator,
            Steps steps,
            Feed feed,
            BusinessZone zone,
            Clock clock,
            @Value("${baton.cancel-request.answer-within}") Duration answerWithin) {
        this.errands = errands;
        this.events = events;
        this.processes = processes;
        this.correlator = correlator;
        this.steps = steps;
        this.feed = feed;
        this.zone = zone;
        this.clock = clock;
        this.answerWithin = answerWithin;
    }

    public void ask(Step<ErrandMessage.AskToCancel> step) {
        CancelRules.againstAsking(errands.get(step.orderNo()), step.at()).ifPresent(Refusal::raise);
        if (events.note(step, "cancel_asked")) {
            String no = SerialNumbers.next('X', zone.day(step.at()));
            errands.record(step.orderNo(), new CancelRequest(no, CancelRequest.Status.OPEN, step.at()));
            processes.startForOrder(step.orderNo(), "CANCEL_ASKED", no);
        }
    }

    public void keepGoing(Step<ErrandMessage.KeepGoing> step) {
        Errand errand = errands.get(step.orderNo());
        CancelRules.againstAnswering(errand, (Caller) step.actor()).ifPresent(Refusal::raise);
        correlator
                .correlate(PROCESS, requestOf(errand).no(), "CANCEL_DECLINED", step)
                .orRefuse();
    }

    /** Ends the open request of an errand that has just been cancelled, picked up or failed. */
    void overtake(Errand errand) {
        if (errand.isAskedToCancel()) {
            correlator
                    .correlate(PROCESS, requestOf(errand).no(), "CANCEL_OVERTAKEN")
                    .orRefuse();
        }
    }

    public void askStarter(String requestNo) {
        Errand errand = errandOf(requestNo);
        feed.sendOnce(errand.startedBy(requestOf(errand).askedAt()).stream()
                .map(starter -> ErrandNotices.askedToCancel(errand, starter, answerWithin))
                .toList());
    }

    public Instant deadlineOf(String requestNo) {
        return requestOf(errandOf(requestNo)).askedAt().plus(answerWithin);
    }

    public void decline(Step<?> answer) {
        Errand errand = errands.get(answer.orderNo());
        if (close(errand, CancelRequest.Status.DECLINED)) {
            events.note(answer, "cancel_declined");
            feed.send(ErrandNotices.notCancelled(errand, answer.actor()));
        }
    }

    /** The request is closed first, so that the cancellation does not try to end this process a second time. */
    public void grant(Step<OrderDecision> decision) {
        if (close(errands.get(decision.orderNo()), CancelRequest.Status.GRANTED)
                && !steps.correlate(decision).orRefuse()) {
            throw Steps.outOfOrder(decision.order(), decision.message().name());
        }
    }

    public void closeOvertaken(String requestNo) {
        Errand errand = errandOf(requestNo);
        OrderStatus status = errand.order().status();
        if (close(errand, status == OrderStatus.CANCELLED ? CancelRequest.Status.GRANTED : CancelRequest.Status.LAPSED)
                && status == OrderStatus.PICKED) {
            feed.send(ErrandNotices.notCancelled(
                    errand, Caller.courier(errand.order().holder())));
        }
    }

    /** A dispatcher's decision on the request, as a step of its errand. */
    public Step<OrderDecision> asStep(Decision decision) {
        return new Step<>(
                errandOf(decision.subject()).order(), decision.by(), OrderDecision.of(decision), clock.instant());
    }

    /** False if it was closed already. */
    private boolean close(Errand errand, CancelRequest.Status status) {
        if (errand.isAskedToCancel()) {
            errands.record(
                    errand.no(),
                    new CancelRequest(
                            requestOf(errand).no(), status, requestOf(errand).askedAt()));
        }
        return errand.isAskedToCancel();
    }

    private Errand errandOf(String requestNo) {
        return errands.get(errands.orderOfCancelRequest(requestNo));
    }

    private static CancelRequest requestOf(Errand errand) {
        return requireNonNull(errand.cancelRequest());
    }
}
