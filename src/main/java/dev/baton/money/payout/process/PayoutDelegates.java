package dev.baton.money.payout.process;

import dev.baton.money.payout.Payouts;
import dev.baton.money.payout.Withdrawal;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.task.Decision;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The tasks of {@code payout.bpmn}. Running instances refer to these beans by name, so never rename or remove one. */
@Configuration
class PayoutDelegates {

    @Bean
    JavaDelegate reserveFunds(Payouts payouts) {
        return execution -> payouts.reserve(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate askForTransfer(Payouts payouts) {
        return execution -> payouts.ask(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate askPayee(Payouts payouts) {
        return execution ->
                payouts.askPayee(execution.getProcessBusinessKey(), DelegateInputs.get(Withdrawal.Confirmation.class));
    }

    @Bean
    JavaDelegate markPayoutUnknown(Payouts payouts) {
        return execution -> payouts.markUnknown(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate bookPayout(Payouts payouts) {
        return execution -> payouts.book(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate chargeWallet(Payouts payouts) {
        return execution -> payouts.bookLate(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate releaseFunds(Payouts payouts) {
        return execution -> payouts.release(
                execution.getProcessBusinessKey(),
                DelegateInputs.find(Decision.class).orElse(null));
    }
}
