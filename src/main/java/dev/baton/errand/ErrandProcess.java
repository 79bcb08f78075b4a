package dev.baton.errand;

import dev.baton.core.Caller;
import dev.baton.core.Role;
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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class ErrandProcess extends OrderProcess {
    private final Errands errands;
    private final ErrandEndings endings;
    private final OrderDiagrams diagrams;
    private final Clock clock;

    ErrandProcess(Orders orders, Clock clock, Errands errands, ErrandEndings endings, OrderDiagrams diagrams) {
        super(OrderKind.ERRAND, ErrandMessage.class, orders, clock);
        this.errands = errands;
        this.endings = endings;
        this.diagrams = diagrams;
        this.clock = clock;
    }

    @Override
    protected Set<String> withheld(Order order, Caller caller) {
        if (!diagrams.takes("SETTLE", order)
                && !diagrams.takes("CONFIRM_RECEIPT", order)
                && !diagrams.takes("CANCEL", order)) {
            return Set.of();
        }
        Errand errand = errands.asLastRead(order.no()).with(order);
        boolean held = errand.progress().settlementHeld();
        return Map.of(
                        "SETTLE",
                        held
                                || (caller.role() == Role.COURIER
                                        && !errand.terms().riderMaySettle()),
                        "CONFIRM_RECEIPT",
                        held,
                        "CANCEL",
                        CancelRules.againstCancelling(errand, caller, clock.instant())
                                .isPresent(),
                        "RESCHEDULE",
                        CancelRules.againstRescheduling(errand, caller, clock.instant())
                                .isPresent(),
                        "ASK_TO_CANCEL",
                        CancelRules.againstAsking(errand, clock.instant()).isPresent(),
                        "KEEP_GOING",
                        CancelRules.againstAnswering(errand, caller).isPresent())
                .entrySet()
                .stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    @Override
    protected @Nullable Sentence remarkOn(Step<?> step) {
        return step.message() instanceof ErrandMessage.Pickup
                        && errands.asLastRead(step.orderNo()).consignment().lacksCode()
                ? ErrandNotices.NO_CODE
                : null;
    }

    /** Only a dispatcher's decision releases a held settlement, so the restart also reopens that user task. */
    @Override
    protected Restart restartOf(Order order) {
        return isHeld(order)
                ? new Restart(
                        Map.of(
                                Processes.ORDER_NO,
                                order.no().value(),
                                Causes.VARIABLE,
                                errands.lastProblem(order.no())),
                        List.of("Task_ResolveOrderProblem"))
                : super.restartOf(order);
    }

    /** Pays the rider for an undisputed delivery. In any other case the customer is refunded. */
    @Override
    public void end(Step<OrderDecision> step) {
        OrderStatus status = step.order().status();
        String reason = step.message().reason();
        if (diagrams.takes("CANCEL", step.order())) {
            endings.cancel(step.with(ErrandMessage.Cancel.because(reason)));
        } else if (status == OrderStatus.DELIVERED && !isHeld(step.order())) {
            endings.settle(step.with(new ErrandMessage.Settle(reason, null)));
        } else {
            endings.fail(step);
        }
    }

    private boolean isHeld(Order order) {
        return errands.get(order.no()).progress().settlementHeld();
    }
}
