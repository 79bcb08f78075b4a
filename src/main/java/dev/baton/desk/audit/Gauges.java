package dev.baton.desk.audit;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.EngineTables;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** The metrics that are read from the database at each scrape, and so are the same on every node. */
@Component
record Gauges(Jdbc jdbc, Clock clock) implements MeterBinder {

    @Override
    public void bindTo(MeterRegistry meters) {
        count(meters, "baton.audit.findings", "select coalesce(max(jsonb_array_length(findings)), 0) from last_audit");
        count(meters, "baton.prints.unknown", "select count(*) from print_task where status = 'UNKNOWN'");
        count(meters, "baton.tasks.open", "select count(*) from " + EngineTables.OPEN_TASKS + " task");
        count(meters, "baton.outbox.dead", "select count(*) from outbox where state = 'DEAD'");
        // An outbox call waits between attempts on purpose, so its age counts from its due time.
        age(
                meters,
                "baton.outbox.age",
                "select min(case when channel = 'call' then due_at else created_at end) from outbox where state = 'PENDING'");
        age(meters, "baton.pool.longest.wait", "select min(listed_at) from listing");
    }

    private void count(MeterRegistry meters, String name, String query) {
        Gauge.builder(name, () -> jdbc.sql(query).single(Long.class)).register(meters);
    }

    private void age(MeterRegistry meters, String name, String oldest) {
        Gauge.builder(
                        name,
                        () -> jdbc.sql(
                                        "select greatest(0, extract(epoch from ?::timestamptz - (" + oldest + ")))",
                                        clock.instant())
                                .single(Double.class))
                .baseUnit("seconds")
                .register(meters);
    }
}
