package dev.baton.money.settlement.process;

import dev.baton.core.Actor;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.charge.Charges;
import dev.baton.money.settlement.Settlements;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.task.Decision;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** The service tasks of {@code charge.bpmn}. Running instances call these by name, so a name is never dropped. */
@Component
record ChargeDelegates(Charges charges, Settlements settlements) {

    @Bean
    JavaDelegate askForCharge() {
        return execution -> charges.askCustomer(execution.getProcessBusinessKey());
    }

    @Bean
    JavaDelegate bookCharge() {
        return execution -> charges.markPaid(
                        execution.getProcessBusinessKey(),
                        DelegateInputs.get(Provider.class).actor())
                .ifPresent(settlements::passOn);
    }

    @Bean
    JavaDelegate voidCharge() {
        return execution -> charges.markVoid(execution.getProcessBusinessKey(), actor());
    }

    @Bean
    JavaDelegate coverCharge() {
        return execution -> charges.markVoid(execution.getProcessBusinessKey(), actor())
                .ifPresent(charge -> settlements.cover(charge, actor()));
    }

    private static Actor actor() {
        return DelegateInputs.find(Decision.class).<Actor>map(Decision::by).orElse(Actor.Unattended.BATON);
    }
}
