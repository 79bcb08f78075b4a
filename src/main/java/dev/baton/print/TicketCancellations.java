package dev.baton.print;

import dev.baton.core.Actor;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.Printers;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Layout;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Keeps the kitchen from cooking an order that has ended. The caller holds the order's lock. */
@Service
public class TicketCancellations {

    private final PrintTaskTable tasks;
    private final TicketTable tickets;
    private final Printers printers;
    private final PrintQueue queue;
    private final Correlator correlator;
    private final Processes processes;

    TicketCancellations(
            PrintTaskTable tasks,
            TicketTable tickets,
            Printers printers,
            PrintQueue queue,
            Correlator correlator,
            Processes processes) {
        this.tasks = tasks;
        this.tickets = tickets;
        this.printers = printers;
        this.queue = queue;
        this.correlator = correlator;
        this.processes = processes;
    }

    /** A task that is already sent, or whose process is stopped, is left to end by itself, and is never sent again. */
    public void withdrawUnsent(Order ended, Actor by) {
        tasks.of(ended.no()).forEach(task -> withdraw(task.taskId(), by, Cause.ORDER_ENDED));
    }

    /** For a booked order that is picked up early. */
    public void withdrawNotYetDue(Order picked, Actor by, Instant now) {
        tasks.of(picked.no()).stream()
                .filter(task -> task.dueAt() != null && task.dueAt().isAfter(now))
                .forEach(task -> withdraw(task.taskId(), by, Cause.PICKED_UP));
    }

    /** One slip for each printer that wants them and may have printed the ticket. */
    public void printSlips(Order ended, Actor by, @Nullable String reason) {
        for (PrintTask task : tasks.of(ended.no())) {
            Printer printer = printers.get(task.merchantId(), task.printerId());
            if (printer.cancelSlips() && task.kind() == Layout.Kind.ORDER && task.mayBeOnPaper()) {
                Optional.ofNullable(reason).ifPresent(given -> tickets.recordCancelReason(task.ticketId(), given));
                queue.original(task.ticketId(), printer, Layout.Kind.CANCELLATION, by);
            }
        }
    }

    /** For a ticket that was on its way at the cancellation, and has turned out not to be on paper. */
    void withdrawNeedlessSlip(PrintTask ticket, Actor by) {
        Optional<PrintTask> slip = ticket.kind() == Layout.Kind.ORDER
                ? tasks.original(ticket.ticketId(), ticket.printerId(), Layout.Kind.CANCELLATION)
                : Optional.empty();
        if (slip.filter(PrintTask::awaitsItsPrinter).isPresent()
                && tasks.of(new OrderNo(ticket.orderNo())).stream()
                        .noneMatch(task -> task.kind() == Layout.Kind.ORDER
                                && task.printerId().equals(ticket.printerId())
                                && task.mayBeOnPaper())) {
            withdraw(slip.get().taskId(), by, Cause.ORDER_ENDED);
        }
    }

    private void withdraw(String taskId, Actor by, Cause cause) {
        PrintTask task = tasks.lock(taskId);
        boolean withdrawn = task.awaitsItsPrinter()
                && correlator.correlate(PrintProcess.ID, taskId, "NOT_PRINTED", new PrintReport(by, cause, null))
                        instanceof Correlation.Applied;
        if (!withdrawn && task.status() == PrintTask.Status.PENDING) {
            tasks.expireNow(taskId);
            processes.refreshTimers(taskId);
        }
    }
}
