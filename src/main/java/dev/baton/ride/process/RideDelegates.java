package dev.baton.ride.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.core.Actor;
import dev.baton.core.Role;
import dev.baton.grab.Pool;
import dev.baton.money.complaint.Complaints;
import dev.baton.money.payment.PaymentOutcomes;
import dev.baton.money.payment.Receipt;
import dev.baton.notification.feed.Feed;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.command.InPlace;
import dev.baton.order.command.Steps;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.http.input.Bodies;
import dev.baton.ride.Ride;
import dev.baton.ride.RideMessage.AdjustFare;
import dev.baton.ride.RideMessage.Arrive;
import dev.baton.ride.RideMessage.Cancel;
import dev.baton.ride.RideMessage.Finish;
import dev.baton.ride.RideMessage.Release;
import dev.baton.ride.RideMessage.ReportProblem;
import dev.baton.ride.RideMessage.Start;
import dev.baton.ride.Tracks;
import dev.baton.ride.rules.Arrivals;
import dev.baton.ride.rules.Billing;
import dev.baton.ride.rules.RideDispatch;
import dev.baton.ride.store.RideTable;
import dev.baton.ride.store.RideWriter;
import dev.baton.ride.view.FareReviews;
import java.time.Clock;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * The service tasks of {@code ride.bpmn}. Each loads what its rule needs beyond the ride, and hands both to the writer.
 * Running instances call these beans by name, so never remove a name.
 */
