package dev.baton.ride;

import static java.util.Objects.requireNonNull;

import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.money.complaint.Complaints;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderState;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.platform.engine.correlation.Processes;
import java.time.Clock;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Rides that need a dispatcher, because someone reports a problem or a step takes too long. */
@Service
public class RideProblems {

    private final Rides rides;
    private final Orders orders;
    private final RideEvents events;
    private final RideDeadlines deadlines;
    private final Complaints complaints;
    private final Processes processes;
    private final Feed feed;
    private final Clock clock;

    RideProblems(
            Rides rides,
            Orders orders,
            RideEvents events,
            RideDeadlines deadlines,
            Complaints complaints,
            Processes processes,
            Feed feed,
            Clock clock) {
        this.rides = rides;
        this.orders = orders;
        this.events = events;
        this.deadlines = deadlines;
        this.complaints = complaints;
        this.processes = processes;
        this.feed = feed;
        this.clock = clock;
    }

    public void record(Step<RideMessage.ReportProblem> step) {
        events.write(step, step.order().state(), "problem_reported");
    }

    /** So that a ride is flagged again for as long as it stays overdue. */
    public void postpone(OrderNo no) {
        orders.postpone(
                no,
                requireNonNull(
                        deadlines.extended(orders.get(no), clock.instant()).deadline()));
    }

    /** An overdue ride gets its full time again. */
    public void resume(Step<OrderDecision> step) {
        Ride ride = rides.get(step.orderNo());
        OrderState next = ride.order().status().occupiesCourier()
                ? deadlines.extended(step.order(), step.at())
                : step.order().state();
        if (events.write(step, next, "resumed")) {
            processes.refreshTimers(step.orderNo().value());
            feed.send(ride.toParties("resumed", "已由调度员核实，行程继续", "has been checked by a dispatcher and goes on"));
        }
    }

    public boolean areOpen(OrderNo no) {
        return !rides.openProblems(no).isEmpty();
    }

    /** Payment ends the ride and its tasks. A report that nobody has answered must not end with them. */
    public void turnIntoComplaint(OrderNo no) {
        List<Rides.Report> reports = rides.openProblems(no);
        String notes = reports.stream()
                .flatMap(report -> Stream.ofNullable(report.note()))
                .collect(Collectors.joining(" / "));
        complaints.openFor(
                Role.CUSTOMER, orders.get(no), reports.get(0).kind().asComplaint(), notes.isEmpty() ? null : notes);
    }
}
