package dev.baton.grab.process;

import dev.baton.grab.Assignments;
import dev.baton.grab.OfferStage;
import dev.baton.grab.Offers;
import dev.baton.grab.Pool;
import dev.baton.order.Assignee;
import dev.baton.order.OrderMessage;
import dev.baton.order.command.Steps;
import dev.baton.order.process.Deadline;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * The service tasks of {@code grab.bpmn}, of which an errand's diagram uses the pool and the assignment. Running
 * instances call these beans by name, so never remove a name.
 */
@Configuration
class GrabDelegates {

    @Bean
    JavaDelegate offerToPreferred(Offers offers) {
        return execution -> offers.open(Deadline.orderNo(execution), OfferStage.PREFERRED);
    }

    @Bean
    JavaDelegate offerToNearby(Offers offers) {
        return execution -> offers.open(Deadline.orderNo(execution), OfferStage.NEARBY);
    }

    @Bean
    JavaDelegate openPool(Offers offers) {
        return execution -> offers.open(Deadline.orderNo(execution), OfferStage.POOL);
    }

    @Bean
    JavaDelegate assignCourier(Steps steps, Assignments assignments) {
        return execution ->
                steps.sent(OrderMessage.class).ifPresent(step -> assignments.assign(step.orderNo(), Assignee.of(step)));
    }

    @Bean
    JavaDelegate closeListing(Pool pool) {
        return execution -> pool.close(Deadline.orderNo(execution));
    }
}
