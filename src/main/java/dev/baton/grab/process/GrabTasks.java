package dev.baton.grab.process;

import dev.baton.engine.Inputs;
import dev.baton.grab.Claim;
import dev.baton.grab.Grabs;
import dev.baton.grab.Pool;
import dev.baton.order.process.Deadline;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code grab.bpmn}. Running instances call these by name, so a name is never dropped. */
@Configuration
class GrabTasks {

    @Bean
    JavaDelegate openPool(Pool pool) {
        return execution -> pool.open(Deadline.orderNo(execution));
    }

    @Bean
    JavaDelegate assignCourier(Grabs grabs) {
        return execution -> grabs.award(Deadline.orderNo(execution), Inputs.get(Claim.class));
    }

    @Bean
    JavaDelegate closeListing(Pool pool) {
        return execution -> pool.close(Deadline.orderNo(execution));
    }
}
