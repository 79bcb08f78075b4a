package dev.baton.desk.decision;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.command.OrderProcess;
import dev.baton.platform.engine.correlation.ProcessState;
import dev.baton.platform.engine.correlation.Restarts;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.engine.task.Decisions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Lets an admin restore a stopped process, or end its order. */
@Service
public class Recoveries {
    public static final String KIND = "PROCESS_STOPPED";

    @Schema(name = "RecoveryOutcome")
    public enum Outcome {
        RESTORE,
        /** For orders only. The process of a refund, withdrawal or print task must be restored and then decided. */
        END
    }

    @Schema(example = "{\"outcome\": \"RESTORE\", \"reason\": \"误删了流程实例\"}")
    public record NewRecovery(
            @NotNull Outcome outcome,

            @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason) {}

    /** {@code status} is the order's status if {@code number} is an order number, otherwise null. */
    public record Recovered(
            String number, Outcome outcome, @Nullable OrderStatus status, boolean duplicate) {}

    private final RequestKeys keys;
    private final OrderTable orders;
    private final List<OrderProcess> orderProcesses;
    private final Restarts restarts;
    private final Decisions decisions;
    private final Clock clock;

    Recoveries(
            RequestKeys keys,
            OrderTable orders,
            List<OrderProcess> orderProcesses,
            Restarts restarts,
            Decisions decisions,
            Clock clock) {
        this.keys = keys;
        this.orders = orders;
        this.orderProcesses = orderProcesses;
        this.restarts = restarts;
        this.decisions = decisions;
        this.clock = clock;
    }

    public Recovered recover(RequestKey key, String typed, NewRecovery request) {
        String number = order(typed).map(order -> order.no().value()).orElse(TypedInput.fold(typed));
        return keys.once(
                key,
                request,
                number,
                () -> {
                    apply(number, key.caller(), request);
                    return answer(number, request, false);
                },
                earlier -> answer(number, request, true));
    }

    private Recovered answer(String number, NewRecovery request, boolean duplicate) {
        return new Recovered(
                number, request.outcome(), order(number).map(Order::status).orElse(null), duplicate);
    }

    private void apply(String number, Caller admin, NewRecovery request) {
        ProcessState stopped = restarts.lockIfStopped(number)
                .orElseThrow(() -> Code.OUT_OF_ORDER.because(
                        "该单号没有停止的流程，可能已被恢复", "No process with this number is stopped; it may have been restored"));
        decisions.record(
                KIND,
                new Decision(
                        UUID.randomUUID().toString(),
                        stopped.orderNo(),
                        number,
                        admin,
                        request.outcome().name(),
                        request.reason(),
                        Decision.NO_DETAILS));
        if (request.outcome() == Outcome.RESTORE) {
            restarts.restore(stopped);
            return;
        }
        OrderProcess process = orderProcesses.stream()
                .filter(each -> each.process().equals(stopped.process()))
                .findAny()
                .orElseThrow(() -> Refusal.invalid(
                        "outcome", "须为 RESTORE：只有订单可以直接结束", "must be RESTORE: only an order can be ended"));
        restarts.discard(stopped);
        process.end(new Step<>(
                orders.get(new OrderNo(number)), admin, new OrderDecision("FAIL", request.reason()), clock.instant()));
    }

    private Optional<Order> order(String number) {
        return OrderNo.parse(number).flatMap(orders::find);
    }
}
