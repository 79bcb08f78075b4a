package dev.baton.errand.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.errand.Amendments;
import dev.baton.errand.Deliveries;
import dev.baton.errand.DeliveryProofs;
import dev.baton.errand.ErrandEndings;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.ErrandMessage.Cancel;
import dev.baton.errand.ErrandMessage.Deliver;
import dev.baton.errand.ErrandMessage.Pickup;
import dev.baton.errand.ErrandMessage.Release;
import dev.baton.errand.ErrandMessage.Reschedule;
import dev.baton.errand.ErrandMessage.Settle;
import dev.baton.errand.ErrandMessage.Unreachable;
import dev.baton.errand.Pickups;
import dev.baton.errand.ProblemReviews;
import dev.baton.errand.StrayParcels;
import dev.baton.errand.Takeaways;
import dev.baton.errand.UntakenErrands;
import dev.baton.grab.Assignee;
import dev.baton.money.payment.Checkouts;
import dev.baton.money.payment.Receipt;
import dev.baton.order.InPlace;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.task.UserTasks;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code errand.bpmn}. Running instances call these beans by name, so never remove a name. */
@Configuration
class ErrandDelegates {

    static final String ORDER_PROBLEM = "ORDER_PROBLEM";
    private static final String LATE = "LATE";
    private static final String UNREACHABLE = "UNREACHABLE";

    private final Steps steps;
    private final UserTasks tasks;

    ErrandDelegates(Steps steps, UserTasks tasks) {
        this.steps = steps;
        this.tasks = tasks;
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
    JavaDelegate recordMerchantAcceptance(Takeaways takeaways) {
        return execution -> takeaways.accept(Steps.current(ErrandMessage.MerchantAccept.class));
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
        return execution -> {
            amendments.reschedule(Steps.current(Reschedule.class));
            tasks.forget(execution, ORDER_PROBLEM, LATE);
        };
    }

    @Bean
    JavaDelegate recordAttempt(Deliveries deliveries) {
        return execution -> deliveries.recordAttempt(Steps.current(Unreachable.class));
    }

    @Bean
    JavaDelegate recordDelivery(Deliveries deliveries) {
        return execution -> {
            deliveries.recordDelivery(Steps.current(Deliver.class));
            tasks.forget(execution, ORDER_PROBLEM, LATE, UNREACHABLE, DeliveryProofs.WRONG_CODES);
        };
    }

    @Bean
    JavaDelegate recordProblem(ProblemReviews reviews) {
        return execution -> tasks.flag(execution, reviews.recordProblem(Steps.current(OrderMessage.class)));
    }

    @Bean
    JavaDelegate flagUnreachable() {
        return execution -> tasks.flag(execution, UNREACHABLE);
    }

    @Bean
    JavaDelegate flagLate(ProblemReviews reviews) {
        return execution -> {
            reviews.postponeDelivery(orderNo(execution));
            tasks.flag(execution, LATE);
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
                steps.currentOrDeadline(orderNo(execution), OrderMessage.class, order -> new Settle(null, null)));
    }

    @Bean
    JavaDelegate cancelOrder(ErrandEndings endings, Takeaways takeaways) {
        return execution -> endings.cancel(steps.cancellation(
                orderNo(execution),
                Cancel::because,
                order -> order.status() == OrderStatus.CREATED
                        ? "UNPAID"
                        : takeaways.mustAccept(order.no()) ? "NOT_ACCEPTED" : "NOBODY_CAME"));
    }

    @Bean
    JavaDelegate failOrder(ErrandEndings endings) {
        return execution -> endings.fail(steps.decided());
    }

    @Bean
    JavaDelegate flagUntaken(UntakenErrands untaken) {
        return execution -> {
            execution.setVariable(Processes.ORDER_NO, execution.getProcessBusinessKey());
            untaken.tellCustomer(orderNo(execution));
        };
    }

    @Bean
    JavaDelegate keepWaiting(UntakenErrands untaken) {
        return execution -> untaken.keepWaiting(steps.decided());
    }

    /** The one service task of {@code parcel.bpmn}. */
    @Bean
    JavaDelegate closeStrayParcel(StrayParcels strays) {
        return execution -> strays.close(execution.getProcessBusinessKey());
    }

    @Bean
    InPlace<ErrandMessage.Ready> reportReady(Takeaways takeaways) {
        return new InPlace<>(ErrandMessage.Ready.class, takeaways::ready);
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
