package dev.baton.print;

import static java.util.Objects.requireNonNull;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.Subscription;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.FeieDriver;
import java.time.Clock;
import java.time.Duration;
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
    private final FeieDriver feie;
    private final OutboundCalls calls;
    private final Clock clock;

    CloudJobs(Jdbc jdbc, PrintTasks tasks, PrintReports reports, FeieDriver feie, OutboundCalls calls, Clock clock) {
        this.jdbc = jdbc;
        this.tasks = tasks;
        this.reports = reports;
        this.feie = feie;
        this.calls = calls;
        this.clock = clock;
    }

    /**
     * This and {@link #printed} each commit their own half before they look for the other, so one of them finds both.
     */
    void queued(PrintTask task, String vendorId) {
        tasks.markQueued(task.taskId(), vendorId);
        if (jdbc.sql("select exists (select from cloud_proof where vendor_id = ?)")
                .param(vendorId)
                .query(Boolean.class)
                .single()) {
            reports.fromThePrinter(task.taskId(), "CONFIRM", null);
        } else {
            ask(task, FIRST_QUERY_AFTER);
        }
    }

    public void printed(String vendorId) {
        jdbc.sql("insert into cloud_proof values (?, ?) on conflict do nothing")
                .params(vendorId, clock.instant())
                .update();
        tasks.queuedAs(vendorId).ifPresent(task -> reports.fromThePrinter(task.taskId(), "CONFIRM", null));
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
            if (!task.status().isFinal()) {
                feie.hasPrinted(requireNonNull(task.vendorId()))
                        .ifPresent(printed -> reports.fromThePrinter(
                                task.taskId(), printed ? "CONFIRM" : "NO_PROOF", Cause.STILL_QUEUED));
            }
        });
    }
}
