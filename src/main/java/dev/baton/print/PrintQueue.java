package dev.baton.print;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.Printers;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.SerialNumbers;
import dev.baton.print.driver.PrintLimits;
import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Ticket;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Creates print tasks and starts their processes. */
@Service
public class PrintQueue {

    /** A cancel slip waits longer than a ticket, because even a late one stops the kitchen from cooking the order. */
    private static final Duration SLIP_WAITS = Duration.ofHours(12);

    /** Published for each new task, so that its printer is tried at once. */
    public record Opened() {}

    private final TicketTable tickets;
    private final PrintTaskTable tasks;
    private final PrintLog log;
    private final Printers printers;
    private final Processes processes;
    private final ApplicationEventPublisher spooler;
    private final PrintLimits limits;
    private final Clock clock;
    private final PrintWaits waits;
    private final SerialNumbers numbers;

    PrintQueue(
            TicketTable tickets,
            PrintTaskTable tasks,
            PrintLog log,
            Printers printers,
            Processes processes,
            ApplicationEventPublisher spooler,
            PrintLimits limits,
            Clock clock,
            PrintWaits waits,
            SerialNumbers numbers) {
        this.tickets = tickets;
        this.tasks = tasks;
        this.log = log;
        this.printers = printers;
        this.processes = processes;
        this.spooler = spooler;
        this.limits = limits;
        this.clock = clock;
        this.waits = waits;
        this.numbers = numbers;
    }

    /** One original for each of the merchant's printers. The caller holds the order's lock. */
    public void issue(Order paid, Ticket ticket) {
        long ticketId = tickets.putFor(paid, ticket);
        for (Printer printer : printers.enabledOf(requireNonNull(paid.merchantId()))) {
            original(ticketId, printer, Layout.Kind.ORDER, Actor.Unattended.BATON);
        }
    }

    /** What is printed from now on shows the new details, and an original that still waits follows the new time. */
    public void amend(Order order, Ticket ticket) {
        Optional<Ticket> before = tickets.idOf(order.no()).map(tickets::get);
        if (before.isEmpty()) {
            return;
        }
        tickets.putFor(order, ticket);
        if (!Objects.equals(before.get().appointmentAt(), ticket.appointmentAt())) {
            for (PrintTask task : tasks.of(order.no())) {
                if (task.awaitsItsPrinter() && task.purpose() == PrintTask.Purpose.ORIGINAL) {
                    tasks.reschedule(task.taskId(), windowFor(ticket.appointmentAt(), waits.expireAfter(task)));
                    processes.refreshTimers(task.taskId());
                }
            }
        }
    }

    /** The caller holds the ticket's lock, or its order's. */
    public PrintAnswer original(long ticketId, Printer printer, Layout.Kind kind, Actor by) {
        return tasks.original(ticketId, printer.id(), kind)
                .map(earlier -> PrintAnswer.of(earlier, true))
                .orElseGet(() ->
                        PrintAnswer.of(open(ticketId, printer, kind, null, new PrintReport(by, null, null)), false));
    }

    /** The caller holds the task's lock. */
    public PrintTask reprint(PrintTask of, Id printerId, Actor by, @Nullable String reason) {
        return open(
                of.ticketId(),
                printers.get(of.merchantId(), printerId),
                of.kind(),
                of.taskId(),
                new PrintReport(by, null, reason));
    }

    public static Refusal noTicket(Order order) {
        return Code.OUT_OF_ORDER
                .because("%s，不能打印", "%s, so it has no ticket", order.status().text())
                .at(order.status());
    }

    private PrintTask open(
            long ticketId, Printer printer, Layout.Kind kind, @Nullable String reprintOf, PrintReport report) {
        Instant now = clock.instant();
        String taskId = numbers.next('P');
        tasks.insert(
                taskId,
                ticketId,
                printer,
                kind,
                reprintOf,
                kind == Layout.Kind.CANCELLATION
                        ? new PrintTaskTable.Window(null, now.plus(SLIP_WAITS))
                        : windowFor(
                                kind == Layout.Kind.ORDER && reprintOf == null
                                        ? tickets.get(ticketId).appointmentAt()
                                        : null,
                                limits.expireAfter()));
        log.append(taskId, reprintOf == null ? "REGISTERED" : "REPRINT", report);
        PrintTask task = tasks.get(taskId);
        if (kind == Layout.Kind.ORDER) {
            processes.start(PrintProcess.ID, taskId, PrintProcess.shown(task));
        } else {
            // An operator's step must not hold up the slip that stops the kitchen, nor a test.
            processes.startBefore("Task_AwaitPrinter", PrintProcess.ID, taskId, PrintProcess.shown(task));
        }
        spooler.publishEvent(new Opened());
        return task;
    }

    private PrintTaskTable.Window windowFor(@Nullable Instant appointmentAt, Duration expireAfter) {
        Instant now = clock.instant();
        Optional<Instant> dueAt = Optional.ofNullable(appointmentAt)
                .map(at -> at.minus(limits.ahead()))
                .filter(now::isBefore);
        return new PrintTaskTable.Window(dueAt.orElse(null), dueAt.orElse(now).plus(expireAfter));
    }
}
