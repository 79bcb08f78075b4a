package dev.baton.money.payment.process;

import dev.baton.money.payment.refund.Refunds;
import dev.baton.platform.engine.correlation.Causes;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The tasks of {@code refund.bpmn}. Running instances refer to these beans by name, so never rename or remove one. */
@Configuration
class RefundDelegates {

    @Bean
    JavaDelegate openRefund(Refunds refunds) {
        return execution -> refunds.oweWrongAmount(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate bookAsKept(Refunds refunds) {
        return execution -> refunds.keepWrongAmount(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate askForRefund(Refunds refunds) {
        return execution -> {
            Causes.clear(execution);
            refunds.ask(execution.getProcessBusinessKey());
        };
    }

    @Bean
    JavaDelegate markRefundUnknown(Refunds refunds) {
        return execution -> {
            refunds.markUnknown(execution.getProcessBusinessKey());
            Causes.add(execution, "NO_ANSWER");
        };
    }

    @Bean
    JavaDelegate markRefundFailed(Refunds refunds) {
        return execution -> {
            refunds.markFailed(execution.getProcessBusinessKey());
            Causes.clear(execution);
            Causes.add(execution, "FAILED");
        };
    }

    @Bean
    JavaDelegate bookRefund(Refunds refunds) {
        return execution -> refunds.book(execution.getProcessBusinessKey());
    }
}
