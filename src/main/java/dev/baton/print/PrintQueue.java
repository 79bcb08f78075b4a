package dev.baton.print;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.Printers;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.SerialNumbers;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrintLimits;
import dev.baton.print.paper.Ticket;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Creates print tasks and starts their processes. Withdraws the tasks of a cancelled or failed order. */
@Service
public class PrintQueue {

    /** Published for each new task, so that its printer is tried at once. */
    record Opened() {}

    private final Orders orders;
    private final Tickets tickets;
    private final PrintTasks tasks;
    private final PrintLog log;
    private final Printers printers;
    private final Processes processes;
    private final ApplicationEventPublisher spooler;
    private final PrintLimits limits;
    private final BusinessZone zone;
    private final Clock clock;
    private final Correlator correlator;

    PrintQueue(
            Orders orders,
            Tickets tickets,
            PrintTasks tasks,
            PrintLog log,
            Printers printers,
            Processes processes,
            ApplicationEventPublisher spooler,
            PrintLimits limits,
            BusinessZone zone,
            Clock clock,
            Correlator correlator) {
        this.orders = orders;
        this.tickets = tickets;
        this.tasks = tasks;
        this.log = log;
        this.printers = printers;
        this.processes = processes;
        this.spooler = spooler;
        this.limits = limits;
        this.zone = zone;
        this.clock = clock;
        this.correlator = correlator;
    }

    /** One original for each of the merchant's printers. The caller holds the order's lock. */
    public void issue(Order paid, Ticket ticket) {
        long ticketId = tickets.putFor(paid, ticket);
        for (Printer printer : printers.enabledOf(requireNonNull(paid.merchantId()))) {
            original(ticketId, printer, Actor.Unattended.BATON);
        }
    }

    /** What is printed from now on shows the new details. */
    public void amend(Order paid, Ticket ticket) {
        tickets.putFor(paid, ticket);
    }

    /**
     * Ends the order's unsent tasks. A task that is already sent, or whose process is stopped, is left to end by
     * itself, and is never sent again.
     */
    public void withdraw(Order ended, Actor by) {
        for (PrintTask seen : tasks.of(ended.no())) {
            PrintTask task = tasks.lock(seen.taskId());
            boolean withdrawn = task.awaitsItsPrinter()
                    && correlator.correlate(
                                    PrintProcess.ID,
                                    task.taskId(),
                                    "NOT_PRINTED",
                                    new PrintReport(by, Cause.ORDER_ENDED, null))
                            instanceof Correlation.Applied;
            if (!withdrawn && task.status() == PrintTask.Status.PENDING) {
                tasks.expireNow(task.taskId());
                processes.refreshTimers(task.taskId());
            }
        }
    }

    /** The caller holds the ticket's lock, or its order's. */
    PrintAnswer original(long ticketId, Printer printer, Actor by) {
        return tasks.original(ticketId, printer.id())
                .map(earlier -> PrintAnswer.of(earlier, true))
                .orElseGet(() -> PrintAnswer.of(open(ticketId, printer, null, new PrintReport(by, null, null)), false));
    }

    /** Refuses a cancelled or failed order, since the kitchen would cook it. The caller holds the task's lock. */
    PrintTask reprint(PrintTask of, Id printerId, Actor by, @Nullable String reason) {
        if (of.inBaton()) {
            Order order = orders.get(new OrderNo(of.orderNo()));
            if (order.status().isCalledOff()) {
                throw noTicket(order);
            }
        }
        return open(
                of.ticketId(),
                printers.get(of.merchantId(), printerId),
                of.taskId(),
                new PrintReport(by, null, reason));
    }

    static Refusal noTicket(Order order) {
        return Code.OUT_OF_ORDER
                .because("%s，不能打印", "%s, so it has no ticket", order.status().sentence())
                .at(order.status());
    }

    private PrintTask open(long ticketId, Printer printer, @Nullable String reprintOf, PrintReport report) {
        Instant now = clock.instant();
        String taskId = SerialNumbers.next('P', zone.day(now));
        tasks.insert(taskId, ticketId, printer, reprintOf, now.plus(limits.expireAfter()));
        log.append(taskId, reprintOf == null ? "REGISTERED" : "REPRINT", report);
        PrintTask task = tasks.get(taskId);
        processes.start(PrintProcess.ID, taskId, PrintProcess.shown(task));
        spooler.publishEvent(new Opened());
        return task;
    }
}
