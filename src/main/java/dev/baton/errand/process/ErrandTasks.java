package dev.baton.errand.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.errand.Amendments;
import dev.baton.errand.Collecting;
import dev.baton.errand.Delivering;
import dev.baton.errand.Endings;
import dev.baton.errand.ErrandMessage.Cancel;
import dev.baton.errand.ErrandMessage.Deliver;
import dev.baton.errand.ErrandMessage.Pickup;
import dev.baton.errand.ErrandMessage.Release;
import dev.baton.errand.ErrandMessage.ReportProblem;
import dev.baton.errand.ErrandMessage.Reschedule;
import dev.baton.errand.ErrandMessage.Settle;
import dev.baton.errand.ErrandMessage.Unreachable;
import dev.baton.errand.Reviews;
import dev.baton.grab.Taker;
import dev.baton.money.payment.Checkouts;
import dev.baton.money.payment.Receipt;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Inputs;
import dev.baton.platform.engine.task.TaskKind;
import java.util.List;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The tasks of {@code errand.bpmn}. Running instances call these by name, so a name is never dropped. */
@Configuration
class ErrandTasks {

    private final Steps steps;

    ErrandTasks(Steps steps) {
        this.steps = steps;
    }

    @Bean
    JavaDelegate recordPayment(Collecting collecting) {
        return execution -> collecting.recordPayment(Steps.current(Receipt.class));
    }

    @Bean
    JavaDelegate askAboutPayment(Checkouts checkouts) {
        return execution -> checkouts.ask(orderNo(execution));
    }

    @Bean
    JavaDelegate recordAcceptance(Collecting collecting) {
        return execution -> collecting.recordAcceptance(Steps.current(OrderMessage.class), Inputs.get(Taker.class));
    }

    @Bean
    JavaDelegate releaseOrder(Collecting collecting) {
        return execution -> collecting.release(steps.currentOrDeadline(
                orderNo(execution), Release.class, order -> new Release("NOT_PICKED_UP", null)));
    }

    @Bean
    JavaDelegate recordPickup(Collecting collecting) {
        return execution -> collecting.recordPickup(Steps.current(Pickup.class));
    }

    @Bean
    JavaDelegate moveDeadlines(Amendments amendments) {
        return execution -> amendments.reschedule(Steps.current(Reschedule.class));
    }

    @Bean
    JavaDelegate recordAttempt(Delivering delivering) {
        return execution -> delivering.recordAttempt(Steps.current(Unreachable.class));
    }

    @Bean
    JavaDelegate recordDelivery(Delivering delivering) {
        return execution -> delivering.recordDelivery(Steps.current(Deliver.class));
    }

    @Bean
    JavaDelegate recordProblem(Reviews reviews) {
        return execution -> {
            Step<ReportProblem> step = Steps.current(ReportProblem.class);
            reviews.recordProblem(step);
            Causes.flag(execution, step.message().kind().name());
        };
    }

    @Bean
    JavaDelegate flagUnreachable() {
        return execution -> Causes.flag(execution, "UNREACHABLE");
    }

    @Bean
    JavaDelegate flagLate(Reviews reviews) {
        return execution -> {
            reviews.postponeDelivery(orderNo(execution));
            Causes.flag(execution, "LATE");
        };
    }

    @Bean
    TaskKind resolveOrderProblem() {
        return new TaskKind("Task_ResolveOrderProblem", "ORDER_PROBLEM", List.of("RESUME", "FAIL"));
    }

    @Bean
    JavaDelegate resumeOrder(Reviews reviews) {
        return execution -> {
            if (Causes.clear(execution)) {
                reviews.resume(steps.decided());
            }
        };
    }

    @Bean
    JavaDelegate postponeSettlement(Reviews reviews) {
        return execution -> reviews.postponeSettlement(orderNo(execution));
    }

    @Bean
    JavaDelegate payRider(Endings endings) {
        return execution -> endings.settle(
                steps.currentOrDeadline(orderNo(execution), Settle.class, order -> new Settle(null, null)));
    }

    @Bean
    JavaDelegate cancelOrder(Endings endings) {
        return execution -> endings.cancel(steps.currentOrDeadline(
                orderNo(execution),
                Cancel.class,
                order -> new Cancel(order.status() == OrderStatus.CREATED ? "UNPAID" : "NOBODY_CAME", null)));
    }

    @Bean
    JavaDelegate failOrder(Endings endings) {
        return execution -> endings.fail(steps.decided());
    }
}
