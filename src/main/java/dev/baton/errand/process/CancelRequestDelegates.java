package dev.baton.errand.process;

import dev.baton.errand.CancelRequests;
import dev.baton.errand.ErrandMessage;
import dev.baton.order.InPlace;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.task.Decision;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code cancel.bpmn}. Running instances call these by name, so a name is never dropped. */
@Configuration
class CancelRequestDelegates {

    private final CancelRequests requests;

    CancelRequestDelegates(CancelRequests requests) {
        this.requests = requests;
    }

    @Bean
    JavaDelegate askWhoHasStarted() {
        return execution -> requests.askStarter(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate declineCancelRequest() {
        return execution -> requests.decline(DelegateInputs.find(Decision.class)
                .<Step<?>>map(requests::asStep)
                .orElseGet(() -> Steps.current(ErrandMessage.KeepGoing.class)));
    }

    @Bean
    JavaDelegate grantCancelRequest() {
        return execution -> requests.grant(requests.asStep(DelegateInputs.get(Decision.class)));
    }

    @Bean
    JavaDelegate closeCancelRequest() {
        return execution -> requests.closeOvertaken(execution.getProcessBusinessKey());
    }

    @Bean
    InPlace<ErrandMessage.AskToCancel> askToCancel() {
        return new InPlace<>(ErrandMessage.AskToCancel.class, requests::ask);
    }

    @Bean
    InPlace<ErrandMessage.KeepGoing> keepGoing() {
        return new InPlace<>(ErrandMessage.KeepGoing.class, requests::keepGoing);
    }
}
