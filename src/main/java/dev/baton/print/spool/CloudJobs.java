package dev.baton.print.spool;

import static java.util.Objects.requireNonNullElse;

import dev.baton.parties.merchant.Printers;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.Subscription;
import dev.baton.print.PrintReports;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.driver.CallingCloud;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrinterCloud;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/** Jobs that a cloud has queued: its callback or its answer to a query is their proof. */
@Service
public class CloudJobs {

    /** Early enough to spare the merchant a false alarm where no callback is set up. */
    private static final Duration FIRST_QUERY_AFTER = Duration.ofSeconds(5);

    record Query(String taskId) {
        static final String TYPE = "print.query";
    }

    record Cancel(String taskId) {
        static final String TYPE = "print.cancel";
    }

    private final Jdbc jdbc;
    private final PrintTaskTable tasks;
    private final PrintReports reports;
    private final Map<String, PrinterCloud> clouds;
    private final OutboundCalls calls;
    private final Clock clock;
    private final Printers printers;

    CloudJobs(
            Jdbc jdbc,
            PrintTaskTable tasks,
            PrintReports reports,
            List<PrinterCloud> clouds,
            OutboundCalls calls,
            Clock clock,
            Printers printers) {
        this.jdbc = jdbc;
        this.tasks = tasks;
        this.reports = reports;
        this.printers = printers;
        this.clouds = clouds.stream().collect(Collectors.toMap(PrinterCloud::name, cloud -> cloud));
        this.calls = calls;
        this.clock = clock;
    }

    /**
     * The callback can arrive before the job's id is stored. This method and {@link #hear} each commit their own row
     * before they look for the other's, so at least one of them confirms the ticket.
     */
    void queued(PrintTask task, String cloud, String vendorId) {
        tasks.markPosted(task.taskId(), cloud, vendorId);
        if (jdbc.exists("select from cloud_proof where cloud = ? and vendor_id = ?", cloud, vendorId)) {
            reports.fromThePrinter(task.taskId(), "CONFIRM", null);
        } else {
            ask(task, FIRST_QUERY_AFTER);
        }
    }

    public void hear(PrinterCloud cloud, CallingCloud.News news) {
        if (news instanceof CallingCloud.HasPrinted proof) {
            printed(cloud.name(), proof.vendorId());
        } else if (news instanceof CallingCloud.MayHavePrinted cue) {
            tasks.openAt(cloud.name(), cue.key()).ifPresent(task -> {
                // However often the callback comes, one query waits.
                calls.cancel(Query.TYPE, task.taskId());
                ask(task, Duration.ZERO);
            });
        }
    }

    public boolean canAsk(PrintTask task) {
        return cloudOf(task)
                .filter(cloud -> task.vendorId() != null || cloud.findsJobsByKey())
                .isPresent();
    }

    /** Takes a job that Baton has given up out of its cloud's queue. */
    public void cancel(PrintTask task) {
        if (task.sentAt() != null && canAsk(task)) {
            calls.make(lane(task), Cancel.TYPE, task.taskId(), new Cancel(task.taskId()), Duration.ZERO);
        }
    }

    private void printed(String cloud, String vendorId) {
        jdbc.sql("insert into cloud_proof (cloud, vendor_id, at) values (?, ?, ?) on conflict do nothing")
                .params(cloud, vendorId, clock.instant())
                .update();
        tasks.queuedAs(cloud, vendorId).ifPresent(task -> reports.fromThePrinter(task.taskId(), "CONFIRM", null));
    }

    public void ask(PrintTask task, Duration after) {
        calls.make(lane(task), Query.TYPE, task.taskId(), new Query(task.taskId()), after);
    }

    @Bean
    Subscription<Query> queryCloudJobs() {
        return new Subscription<>(Query.TYPE, Query.class, query -> {
            PrintTask task = tasks.get(query.taskId());
            if (!task.status().isFinal() && canAsk(task)) {
                stateOf(task).ifPresent(state -> report(task, state));
            }
        });
    }

    @Bean
    Subscription<Cancel> cancelCloudJobs() {
        return new Subscription<>(Cancel.TYPE, Cancel.class, cancel -> {
            PrintTask task = tasks.get(cancel.taskId());
            try {
                cloudOf(task).orElseThrow().cancel(posted(task));
            } catch (IOException noAnswer) {
                throw new UncheckedIOException(noAnswer);
            }
        });
    }

    private void report(PrintTask task, PrinterCloud.JobState state) {
        switch (state) {
            case PRINTED -> reports.fromThePrinter(task.taskId(), "CONFIRM", null);
            case QUEUED -> reports.fromThePrinter(task.taskId(), "NO_PROOF", Cause.STILL_QUEUED);
            case CANCELLED -> reports.fromThePrinter(task.taskId(), "NOT_PRINTED", Cause.CANCELLED_IN_CLOUD);
        }
    }

    /** Without an answer the task goes to a person at its deadline. */
    private Optional<PrinterCloud.JobState> stateOf(PrintTask task) {
        try {
            return cloudOf(task).orElseThrow().stateOf(posted(task));
        } catch (IOException noAnswer) {
            return Optional.empty();
        }
    }

    private Optional<PrinterCloud> cloudOf(PrintTask task) {
        return Optional.ofNullable(task.cloud()).map(clouds::get);
    }

    private PrinterCloud.Posted posted(PrintTask task) {
        return new PrinterCloud.Posted(
                requireNonNullElse(
                        printers.get(task.merchantId(), task.printerId()).serial(), ""),
                task.key(),
                task.vendorId());
    }

    private static String lane(PrintTask task) {
        return "printer " + task.merchantId() + "/" + task.printerId();
    }
}
