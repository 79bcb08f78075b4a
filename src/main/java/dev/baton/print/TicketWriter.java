package dev.baton.print;

import dev.baton.notification.feed.Feed;
import dev.baton.print.driver.Cause;
import dev.baton.print.spool.CloudJobs;
import dev.baton.print.spool.PrinterStates;
import org.springframework.stereotype.Service;

/**
 * Stores what a rule has decided about a print task, and updates its printer's state, its cloud job and its cancel slip
 * to match.
 */
@Service
public class TicketWriter {

    private final PrintTaskTable tasks;
    private final PrintLog log;
    private final PrinterStates states;
    private final CloudJobs clouds;
    private final TicketCancellations cancellations;
    private final Feed feed;

    TicketWriter(
            PrintTaskTable tasks,
            PrintLog log,
            PrinterStates states,
            CloudJobs clouds,
            TicketCancellations cancellations,
            Feed feed) {
        this.tasks = tasks;
        this.log = log;
        this.states = states;
        this.clouds = clouds;
        this.cancellations = cancellations;
        this.feed = feed;
    }

    /** The caller holds the task's lock. */
    public void write(PrintTask task, PrintReport report, TicketRules.Change change) {
        tasks.save(task.taskId(), change);
        log.append(task.taskId(), change.event(), new PrintReport(report.by(), change.cause(), report.reason()));
        feed.send(change.notices());
        if (change.printer() != null) {
            states.record(task, change.printer());
        }
        if (change.status() == PrintTask.Status.NOT_PRINTED) {
            clouds.cancel(task);
            if (change.cause() == Cause.NOT_FETCHED) {
                states.recordNotFetched(task);
            }
        }
        if (change.status() == PrintTask.Status.NOT_PRINTED || (task.sentAt() != null && change.sentAt() == null)) {
            cancellations.withdrawNeedlessSlip(task, report.by());
        }
    }
}
