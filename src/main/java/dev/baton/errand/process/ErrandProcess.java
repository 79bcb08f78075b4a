package dev.baton.errand.process;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Refusal;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.rules.CancelRules;
import dev.baton.errand.rules.ErrandEndings;
import dev.baton.errand.rules.ItemRefunds;
import dev.baton.errand.rules.Pickups;
import dev.baton.errand.store.ErrandTable;
import dev.baton.errand.store.ErrandWriter;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.WholeOrder;
import dev.baton.order.command.Detour;
import dev.baton.order.command.OrderProcess;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.idempotency.RequestKey;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class ErrandProcess extends OrderProcess {

    private final ErrandTable errands;
    private final ErrandWriter writer;
    private final ErrandMoney money;
    private final ScanDetours detours;
    private final OrderDiagrams diagrams;
    private final Clock clock;

    ErrandProcess(
            OrderTable orders,
            Clock clock,
            ErrandTable errands,
            ErrandWriter writer,
            ErrandMoney money,
            ScanDetours detours,
            OrderDiagrams diagrams) {
        super(OrderKind.ERRAND, ErrandMessage.class, orders, clock);
        this.errands = errands;
        this.writer = writer;
        this.money = money;
        this.detours = detours;
        this.diagrams = diagrams;
        this.clock = clock;
    }

    @Override
    protected Optional<Detour> detourOf(Step<?> step, RequestKey key) {
        return detours.of(step, key);
    }

    @Override
    protected boolean withholds(String message, WholeOrder order, Caller caller) {
        Errand errand = (Errand) order;
        Optional<Refusal> objection = switch (message) {
            case "SETTLE", "CONFIRM_RECEIPT" -> ErrandEndings.againstSettling(errand, caller);
            case "CANCEL" -> CancelRules.againstCancelling(errand, caller, clock.instant());
            case "RESCHEDULE" -> CancelRules.againstRescheduling(errand, caller, clock.instant());
            case "ASK_TO_CANCEL" -> CancelRules.againstAsking(errand, clock.instant());
            case "KEEP_GOING" -> CancelRules.againstAnswering(errand, caller);
            case "REFUND_ITEM" -> ItemRefunds.against(errand);
            default -> Optional.empty();
        };
        return objection.isPresent();
    }

    @Override
    protected @Nullable Bilingual remarkOn(Step<?> step) {
        return step.message() instanceof ErrandMessage.Pickup ? Pickups.remarkOn(errands.get(step.orderNo())) : null;
    }

    /** Only a dispatcher's decision frees a blocked settlement, so the restart also reopens that user task. */
    @Override
    protected Restart restartOf(Order order) {
        return isBlocked(order)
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
        String reason = step.message().reason();
        if (diagrams.takes("CANCEL", step.order())) {
            writer.apply(step.with(ErrandMessage.Cancel.because(reason)), money::cancel);
        } else if (step.order().status() == OrderStatus.DELIVERED && !isBlocked(step.order())) {
            writer.apply(step.with(new ErrandMessage.Settle(reason, null)), money::settle);
        } else {
            writer.apply(step, money::fail);
        }
    }

    private boolean isBlocked(Order order) {
        return errands.get(order.no()).delivery().settlementBlocked();
    }
}
