package dev.baton.ride.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.grab.Taker;
import dev.baton.money.payment.Receipt;
import dev.baton.order.OrderMessage;
import dev.baton.order.Steps;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Inputs;
import dev.baton.platform.engine.task.TaskKind;
import dev.baton.ride.Dispatching;
import dev.baton.ride.RideMessage;
import dev.baton.ride.Trips;
import java.util.List;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The tasks of {@code ride.bpmn}. Running instances call these by name, so a name is never dropped. */
@Configuration
class RideTasks {

    private final Steps steps;
    private final Dispatching dispatching;
    private final Trips trips;

    RideTasks(Steps steps, Dispatching dispatching, Trips trips) {
        this.steps = steps;
        this.dispatching = dispatching;
        this.trips = trips;
    }

    @Bean
    JavaDelegate recordDriver() {
        return execution -> dispatching.recordDriver(Steps.current(OrderMessage.class), Inputs.get(Taker.class));
    }

    @Bean
    JavaDelegate releaseRide() {
        return execution -> dispatching.release(steps.currentOrDeadline(
                orderNo(execution), RideMessage.Release.class, order -> new RideMessage.Release("NOT_STARTED", null)));
    }

    @Bean
    JavaDelegate cancelRide() {
        return execution -> dispatching.cancel(steps.currentOrDeadline(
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
        return execution -> dispatching.fail(steps.decided());
    }

    @Bean
    static TaskKind resolveTrip() {
        return new TaskKind("Task_ResolveTrip", "ORDER_PROBLEM", List.of("RESUME", "FAIL"));
    }

    @Bean
    static TaskKind chaseFare() {
        return new TaskKind("Task_ChaseFare", "RIDE_UNPAID", List.of("REMIND", "WRITE_OFF"));
    }
}
