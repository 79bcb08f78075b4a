package dev.baton.grab.process;

import dev.baton.grab.Grabs;
import dev.baton.grab.Offers;
import dev.baton.grab.Pool;
import dev.baton.grab.Stage;
import dev.baton.grab.Taker;
import dev.baton.order.process.Deadline;
import dev.baton.platform.engine.correlation.Inputs;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code grab.bpmn}. Running instances call these by name, so a name is never dropped. */
@Configuration
class GrabTasks {

    @Bean
    JavaDelegate offerToPreferred(Offers offers) {
        return execution -> offers.open(Deadline.orderNo(execution), Stage.PREFERRED);
    }

    @Bean
    JavaDelegate offerToNearby(Offers offers) {
        return execution -> offers.open(Deadline.orderNo(execution), Stage.NEARBY);
    }

    @Bean
    JavaDelegate openPool(Offers offers) {
        return execution -> offers.open(Deadline.orderNo(execution), Stage.POOL);
    }

    @Bean
    JavaDelegate assignCourier(Grabs grabs) {
        return execution -> grabs.award(Deadline.orderNo(execution), Inputs.get(Taker.class));
    }

    @Bean
    JavaDelegate closeListing(Pool pool) {
        return execution -> pool.close(Deadline.orderNo(execution));
    }
}
