package dev.baton.print;

import static java.util.Objects.requireNonNull;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.Subscription;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrinterCloud;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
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

    private final Jdbc jdbc;
    private final PrintTasks tasks;
    private final PrintReports reports;
    private final Map<String, PrinterCloud> clouds;
    private final OutboundCalls calls;
    private final Clock clock;

    CloudJobs(
            Jdbc jdbc,
            PrintTasks tasks,
            PrintReports reports,
            List<PrinterCloud> clouds,
            OutboundCalls calls,
            Clock clock) {
        this.jdbc = jdbc;
        this.tasks = tasks;
        this.reports = reports;
        this.clouds = clouds.stream().collect(Collectors.toMap(PrinterCloud::name, cloud -> cloud));
        this.calls = calls;
        this.clock = clock;
    }

    /**
     * The callback can arrive before the job's id is stored. This method and {@link #printed} each commit their own row
     * before they look for the other's, so at least one of them confirms the ticket.
     */
    void queued(PrintTask task, String cloud, String vendorId) {
        tasks.markQueued(task.taskId(), cloud, vendorId);
        if (jdbc.sql("select exists (select from cloud_proof where cloud = ? and vendor_id = ?)")
                .params(cloud, vendorId)
                .query(Boolean.class)
                .single()) {
            reports.fromThePrinter(task.taskId(), "CONFIRM", null);
        } else {
            ask(task, FIRST_QUERY_AFTER);
        }
    }

    public void printed(String cloud, String vendorId) {
        jdbc.sql("insert into cloud_proof (cloud, vendor_id, at) values (?, ?, ?) on conflict do nothing")
                .params(cloud, vendorId, clock.instant())
                .update();
        tasks.queuedAs(cloud, vendorId).ifPresent(task -> reports.fromThePrinter(task.taskId(), "CONFIRM", null));
    }

    public void ask(PrintTask task, Duration after) {
        calls.make(
                "printer " + task.merchantId() + "/" + task.printerId(),
                Query.TYPE,
                task.taskId(),
                new Query(task.taskId()),
                after);
    }

    @Bean
    Subscription<Query> queryCloudJobs() {
        return new Subscription<>(Query.TYPE, Query.class, query -> {
            PrintTask task = tasks.get(query.taskId());
            PrinterCloud cloud = clouds.get(task.cloud());
            if (cloud != null && !task.status().isFinal()) {
                cloud.hasPrinted(requireNonNull(task.vendorId()))
                        .ifPresent(printed -> reports.fromThePrinter(
                                task.taskId(), printed ? "CONFIRM" : "NO_PROOF", Cause.STILL_QUEUED));
            }
        });
    }
}