@Component
record RideDelegates(
        Steps steps, RideTable rides, RideWriter writer, RideMoney money, Tracks tracks, UserTasks tasks, Clock clock) {

    static final String ORDER_PROBLEM = "ORDER_PROBLEM";
    private static final String LATE = "LATE";
    private static final String UNPAID = "UNPAID";

    private record Dispatch() implements OrderMessage {}

    private <M extends OrderMessage> JavaDelegate on(Class<M> message, BiFunction<Ride, Step<M>, Change<Ride>> rule) {
        return execution -> steps.sent(message).ifPresent(step -> writer.apply(step, rule));
    }

    private JavaDelegate afterReview(BiFunction<Ride, Step<OrderDecision>, Change<Ride>> rule) {
        return execution -> steps.decided()
                .filter(step -> step.order().status() == OrderStatus.IN_REVIEW)
                .ifPresent(step -> writer.apply(step, rule));
    }

    /** For a step after which the ride is no longer late. */
    private JavaDelegate inTime(JavaDelegate step) {
        return execution -> {
            step.execute(execution);
            tasks.forget(execution, ORDER_PROBLEM, LATE);
        };
    }

    @Bean
    JavaDelegate dispatchBooking() {
        return execution -> {
            Order order = rideOf(execution).order();
            if (order.status() == OrderStatus.BOOKED) {
                writer.apply(
                        new Step<>(order, Actor.Unattended.DEADLINE, new Dispatch(), clock.instant()),
                        RideDispatch::dispatchBooking);
            }
        };
    }

    @Bean
    JavaDelegate flagUntakenRide(Feed feed) {
        return execution -> {
            execution.setVariable(Processes.ORDER_NO, execution.getProcessBusinessKey());
            feed.sendOnce(List.of(RideDispatch.untaken(rideOf(execution))));
        };
    }

    @Bean
    JavaDelegate keepRideWaiting() {
        return execution -> steps.decided().ifPresent(step -> writer.apply(step, RideDispatch::keepWaiting));
    }

    @Bean
    JavaDelegate listRideAgain(Pool pool) {
        return execution -> pool.list(rideOf(execution).listing());
    }

    @Bean
    JavaDelegate recordDriver() {
        return on(OrderMessage.class, RideDispatch::assign);
    }

    @Bean
    JavaDelegate releaseRide() {
        return inTime(execution -> steps.sentOrDue(orderNo(execution), Release.class, new Release("NOT_STARTED", null))
                .ifPresent(step -> writer.apply(step, RideDispatch::release)));
    }

    @Bean
    JavaDelegate recordArrival(DriverPositions positions) {
        return on(
                Arrive.class,
                (ride, step) -> Arrivals.arrive(
                        ride, step, positions.of(ride, step.message().position())));
    }

    @Bean
    JavaDelegate recordStart(DriverPositions positions) {
        return inTime(on(
                Start.class,
                (ride, step) -> Arrivals.start(
                        ride, step, positions.of(ride, step.message().position()))));
    }

    @Bean
    JavaDelegate priceTrip() {
        return inTime(on(
                Finish.class,
                (ride, step) -> Billing.finish(
                        ride,
                        step,
                        ride.terms().reviewAboveMeters() == 0
                                ? null
                                : tracks.ofTrip(ride).meters().orElse(null))));
    }

    @Bean
    JavaDelegate prepareFareReview(FareReviews reviews) {
        return execution -> execution.setVariables(reviews.shownInTasklist(orderNo(execution)));
    }

    @Bean
    JavaDelegate approveFare() {
        return afterReview(Billing::approve);
    }

    @Bean
    JavaDelegate repriceTrip(Bodies bodies) {
        return afterReview((ride, step) ->
                Billing.reprice(ride, step, bodies.read(step.message().details(), Billing.Correction.class)));
    }

    @Bean
    JavaDelegate adjustFare() {
        return on(AdjustFare.class, Billing::adjust);
    }

    @Bean
    InPlace<AdjustFare> adjustPayableFare() {
        return new InPlace<>(AdjustFare.class, step -> writer.apply(step, Billing::adjust));
    }

    @Bean
    JavaDelegate flagRideUnpaid() {
        return execution -> tasks.flag(execution, UNPAID);
    }

    @Bean
    JavaDelegate remindCustomer() {
        return execution -> steps.decided()
                .filter(step -> Causes.removeIf(execution, UNPAID::equals))
                .ifPresent(step -> writer.apply(step, Billing::remind));
    }

    @Bean
    JavaDelegate payDriver() {
        return on(Receipt.class, money::settle);
    }

    @EventListener
    void payDriverLate(PaymentOutcomes.DebtPaid paid) {
        writer.apply(paid.step(), money::settleLate);
    }

    @Bean
    JavaDelegate recordRideProblem(EventLog events) {
        return execution -> steps.sent(ReportProblem.class).ifPresent(step -> {
            events.note(step, "problem_reported");
            tasks.flag(execution, step.message().kind().name());
        });
    }

    /** Extends the deadline, so that a ride is flagged again for as long as it stays overdue. */
    @Bean
    JavaDelegate flagTripOverdue(OrderTable orders) {
        return execution -> {
            Ride ride = rideOf(execution);
            orders.change(ride.no(), overdue -> ride.timetable().extended(overdue, clock.instant()));
            tasks.flag(execution, LATE);
        };
    }

    /** An unpaid fare has a task of its own, so that cause stays. */
    @Bean
    JavaDelegate resumeRide() {
        return execution -> steps.decided()
                .filter(step -> Causes.removeIf(execution, cause -> !cause.equals(UNPAID)))
                .ifPresent(step -> writer.apply(step, RideDispatch::resume));
    }

    /** Payment ends the ride and its tasks. A report that nobody has answered must not end with them. */
    @Bean
    JavaDelegate turnProblemIntoComplaint(Complaints complaints) {
        return execution -> {
            List<RideTable.Report> reports = rides.openProblems(orderNo(execution));
            String notes = reports.stream()
                    .flatMap(report -> Stream.ofNullable(report.note()))
                    .collect(Collectors.joining(" / "));
            complaints.openFor(
                    Role.CUSTOMER,
                    rideOf(execution).order(),
                    reports.get(0).kind().asComplaint(),
                    notes.isEmpty() ? null : notes);
        };
    }

    @Bean
    JavaDelegate cancelRide() {
        return execution -> steps.cancellation(orderNo(execution), reason -> new Cancel(reason, null), "NOBODY_CAME")
                .ifPresent(step -> writer.apply(step, money::cancel));
    }

    @Bean
    JavaDelegate failRide() {
        return execution -> steps.decided().ifPresent(step -> writer.apply(step, money::fail));
    }

    private Ride rideOf(DelegateExecution execution) {
        return rides.get(orderNo(execution));
    }
}
