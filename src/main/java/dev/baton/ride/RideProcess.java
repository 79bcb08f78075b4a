package dev.baton.ride;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderProcess;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class RideProcess extends OrderProcess {
    private static final Set<String> NOT_IN_THE_FIRST_DIAGRAM = Set.of("ARRIVE", "NO_SHOW", "REPORT_PROBLEM");

    private final Rides rides;
    private final RideEndings endings;
    private final FareReviews reviews;
    private final OrderDiagrams diagrams;
    private final Clock clock;

    RideProcess(
            Orders orders, Clock clock, Rides rides, RideEndings endings, FareReviews reviews, OrderDiagrams diagrams) {
        super(OrderKind.RIDE, RideMessage.class, orders, clock);
        this.rides = rides;
        this.endings = endings;
        this.reviews = reviews;
        this.diagrams = diagrams;
        this.clock = clock;
    }

    @Override
    protected Set<String> withheld(Order order, Caller caller) {
        if (NOT_IN_THE_FIRST_DIAGRAM.stream().noneMatch(message -> diagrams.takes(message, order))) {
            return Set.of();
        }
        Ride ride = rides.get(order.no());
        if (ride.firstDiagram()) {
            return NOT_IN_THE_FIRST_DIAGRAM;
        }
        return ride.isFreeWaitOver(clock.instant()) ? Set.of() : Set.of("NO_SHOW");
    }

    @Override
    public @Nullable Sentence describe(String businessKey) {
        var no = new OrderNo(businessKey);
        return reviews.isInReview(no) ? reviews.describe(no) : null;
    }

    /** Reopens the tasks that only a person can close. */
    @Override
    protected Restart restartOf(Order order) {
        var shown = new HashMap<String, Object>(
                order.status() == OrderStatus.IN_REVIEW ? reviews.shownInTasklist(order.no()) : Map.of());
        List<String> problems = rides.openProblems(order.no()).stream()
                .map(report -> report.kind().name())
                .distinct()
                .toList();
        if (problems.isEmpty()) {
            return Restart.showing(shown);
        }
        shown.putAll(Map.of(Processes.ORDER_NO, order.no().value(), Causes.VARIABLE, String.join(",", problems)));
        return new Restart(shown, List.of("Task_ResolveTrip"));
    }

    /** Cancels a ride that has not started. One that has started fails, and no fare is charged. */
    @Override
    public void end(Step<OrderDecision> step) {
        if (diagrams.takes("CANCEL", step.order())) {
            endings.cancel(step.with(new RideMessage.Cancel(step.message().reason(), null)));
        } else {
            endings.fail(step);
        }
    }
}
