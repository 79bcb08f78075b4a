package dev.baton.ride.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.grab.Assignee;
import dev.baton.money.payment.Receipt;
import dev.baton.order.OrderMessage;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.ride.RideDispatch;
import dev.baton.ride.RideMessage;
import dev.baton.ride.Trips;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code ride.bpmn}. Running instances call these beans by name, so never remove a name. */
@Configuration
class RideDelegates {

    private final Steps steps;
    private final RideDispatch dispatch;
    private final Trips trips;

    RideDelegates(Steps steps, RideDispatch dispatch, Trips trips) {
        this.steps = steps;
        this.dispatch = dispatch;
        this.trips = trips;
    }

    @Bean
    JavaDelegate recordDriver() {
        return execution -> dispatch.recordDriver(Steps.current(OrderMessage.class), Assignee.ofCurrentStep());
    }

    @Bean
    JavaDelegate releaseRide() {
        return execution -> dispatch.release(steps.currentOrDeadline(
                orderNo(execution), RideMessage.Release.class, order -> new RideMessage.Release("NOT_STARTED", null)));
    }

    @Bean
    JavaDelegate cancelRide() {
        return execution -> dispatch.cancel(steps.currentOrDeadline(
                orderNo(execution), RideMessage.Cancel.class, order -> new RideMessage.Cancel("NOBODY_CAME", null)));
    }

    @Bean
    JavaDelegate recordStart() {
        return execution -> trips.start(Steps.current(RideMessage.Start.class));
    }

    @Bean
    JavaDelegate priceTrip() {
        return execution -> {
            Causes.clear(execution);
            trips.finish(Steps.current(RideMessage.Finish.class));
        };
    }

    @Bean
    JavaDelegate payDriver() {
        return execution -> trips.settle(Steps.current(Receipt.class));
    }

    @Bean
    JavaDelegate flagTripOverdue() {
        return execution -> Causes.flag(execution, "LATE");
    }

    @Bean
    JavaDelegate flagRideUnpaid() {
        return execution -> Causes.flag(execution, "UNPAID");
    }

    @Bean
    JavaDelegate resumeRide() {
        return execution -> {
            if (Causes.clear(execution)) {
                trips.allowMoreTime(steps.decided());
            }
        };
    }

    @Bean
    JavaDelegate remindCustomer() {
        return execution -> {
            if (Causes.clear(execution)) {
                trips.remind(steps.decided());
            }
        };
    }

    @Bean
    JavaDelegate failRide() {
        return execution -> dispatch.fail(steps.decided());
    }
}
