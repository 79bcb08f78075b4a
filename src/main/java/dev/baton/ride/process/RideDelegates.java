package dev.baton.ride.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.grab.Assignee;
import dev.baton.money.payment.Receipt;
import dev.baton.order.InPlace;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.ride.Arrivals;
import dev.baton.ride.Billing;
import dev.baton.ride.FareReviews;
import dev.baton.ride.RideDispatch;
import dev.baton.ride.RideEndings;
import dev.baton.ride.RideMessage;
import dev.baton.ride.RideProblems;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code ride.bpmn}. Running instances call these beans by name, so never remove a name. */
@Configuration
class RideDelegates {
    static final String ORDER_PROBLEM = "ORDER_PROBLEM";
    private static final String LATE = "LATE";
    private static final String UNPAID = "UNPAID";

    private final Steps steps;
    private final UserTasks tasks;

    RideDelegates(Steps steps, UserTasks tasks) {
        this.steps = steps;
        this.tasks = tasks;
    }

    @Bean
    JavaDelegate dispatchBooking(RideDispatch dispatch) {
        return execution -> dispatch.dispatchBooking(orderNo(execution));
    }

    @Bean
    JavaDelegate flagUntakenRide(RideDispatch dispatch) {
        return execution -> {
            execution.setVariable(Processes.ORDER_NO, execution.getProcessBusinessKey());
            dispatch.tellUntaken(orderNo(execution));
        };
    }

    @Bean
    JavaDelegate keepRideWaiting(RideDispatch dispatch) {
        return execution -> dispatch.keepWaiting(steps.decided());
    }

    @Bean
    JavaDelegate listRideAgain(RideDispatch dispatch) {
        return execution -> dispatch.listAgain(orderNo(execution));
    }

    @Bean
    JavaDelegate recordDriver(RideDispatch dispatch) {
        return execution -> dispatch.recordDriver(Steps.current(OrderMessage.class), Assignee.ofCurrentStep());
    }

    @Bean
    JavaDelegate releaseRide(RideDispatch dispatch) {
        return execution -> {
            dispatch.release(steps.currentOrDeadline(
                    orderNo(execution),
                    RideMessage.Release.class,
                    order -> new RideMessage.Release("NOT_STARTED", null)));
            tasks.forget(execution, ORDER_PROBLEM, LATE);
        };
    }

    @Bean
    JavaDelegate recordArrival(Arrivals arrivals) {
        return execution -> arrivals.arrive(Steps.current(RideMessage.Arrive.class));
    }

    @Bean
    JavaDelegate recordStart(Arrivals arrivals) {
        return execution -> {
            arrivals.start(Steps.current(RideMessage.Start.class));
            tasks.forget(execution, ORDER_PROBLEM, LATE);
        };
    }

    @Bean
    JavaDelegate priceTrip(Billing billing) {
        return execution -> {
            billing.finish(Steps.current(RideMessage.Finish.class));
            tasks.forget(execution, ORDER_PROBLEM, LATE);
        };
    }

    @Bean
    JavaDelegate prepareFareReview(FareReviews reviews) {
        return execution -> execution.setVariables(reviews.shownInTasklist(orderNo(execution)));
    }

    @Bean
    JavaDelegate approveFare(Billing billing) {
        return execution -> billing.approve(steps.decided());
    }

    @Bean
    JavaDelegate repriceTrip(Billing billing) {
        return execution -> billing.reprice(steps.decided());
    }

    @Bean
    JavaDelegate adjustFare(Billing billing) {
        return execution -> billing.adjust(Steps.current(RideMessage.AdjustFare.class));
    }

    @Bean
    JavaDelegate flagRideUnpaid() {
        return execution -> tasks.flag(execution, UNPAID);
    }

    @Bean
    JavaDelegate remindCustomer(Billing billing) {
        return execution -> {
            if (Causes.removeIf(execution, UNPAID::equals)) {
                billing.remind(steps.decided());
            }
        };
    }

    @Bean
    JavaDelegate payDriver(RideEndings endings) {
        return execution -> endings.settle(Steps.current(Receipt.class));
    }

    @Bean
    JavaDelegate recordRideProblem(RideProblems problems) {
        return execution -> {
            Step<RideMessage.ReportProblem> step = Steps.current(RideMessage.ReportProblem.class);
            problems.record(step);
            tasks.flag(execution, step.message().kind().name());
        };
    }

    @Bean
    JavaDelegate flagTripOverdue(RideProblems problems) {
        return execution -> {
            problems.postpone(orderNo(execution));
            tasks.flag(execution, LATE);
        };
    }

    @Bean
    JavaDelegate resumeRide(RideProblems problems) {
        return execution -> {
            // An unpaid fare has a task of its own.
            if (Causes.removeIf(execution, cause -> !cause.equals(UNPAID))) {
                problems.resume(steps.decided());
            }
        };
    }

    @Bean
    JavaDelegate turnProblemIntoComplaint(RideProblems problems) {
        return execution -> problems.turnIntoComplaint(orderNo(execution));
    }

    @Bean
    JavaDelegate cancelRide(RideEndings endings) {
        return execution -> endings.cancel(steps.cancellation(
                orderNo(execution), reason -> new RideMessage.Cancel(reason, null), order -> "NOBODY_CAME"));
    }

    @Bean
    JavaDelegate failRide(RideEndings endings) {
        return execution -> endings.fail(steps.decided());
    }

    @Bean
    InPlace<RideMessage.AdjustFare> adjustPayableFare(Billing billing) {
        return new InPlace<>(RideMessage.AdjustFare.class, billing::adjust);
    }
}
