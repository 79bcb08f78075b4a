package dev.baton.parties.application.process;

import dev.baton.parties.application.ApplicationReviews;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.task.Decision;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code application.bpmn}. Running instances call these by name, so a name is never dropped. */
@Configuration
class ApplicationDelegates {
    @Bean
    JavaDelegate addCourier(ApplicationReviews reviews) {
        return execution -> reviews.approve(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate rejectApplication(ApplicationReviews reviews) {
        return execution -> reviews.reject(
                execution.getProcessBusinessKey(),
                DelegateInputs.get(Decision.class).reason());
    }
}
