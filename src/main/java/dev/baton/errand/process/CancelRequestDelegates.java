package dev.baton.errand.process;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Refusal;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.CancelRequest.Status;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.rules.CancelRequests;
import dev.baton.errand.rules.CancelRules;
import dev.baton.errand.rules.ErrandNotices;
import dev.baton.errand.store.ErrandTable;
import dev.baton.errand.store.ErrandWriter;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.command.InPlace;
import dev.baton.order.command.Steps;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.support.SerialNumbers;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** The service tasks of {@code cancel.bpmn}. Running instances call these by name, so a name is never dropped. */
@Component
record CancelRequestDelegates(Steps steps, ErrandTable errands, ErrandWriter writer, Feed feed) {

    @Bean
    InPlace<ErrandMessage.AskToCancel> askToCancel(SerialNumbers numbers) {
        return new InPlace<>(
                ErrandMessage.AskToCancel.class,
                step -> writer.apply(step, (errand, same) -> CancelRequests.ask(errand, step, numbers.next('X'))));
    }

    @Bean
    InPlace<ErrandMessage.KeepGoing> keepGoing(Correlator correlator) {
        return new InPlace<>(ErrandMessage.KeepGoing.class, step -> {
            Errand errand = errands.get(step.orderNo());
            CancelRules.againstAnswering(errand, step.sender()).ifPresent(Refusal::raise);
            if (!correlator
                    .correlate(
                            CancelRequest.PROCESS,
                            requireNonNull(errand.cancelRequest()).no(),
                            "CANCEL_DECLINED",
                            step)
                    .orRefuse()) {
                throw errand.order().outOfOrder(step.message().name());
            }
        });
    }

    @Bean
    JavaDelegate askWhoHasStarted(@Value("${baton.cancel-request.answer-within}") Duration within) {
        return execution -> {
            Errand errand = errandOf(execution);
            errand.startedBy(requireNonNull(errand.cancelRequest()).askedAt())
                    .ifPresent(starter -> feed.sendOnce(List.of(ErrandNotices.askedToCancel(errand, starter, within))));
        };
    }

    @Bean
    JavaDelegate declineCancelRequest() {
        return execution -> {
            Optional<? extends Step<?>> answer =
                    DelegateInputs.find(Decision.class).isPresent()
                            ? decided(execution)
                            : steps.sent(ErrandMessage.KeepGoing.class);
            answer.ifPresent(step -> writer.apply(step, CancelRequests::decline));
        };
    }

    /** The request is closed first, so that the cancellation does not try to end this process a second time. */
    @Bean
    JavaDelegate grantCancelRequest() {
        return execution -> decided(execution).ifPresent(step -> {
            errands.save(CancelRequests.close(errands.get(step.orderNo()), Status.GRANTED));
            steps.deliver(step);
        });
    }

    @Bean
    JavaDelegate closeCancelRequest() {
        return execution -> {
            Errand errand = errandOf(execution);
            if (errand.isAskedToCancel()) {
                errands.save(CancelRequests.close(
                        errand, errand.status() == OrderStatus.CANCELLED ? Status.GRANTED : Status.LAPSED));
                if (errand.status() == OrderStatus.PICKED) {
                    feed.send(ErrandNotices.notCancelled(
                            errand, Caller.courier(errand.order().assignee())));
                }
            }
        };
    }

    private Optional<Step<OrderDecision>> decided(DelegateExecution execution) {
        Decision decision = DelegateInputs.get(Decision.class);
        return steps.decided(errandOf(execution).no(), decision, decision.outcome());
    }

    private Errand errandOf(DelegateExecution execution) {
        return errands.get(errands.orderOfCancelRequest(execution.getProcessBusinessKey()));
    }
}
