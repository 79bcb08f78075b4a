package dev.baton.errand;

import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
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
import org.springframework.stereotype.Component;

@Component
class ErrandProcess extends OrderProcess {
    private final Errands errands;
    private final ErrandEndings endings;

    ErrandProcess(Orders orders, Clock clock, Errands errands, ErrandEndings endings) {
        super(OrderKind.ERRAND, orders, clock);
        this.errands = errands;
        this.endings = endings;
    }

    /** Only a decision frees a held settlement, so its task comes back too. */
    @Override
    protected Restart restartOf(Order order) {
        return errands.get(order.no()).progress().settlementHeld()
                ? new Restart(
                        Map.of(
                                Processes.ORDER_NO,
                                order.no().value(),
                                Causes.VARIABLE,
                                errands.lastProblem(order.no())),
                        List.of("Task_ResolveOrderProblem"))
                : super.restartOf(order);
    }

    /** A delivery that nobody disputes is paid for. Anything else is refunded. */
    @Override
    public void end(Step<OrderDecision> step) {
        OrderStatus status = step.order().status();
        String reason = step.message().reason();
        if (MessageName.CANCEL.fits(status)) {
            endings.cancel(step.with(new ErrandMessage.Cancel(reason, null)));
        } else if (status == OrderStatus.DELIVERED
                && !errands.get(step.orderNo()).progress().settlementHeld()) {
            endings.settle(step.with(new ErrandMessage.Settle(reason, null)));
        } else {
            endings.fail(step);
        }
    }
}
