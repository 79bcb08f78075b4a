package dev.baton.print;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.database.Transactions;
import dev.baton.engine.Processes;
import dev.baton.idempotency.RequestKey;
import dev.baton.idempotency.RequestKeys;
import dev.baton.order.OrderMessage;
import dev.baton.print.driver.Cause;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes what merchants and printers say about a task to its process, under the task's lock. */
@Service
public class Reports {

    @Schema(name = "PrintMessageName")
    public enum Name {
        CONFIRM(PrintTask.Status.CONFIRMED, null),
        UNKNOWN(PrintTask.Status.UNKNOWN, Cause.MERCHANT_UNSURE),
        NOT_PRINTED(PrintTask.Status.NOT_PRINTED, Cause.REPORTED);

        private final PrintTask.Status leadsTo;
        private final @Nullable Cause fromAMerchant;

        Name(PrintTask.Status leadsTo, @Nullable Cause fromAMerchant) {
            this.leadsTo = leadsTo;
            this.fromAMerchant = fromAMerchant;
        }
    }

    @Schema(example = """
            {"name": "CONFIRM"}""")
    public record PrintMessage(
            @NotNull Name name,
            @Nullable @Size(max = OrderMessage.MAX_TEXT) String reason) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final PrintTasks tasks;
    private final Processes processes;
    private final Clock clock;

    Reports(Transactions transactions, RequestKeys keys, PrintTasks tasks, Processes processes, Clock clock) {
        this.transactions = transactions;
        this.keys = keys;
        this.tasks = tasks;
        this.processes = processes;
        this.clock = clock;
    }

    public PrintAnswer send(RequestKey key, Id taskId, PrintMessage message) {
        return transactions.run(() -> {
            boolean replay = keys.bind(key, message, taskId.value()).isPresent();
            PrintTask task = tasks.lock(tasks.getFor(key.caller(), taskId).taskId());
            if (replay || task.status() == message.name().leadsTo) {
                return PrintAnswer.of(task, true);
            }
            if (task.status().isFinal()
                    || !correlate(
                            task,
                            message.name().name(),
                            new Report(key.caller(), message.name().fromAMerchant, message.reason()))) {
                throw Code.OUT_OF_ORDER
                        .because(
                                "%s，不能再报告 %s",
                                "%s, so %s comes too late", task.status().sentence(), message.name())
                        .at(task.status());
            }
            return PrintAnswer.of(tasks.get(task.taskId()), false);
        });
    }

    /** Commits the attempt. False where the task has been sent, has ended or has expired meanwhile. */
    boolean handOver(String taskId, Actor to) {
        return transactions.run(() -> {
            PrintTask task = tasks.lock(taskId);
            return task.awaitsItsPrinter()
                    && task.expiresAt().isAfter(clock.instant())
                    && correlate(task, "HAND_OVER", new Report(to, null, null));
        });
    }

    /** False where it comes too late to matter. */
    boolean fromThePrinter(String taskId, String message, @Nullable Cause cause) {
        return transactions.run(() -> correlate(tasks.lock(taskId), message, Report.ofThePrinter(cause)));
    }

    /** The good path waits for PROOF. At any other time the same news is a CONFIRM, which interrupts. */
    private boolean correlate(PrintTask task, String message, Report report) {
        return (message.equals(Name.CONFIRM.name()) && processes.correlate(task.taskId(), "PROOF", report))
                || processes.correlate(task.taskId(), message, report);
    }
}
