package dev.baton.print;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Sentence;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.parties.merchant.Printer;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrintLimits;
import dev.baton.print.paper.Layout;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** What the tasks of {@code print.bpmn} do. The caller holds the print task's lock. */
@Service
public class Printing {

    private static final Sentence UNKNOWN = new Sentence(
            "订单 %1$s 的%4$s是否打出尚不清楚（打印机 %2$s）：%3$s",
            "Order %1$s: whether printer %2$s printed its %4$s is unknown, as %3$s");
    private static final Sentence NOT_PRINTED =
            new Sentence("订单 %1$s 的%4$s未打印（打印机 %2$s）：%3$s", "Order %1$s: printer %2$s did not print its %4$s, as %3$s");

    private final PrintTasks tasks;
    private final PrintLog log;
    private final PrintQueue queue;
    private final Feed feed;
    private final PrintLimits limits;
    private final Clock clock;
    private final TicketCancellations cancellations;
    private final Reprints reprints;
    private final PrinterStates states;
    private final CloudJobs clouds;
    private final PrintTokens tokens;

    Printing(
            PrintTasks tasks,
            PrintLog log,
            PrintQueue queue,
            Feed feed,
            PrintLimits limits,
            Clock clock,
            TicketCancellations cancellations,
            Reprints reprints,
            PrinterStates states,
            CloudJobs clouds,
            PrintTokens tokens) {
        this.tasks = tasks;
        this.log = log;
        this.queue = queue;
        this.feed = feed;
        this.limits = limits;
        this.clock = clock;
        this.cancellations = cancellations;
        this.reprints = reprints;
        this.states = states;
        this.clouds = clouds;
        this.tokens = tokens;
    }

    public void handOver(String taskId, PrintReport report) {
        if (tasks.markSent(taskId, clock.instant().plus(tokens.confirmWithin(tasks.get(taskId))))) {
            log.append(taskId, "SENT", report);
        }
    }

    public void requeue(String taskId, PrintReport report) {
        if (tasks.markNotSent(taskId, report.cause())) {
            log.append(taskId, "NOT_SENT", report);
            cancellations.withdrawNeedlessSlip(tasks.get(taskId), report.by());
        }
    }

    public void confirm(String taskId, PrintReport report) {
        PrintTask task = tasks.get(taskId);
        if (move(
                        taskId,
                        PrintTask.Status.CONFIRMED,
                        report,
                        task.proof() == Printer.Proof.NONE ? Cause.BYTES_TAKEN : null)
                && report.cause() != Cause.REPORTED) {
            states.record(task, PrinterStates.State.OK);
        }
    }

    public Cause markUnknown(String taskId, PrintReport report) {
        Cause cause = requireNonNullElse(report.cause(), Cause.NO_PROOF);
        if (move(taskId, PrintTask.Status.UNKNOWN, report, cause)) {
            PrintTask task = tasks.get(taskId);
            states.record(task, PrinterStates.State.after(cause));
            tell(task, "print.unknown", UNKNOWN, cause);
        }
        return cause;
    }

    /** Marks the task as not printed. An expired task keeps the cause of its last delay. */
    public void giveUp(String taskId, PrintReport report) {
        PrintTask task = tasks.get(taskId);
        giveUp(task, report, requireNonNullElse(report.cause(), requireNonNullElse(task.cause(), Cause.NOT_FETCHED)));
    }

    public void replace(String taskId, PrintReport report) {
        PrintTask task = tasks.get(taskId);
        if (giveUp(task, report, Cause.REPLACED)) {
            reprints.refuseIfReprinted(task);
            queue.reprint(task, task.printerId(), report.by(), report.reason());
        }
    }

    private boolean giveUp(PrintTask task, PrintReport report, Cause cause) {
        boolean moved = move(task.taskId(), PrintTask.Status.NOT_PRINTED, report, cause);
        if (moved) {
            tell(task, "print.not_printed", NOT_PRINTED, cause);
            clouds.cancel(task);
            cancellations.withdrawNeedlessSlip(task, report.by());
            if (cause == Cause.NOT_FETCHED) {
                states.recordNotFetched(task);
            }
        }
        return moved;
    }

    private boolean move(String taskId, PrintTask.Status to, PrintReport report, @Nullable Cause cause) {
        boolean moved = tasks.move(taskId, to, cause, nextDeadline());
        if (moved) {
            log.append(taskId, to.name(), new PrintReport(report.by(), cause, report.reason()));
        }
        return moved;
    }

    private void tell(PrintTask task, String type, Sentence text, Cause cause) {
        feed.send(new Notice(
                Caller.merchant(task.merchantId()),
                type,
                task.orderNo(),
                text.with(
                        task.orderNo(),
                        task.printerId(),
                        cause.sentence(),
                        task.kind() == Layout.Kind.CANCELLATION
                                ? new Sentence("取消单", "cancel slip")
                                : new Sentence("小票", "ticket")),
                false));
    }

    private Instant nextDeadline() {
        return clock.instant().plus(limits.confirmWithin());
    }
}
