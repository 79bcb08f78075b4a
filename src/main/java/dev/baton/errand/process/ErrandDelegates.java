package dev.baton.errand.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.errand.Amendments;
import dev.baton.errand.Deliveries;
import dev.baton.errand.ErrandEndings;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.ErrandMessage.Cancel;
import dev.baton.errand.ErrandMessage.Deliver;
import dev.baton.errand.ErrandMessage.Pickup;
import dev.baton.errand.ErrandMessage.Release;
import dev.baton.errand.ErrandMessage.ReportProblem;
import dev.baton.errand.ErrandMessage.Reschedule;
import dev.baton.errand.ErrandMessage.Settle;
import dev.baton.errand.ErrandMessage.Unreachable;
import dev.baton.errand.Pickups;
import dev.baton.errand.ProblemReviews;
import dev.baton.grab.Assignee;
import dev.baton.money.payment.Checkouts;
import dev.baton.money.payment.Receipt;
import dev.baton.order.InPlace;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Causes;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code errand.bpmn}. Running instances call these beans by name, so never remove a name. */
@Configuration
class ErrandDelegates {

    private final Steps steps;

    ErrandDelegates(Steps steps) {
        this.steps = steps;
    }

    @Bean
    JavaDelegate recordPayment(Pickups pickups) {
        return execution -> pickups.recordPayment(Steps.current(Receipt.class));
    }

    @Bean
    JavaDelegate askAboutPayment(Checkouts checkouts) {
        return execution -> checkouts.ask(orderNo(execution));
    }

    @Bean
    JavaDelegate recordAcceptance(Pickups pickups) {
        return execution -> pickups.recordAcceptance(Steps.current(OrderMessage.class), Assignee.ofCurrentStep());
    }

    @Bean
    JavaDelegate releaseOrder(Pickups pickups) {
        return execution -> pickups.release(steps.currentOrDeadline(
                orderNo(execution), Release.class, order -> new Release("NOT_PICKED_UP", null)));
    }

    @Bean
    JavaDelegate recordPickup(Pickups pickups) {
        return execution -> pickups.recordPickup(Steps.current(Pickup.class));
    }

    @Bean
    JavaDelegate moveDeadlines(Amendments amendments) {
        return execution -> amendments.reschedule(Steps.current(Reschedule.class));
    }

    @Bean
    JavaDelegate recordAttempt(Deliveries deliveries) {
        return execution -> deliveries.recordAttempt(Steps.current(Unreachable.class));
    }

    @Bean
    JavaDelegate recordDelivery(Deliveries deliveries) {
        return execution -> deliveries.recordDelivery(Steps.current(Deliver.class));
    }

    @Bean
    JavaDelegate recordProblem(ProblemReviews reviews) {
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
    JavaDelegate flagLate(ProblemReviews reviews) {
        return execution -> {
            reviews.postponeDelivery(orderNo(execution));
            Causes.flag(execution, "LATE");
        };
    }

    @Bean
    JavaDelegate resumeOrder(ProblemReviews reviews) {
        return execution -> {
            if (Causes.clear(execution)) {
                reviews.resume(steps.decided());
            }
        };
    }

    @Bean
    JavaDelegate postponeSettlement(ProblemReviews reviews) {
        return execution -> reviews.postponeSettlement(orderNo(execution));
    }

    @Bean
    JavaDelegate payRider(ErrandEndings endings) {
        return execution -> endings.settle(
                steps.currentOrDeadline(orderNo(execution), Settle.class, order -> new Settle(null, null)));
    }

    @Bean
    JavaDelegate cancelOrder(ErrandEndings endings) {
        return execution -> endings.cancel(steps.currentOrDeadline(
                orderNo(execution),
                Cancel.class,
                order -> new Cancel(order.status() == OrderStatus.CREATED ? "UNPAID" : "NOBODY_CAME", null)));
    }

    @Bean
    JavaDelegate failOrder(ErrandEndings endings) {
        return execution -> endings.fail(steps.decided());
    }

    @Bean
    InPlace<ErrandMessage.Sort> sortParcels(Deliveries deliveries) {
        return new InPlace<>(ErrandMessage.Sort.class, deliveries::sort);
    }

    @Bean
    InPlace<ErrandMessage.ResendNotice> resendNotice(Deliveries deliveries) {
        return new InPlace<>(ErrandMessage.ResendNotice.class, deliveries::resendNotice);
    }

    @Bean
    InPlace<ErrandMessage.Correct> correctDetails(Amendments amendments) {
        return new InPlace<>(ErrandMessage.Correct.class, amendments::correct);
    }

    @Bean
    InPlace<ErrandMessage.Reassign> changeRider(Amendments amendments) {
        return new InPlace<>(ErrandMessage.Reassign.class, amendments::handOver);
    }
}
