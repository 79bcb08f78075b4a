package dev.baton.print;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.notification.feed.Notice;
import dev.baton.parties.merchant.Printer;
import dev.baton.print.PrintTask.Status;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Layout;
import dev.baton.print.spool.PrinterStates;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What each report does to a print task, as plain functions. Each gives nothing if the task has had that step already.
 */
public final class TicketRules {

    private static final Bilingual UNKNOWN = new Bilingual(
            "订单 %1$s 的%4$s是否打出尚不清楚（打印机 %2$s）：%3$s",
            "Order %1$s: whether printer %2$s printed its %4$s is unknown, as %3$s");
    private static final Bilingual NOT_PRINTED = new Bilingual(
            "订单 %1$s 的%4$s未打印（打印机 %2$s）：%3$s", "Order %1$s: printer %2$s did not print its %4$s, as %3$s");

    /**
     * Where a task stands after a report.
     *
     * @param event its entry in the task's log
     * @param printer what the report says of the printer, if anything
     */
    public record Change(
            String event,
            Status status,
            @Nullable Cause cause,
            @Nullable Instant sentAt,
            Instant deadline,
            PrinterStates.@Nullable State printer,
            List<Notice> notices) {}

    private TicketRules() {}

    public static Optional<Change> handOver(PrintTask task, Instant now, Duration confirmWithin) {
        return Optional.of(new Change("SENT", task.status(), null, now, now.plus(confirmWithin), null, List.of()))
                .filter(change -> task.sentAt() == null);
    }

    /** For a job of which nothing has left Baton after all. */
    public static Optional<Change> requeue(PrintTask task, PrintReport report) {
        return Optional.of(
                        new Change("NOT_SENT", task.status(), report.cause(), null, task.expiresAt(), null, List.of()))
                .filter(change -> task.sentAt() != null);
    }

    public static Optional<Change> confirm(PrintTask task, PrintReport report) {
        Cause cause = task.proof() == Printer.Proof.NONE ? Cause.BYTES_TAKEN : null;
        return move(
                task,
                Status.CONFIRMED,
                cause,
                task.deadline(),
                report.cause() == Cause.REPORTED ? null : PrinterStates.State.OK,
                List.of());
    }

    /** @param askAgainAt when a printer cloud is next asked about the job */
    public static Optional<Change> markUnknown(PrintTask task, PrintReport report, Instant askAgainAt) {
        Cause cause = requireNonNullElse(report.cause(), Cause.NO_PROOF);
        return move(
                task,
                Status.UNKNOWN,
                cause,
                askAgainAt,
                PrinterStates.State.after(cause),
                tell(task, "print.unknown", UNKNOWN, cause));
    }

    /** An expired task keeps the cause of its last delay. */
    public static Optional<Change> giveUp(PrintTask task, @Nullable Cause reported) {
        Cause cause = requireNonNullElse(reported, requireNonNullElse(task.cause(), Cause.NOT_FETCHED));
        return move(
                task,
                Status.NOT_PRINTED,
                cause,
                task.deadline(),
                null,
                tell(task, "print.not_printed", NOT_PRINTED, cause));
    }

    private static Optional<Change> move(
            PrintTask task,
            Status to,
            @Nullable Cause cause,
            Instant deadline,
            PrinterStates.@Nullable State printer,
            List<Notice> notices) {
        return Optional.of(new Change(to.name(), to, cause, task.sentAt(), deadline, printer, notices))
                .filter(change -> !task.status().isFinal() && task.status() != to);
    }

    private static List<Notice> tell(PrintTask task, String type, Bilingual text, Cause cause) {
        Bilingual what = task.kind() == Layout.Kind.CANCELLATION
                ? new Bilingual("取消单", "cancel slip")
                : new Bilingual("小票", "ticket");
        return List.of(new Notice(
                Caller.merchant(task.merchantId()),
                type,
                task.orderNo(),
                text.with(task.orderNo(), task.printerId(), cause.text(), what),
                false));
    }
}
