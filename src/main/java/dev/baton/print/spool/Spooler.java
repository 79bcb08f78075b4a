package dev.baton.print.spool;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Actor;
import dev.baton.parties.merchant.Printer;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.print.PrintQueue;
import dev.baton.print.PrintReports;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.driver.Driver;
import dev.baton.print.driver.PrintLimits;
import dev.baton.print.driver.PrinterCloud;
import dev.baton.print.paper.Layout;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Works each device's queue on a thread of its own, one job at a time, and records how each job went. */
@Component
class Spooler implements AutoCloseable {

    /** Lease time for everything that a driver does besides waiting for the print confirmation. */
    private static final Duration OVERHEAD = Duration.ofSeconds(25);

    private final PrintTaskTable tasks;
    private final DeviceLeaseTable leases;
    private final PrinterStates states;
    private final Printouts printouts;
    private final PrintReports reports;
    private final CloudJobs cloud;
    private final PrintLimits limits;
    private final Map<String, Driver> drivers;
    private final Map<String, BackgroundJob> devices = new ConcurrentHashMap<>();
    private final ExecutorService threads = BackgroundJob.threads("printer");
    private final BackgroundJob polling = new BackgroundJob(threads, this::wakeDevices);

    Spooler(
            PrintTaskTable tasks,
            DeviceLeaseTable leases,
            PrinterStates states,
            Printouts printouts,
            PrintReports reports,
            CloudJobs cloud,
            PrintLimits limits,
            List<Driver> drivers) {
        this.tasks = tasks;
        this.leases = leases;
        this.states = states;
        this.printouts = printouts;
        this.reports = reports;
        this.cloud = cloud;
        this.limits = limits;
        this.drivers = drivers.stream()
                .collect(Collectors.toMap(driver -> driver.description().name(), driver -> driver));
    }

    @Scheduled(fixedDelay = 1_000)
    @TransactionalEventListener(PrintQueue.Opened.class)
    void poll() {
        polling.wake();
    }

    /** Notices a printer that runs out of paper or comes back while it has nothing to print. */
    @Scheduled(cron = "${baton.print.check-cron}")
    void checkPrinters() {
        BackgroundJob.runAndLogFailure(() -> states.worthChecking()
                .forEach(known -> threads.execute(() -> BackgroundJob.runAndLogFailure(() -> check(known)))));
    }

    private void check(PrinterStates.Known known) {
        Driver driver = drivers.get(known.printer().driver());
        String device = requireNonNull(known.device());
        if (driver != null && leases.take(device, OVERHEAD)) {
            states.record(
                    known.printer(),
                    driver.whyNotReady(known.printer(), known.answersStatus())
                            .map(PrinterStates.State::after)
                            .orElse(PrinterStates.State.OK));
            leases.endAfter(device, Duration.ZERO);
        }
    }

    private void wakeDevices() {
        tasks.devicesWithWork()
                .forEach(device -> devices.computeIfAbsent(
                                device, unseen -> new BackgroundJob(threads, () -> work(device)))
                        .wake());
    }

    private void work(String device) {
        boolean more = true;
        while (more
                && !threads.isShutdown()
                && leases.take(device, limits.confirmWithin().plus(OVERHEAD))) {
            Optional<Driver.Outcome> outcome = tasks.waitingFor(device).stream()
                    .map(this::print)
                    .filter(tried -> !(tried instanceof Driver.NotWanted))
                    .findFirst();
            leases.endAfter(
                    device, outcome.orElse(null) instanceof Driver.NotSent ? limits.retryAfter() : Duration.ZERO);
            more = outcome.isPresent();
        }
    }

    private Driver.Outcome print(PrintTask task) {
        PrinterStates.Known known = states.of(task);
        Printer printer = known.printer();
        Driver driver = drivers.get(printer.driver());
        if (driver == null) {
            // It has just become a PULL printer, or its driver is no longer installed.
            return new Driver.NotWanted();
        }
        var handedOver = new AtomicBoolean();
        Driver.Outcome outcome = driver.print(
                new Driver.Job(
                        printer,
                        printouts.of(task),
                        task.key(),
                        task.position(),
                        task.expiresAt(),
                        known.answersStatus()),
                () -> {
                    handedOver.set(reports.handOver(task.taskId(), Actor.Unattended.BATON));
                    if (handedOver.get()) {
                        // Before the post, so that the cloud can be asked even if its reply is lost.
                        tasks.markPosted(task.taskId(), driver instanceof PrinterCloud ? printer.driver() : null, null);
                    }
                    return handedOver.get();
                });
        record(task, printer, outcome, handedOver.get());
        return outcome;
    }

    /** Records the outcome. If this fails, a sent task becomes UNKNOWN at its deadline. */
    private void record(PrintTask task, Printer printer, Driver.Outcome outcome, boolean handedOver) {
        String taskId = task.taskId();
        if (outcome instanceof Driver.NotSent notSent) {
            states.record(printer, PrinterStates.State.after(notSent.cause()));
        }
        if (outcome instanceof Driver.Printed printed) {
            tasks.markProof(taskId, printed.proof());
            if (task.kind() == Layout.Kind.TEST) {
                states.recordAnswersStatus(printer, printed.answersStatus());
            }
            reports.fromThePrinter(taskId, "CONFIRM", null);
        } else if (outcome instanceof Driver.Queued queued) {
            states.record(printer, PrinterStates.State.OK);
            cloud.queued(task, printer.driver(), queued.vendorId());
        } else if (outcome instanceof Driver.Unknown unknown) {
            reports.fromThePrinter(taskId, "UNKNOWN", unknown.cause());
        } else if (outcome instanceof Driver.Impossible impossible) {
            reports.fromThePrinter(taskId, "NOT_PRINTED", impossible.cause());
        } else if (outcome instanceof Driver.NotSent notSent && handedOver) {
            reports.fromThePrinter(taskId, "NOT_SENT", notSent.cause());
        } else if (outcome instanceof Driver.NotSent notSent) {
            tasks.explainQueueOf(task, notSent.cause());
        }
    }

    @Override
    public void close() {
        BackgroundJob.stop(threads);
    }
}
