package dev.baton.print;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.order.OrderMessage;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.DeferredMessages;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.print.driver.Cause;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/** Delivers merchants' and printers' reports on a task to its process, under the task's lock. */
@Service
public class PrintReports {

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

    record PrintersReport(
            String taskId, String message, @Nullable Cause cause) {
        static final String TYPE = "print.report";
    }

    private final Transactions transactions;
    private final RequestKeys keys;
    private final PrintTaskTable tasks;
    private final Clock clock;
    private final Correlator correlator;
    private final DeferredMessages deferred;

    PrintReports(
            Transactions transactions,
            RequestKeys keys,
            PrintTaskTable tasks,
            Clock clock,
            Correlator correlator,
            DeferredMessages deferred) {
        this.transactions = transactions;
        this.keys = keys;
        this.tasks = tasks;
        this.clock = clock;
        this.correlator = correlator;
        this.deferred = deferred;
    }

    public PrintAnswer send(RequestKey key, Id taskId, PrintMessage message) {
        return keys.once(
                key,
                message,
                taskId.value(),
                () -> {
                    PrintTask task =
                            tasks.lock(tasks.getFor(key.caller(), taskId).taskId());
                    if (task.status() == message.name().leadsTo) {
                        return PrintAnswer.of(task, true);
                    }
                    if (task.status().isFinal()
                            || !correlate(
                                            task,
                                            message.name().name(),
                                            new PrintReport(
                                                    key.caller(), message.name().fromAMerchant, message.reason()))
                                    .orRefuse()) {
                        throw Code.OUT_OF_ORDER
                                .because(
                                        "%s，不能再报告 %s",
                                        "%s, so %s comes too late",
                                        task.status().text(),
                                        message.name())
                                .at(task.status());
                    }
                    return PrintAnswer.of(tasks.get(task.taskId()), false);
                },
                earlier -> PrintAnswer.of(tasks.getFor(key.caller(), taskId), true));
    }

    /** Commits the attempt to print. False if the task is already sent, ended or expired, or its process is stopped. */
    public boolean handOver(String taskId, Actor to) {
        return transactions.run(() -> {
            PrintTask task = tasks.lock(taskId);
            return task.awaitsItsPrinter()
                    && task.expiresAt().isAfter(clock.instant())
                    && !requireNonNullElse(task.dueAt(), Instant.MIN).isAfter(clock.instant())
                    && correlate(task, "HAND_OVER", new PrintReport(to, null, null)) instanceof Correlation.Applied;
        });
    }

    /** Applies a printer's report, or keeps it while the process is stopped. A late report changes nothing. */
    public void fromThePrinter(String taskId, String message, @Nullable Cause cause) {
        var report = new PrintersReport(taskId, message, cause);
        deferred.applyOrDefer(() -> apply(report), () -> deferred.defer(PrintersReport.TYPE, taskId, report));
    }

    @Bean
    DeferredMessages.Handler<PrintersReport> keptPrintersReports() {
        return new DeferredMessages.Handler<>(PrintersReport.TYPE, PrintersReport.class, this::apply);
    }

    private boolean apply(PrintersReport report) {
        return correlate(tasks.get(report.taskId()), report.message(), PrintReport.ofThePrinter(report.cause()))
                .orRefuse();
    }

    /**
     * A confirmation is delivered as PROOF if the process waits for that, and otherwise as the interrupting CONFIRM.
     */
    private Correlation correlate(PrintTask task, String message, PrintReport report) {
        if (message.equals(Name.CONFIRM.name())
                && correlator.correlate(PrintProcess.ID, task.taskId(), "PROOF", report)
                        instanceof Correlation.Applied applied) {
            return applied;
        }
        return correlator.correlate(PrintProcess.ID, task.taskId(), message, report);
    }
}
