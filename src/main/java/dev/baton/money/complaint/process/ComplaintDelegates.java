package dev.baton.money.complaint.process;

import dev.baton.money.complaint.ComplaintReviews;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.task.Decision;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code complaint.bpmn}. Running instances call these by name, so a name is never dropped. */
@Configuration
class ComplaintDelegates {
    @Bean
    JavaDelegate holdEarnings(ComplaintReviews reviews) {
        return execution -> reviews.holdEarnings(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate upholdComplaint(ComplaintReviews reviews) {
        return execution -> reviews.uphold(DelegateInputs.get(Decision.class));
    }

    @Bean
    JavaDelegate dismissComplaint(ComplaintReviews reviews) {
        return execution -> reviews.dismiss(DelegateInputs.get(Decision.class));
    }
}
