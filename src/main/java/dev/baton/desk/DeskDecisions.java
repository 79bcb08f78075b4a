package dev.baton.desk;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.engine.task.Decisions;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Completes user tasks for a dispatcher who decides through the API rather than in Tasklist. */
@Service
public class DeskDecisions {

    @Schema(example = """
            {"outcome": "RESUME", "reason": "已与顾客确认，继续配送"}""")
    public record NewDecision(
            @NotNull @Size(min = 1, max = 64) String outcome,

            @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason) {}

    /** {@code status} is the order's status if the task was about the order itself, otherwise null. */
    public record Decided(
            String taskId,
            @Nullable String orderNo,
            String outcome,
            @Nullable OrderStatus status,
            boolean duplicate) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final UserTasks tasks;
    private final Decisions decisions;
    private final Orders orders;

    DeskDecisions(Transactions transactions, RequestKeys keys, UserTasks tasks, Decisions decisions, Orders orders) {
        this.transactions = transactions;
        this.keys = keys;
        this.tasks = tasks;
        this.decisions = decisions;
        this.orders = orders;
    }

    public Decided decide(RequestKey key, String taskId, NewDecision request) {
        return transactions.run(() -> {
            keys.bind(key, request, taskId);
            return tasks.lock(taskId)
                    .map(task -> answer(tasks.decide(task, key.caller(), request.outcome(), request.reason()), false))
                    .orElseGet(() -> answer(sameAsBefore(taskId, key.caller(), request), true));
        });
    }

    private Decision sameAsBefore(String taskId, Caller caller, NewDecision request) {
        Decision earlier = decisions
                .of(taskId)
                .orElseThrow(() ->
                        Code.NOT_FOUND.because("没有这个任务，或它已自行关闭", "There is no such task, or it has closed by itself"));
        if (!earlier.by().subject().equals(caller.subject())
                || !TypedInput.same(earlier.outcome(), request.outcome())) {
            throw Code.OUT_OF_ORDER.because(
                    "该任务已由 %s 处理为 %s",
                    "%s has decided this task already: %s", earlier.by().subject(), earlier.outcome());
        }
        return earlier;
    }

    private Decided answer(Decision decision, boolean duplicate) {
        OrderStatus status = decision.subject().equals(decision.orderNo())
                ? orders.get(new OrderNo(decision.subject())).status()
                : null;
        return new Decided(decision.taskId(), decision.orderNo(), decision.outcome(), status, duplicate);
    }
}
