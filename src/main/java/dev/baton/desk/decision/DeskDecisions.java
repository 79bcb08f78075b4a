package dev.baton.desk.decision;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.money.settlement.Liable;
import dev.baton.money.settlement.Ruling;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.command.Command;
import dev.baton.order.command.OrderCommands;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.engine.task.Decisions;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Json;
import dev.baton.ride.fare.Tariff;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Completes user tasks for a dispatcher who decides through the API rather than in Tasklist. */
@Service
public class DeskDecisions {

    @Schema(example = """
            {"outcome": "RESUME", "reason": "已与顾客确认，继续配送"}""")
    public record NewDecision(
            @NotNull @Size(min = 1, max = 64) String outcome,

            @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason,

            @Schema(description = "The task's version. If it has changed since, the decision is refused") @Nullable Integer version,

            @Schema(description = "Decides it even if a colleague has claimed it") @Nullable Boolean takeOver,

            @Schema(description = "This field and the next six are for a settling outcome")
            @Nullable @Min(0) @Max(Fen.MAX_PAYMENT) Long refundFen,

            @Nullable @Min(0) @Max(Fen.LIMIT) Long compensationFen,
            @Nullable @Min(0) @Max(Ruling.MAX_SHARE) Long courierFen,
            @Nullable @Min(0) @Max(Ruling.MAX_SHARE) Long merchantFen,
            @Nullable Liable liable,
            @Nullable Id courierId,
            @Nullable Boolean exceedShare,

            @Schema(description = "This field and the next are for ADJUST") @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,

            @Nullable @Min(0) @Max(Fen.LIMIT) Long extrasFen)
            implements OrderMessage {

        @Override
        public String name() {
            return "DECIDE";
        }

        boolean dividesMoney() {
            return Stream.of(refundFen, compensationFen, courierFen, merchantFen, liable, courierId, exceedShare)
                    .anyMatch(Objects::nonNull);
        }

        String details() {
            return Decision.detailsOf(Json.tree(this));
        }
    }

    /** {@code status} is the order's status if the task was about the order itself, otherwise null. */
    public record Decided(
            String taskId,
            @Nullable String orderNo,
            String outcome,
            @Nullable OrderStatus status,
            boolean duplicate) {}

    private final RequestKeys keys;
    private final UserTasks tasks;
    private final Decisions decisions;
    private final OrderTable orders;
    private final OrderCommands commands;
    private final StaffDirectory staff;

    DeskDecisions(
            RequestKeys keys,
            UserTasks tasks,
            Decisions decisions,
            OrderTable orders,
            OrderCommands commands,
            StaffDirectory staff) {
        this.keys = keys;
        this.tasks = tasks;
        this.decisions = decisions;
        this.orders = orders;
        this.commands = commands;
        this.staff = staff;
    }

    public Decided decide(RequestKey key, String taskId, NewDecision request) {
        Supplier<Decided> again = () -> answer(sameAsBefore(taskId, key.caller(), request), true);
        Supplier<Decided> first = () -> tasks.lock(taskId)
                .map(task -> answer(decide(task, key.caller(), request), false))
                .orElseGet(again);
        // A ticket may bear a merchant's own number, which is none of Baton's orders even if it looks like one.
        Optional<Order> order = tasks.find(taskId)
                .filter(task -> !task.process().equals("print"))
                .map(OpenTask::orderNo)
                .flatMap(OrderNo::parse)
                .flatMap(orders::find);
        return order.isPresent()
                ? commands.run(
                        new Command<>(key, order.get().no(), request, taskId),
                        step -> first.get(),
                        (step, earlier) -> again.get())
                : keys.once(key, request, taskId, first, earlier -> again.get());
    }

    private Decision decide(OpenTask task, Caller by, NewDecision request) {
        requireFittingFields(task, request);
        return tasks.decide(task, by, Json.tree(request));
    }

    static void requireFittingFields(OpenTask task, NewDecision request) {
        String outcome = TypedInput.fold(request.outcome());
        if (task.outcomes().contains(outcome) && !task.settlingOutcomes().contains(outcome) && request.dividesMoney()) {
            throw Refusal.invalid("outcome", "%s 不能带金额或承担方", "Do not give amounts or a liable party with %s", outcome);
        }
        if (task.outcomes().contains(outcome)
                && !task.outcomesWithFields().contains(outcome)
                && (request.distanceMeters() != null || request.extrasFen() != null)) {
            throw Refusal.invalid("outcome", "%s 不能带里程或路桥停车费", "%s takes no distance and no extras", outcome);
        }
    }

    private Decision sameAsBefore(String taskId, Caller caller, NewDecision request) {
        Decision earlier = decisions
                .of(taskId)
                .orElseThrow(() ->
                        Code.NOT_FOUND.because("没有这个任务，或它已自行关闭", "There is no such task, or it has closed by itself"));
        if (!earlier.by().subject().equals(caller.subject())
                || !TypedInput.same(earlier.outcome(), request.outcome())
                || !earlier.details().equals(request.details())) {
            throw Code.OUT_OF_ORDER.because(
                    "该任务已由 %s 处理为 %s",
                    "%s has decided this task already: %s",
                    staff.nameOf(earlier.by().subject()),
                    earlier.outcome());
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
