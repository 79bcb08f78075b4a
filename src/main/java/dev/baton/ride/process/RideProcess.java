package dev.baton.ride.process;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.WholeOrder;
import dev.baton.order.command.OrderProcess;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.ride.Ride;
import dev.baton.ride.RideMessage;
import dev.baton.ride.store.RideTable;
import dev.baton.ride.store.RideWriter;
import dev.baton.ride.view.FareReviews;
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

    private final RideTable rides;
    private final FareReviews reviews;
    private final OrderDiagrams diagrams;
    private final Clock clock;
    private final RideWriter writer;
    private final RideMoney money;

    RideProcess(
            OrderTable orders,
            Clock clock,
            RideTable rides,
            FareReviews reviews,
            OrderDiagrams diagrams,
            RideWriter writer,
            RideMoney money) {
        super(OrderKind.RIDE, RideMessage.class, orders, clock);
        this.rides = rides;
        this.reviews = reviews;
        this.diagrams = diagrams;
        this.clock = clock;
        this.writer = writer;
        this.money = money;
    }

    @Override
    protected boolean withholds(String message, WholeOrder order, Caller caller) {
        Ride ride = (Ride) order;
        return ride.firstDiagram()
                ? NOT_IN_THE_FIRST_DIAGRAM.contains(message)
                : message.equals("NO_SHOW") && !ride.isFreeWaitOver(clock.instant());
    }

    @Override
    public @Nullable Bilingual describe(String businessKey) {
        var no = new OrderNo(businessKey);
        return rides.get(no).status() == OrderStatus.IN_REVIEW ? reviews.describe(no) : null;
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
            writer.apply(step.with(new RideMessage.Cancel(step.message().reason(), null)), money::cancel);
        } else {
            writer.apply(step, money::fail);
        }
    }
}
