package dev.baton.benchmark;

import dev.baton.support.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Where an errand's processor time goes, what it asks of the database, and what it leaves there. */
record ErrandProfile(Postgres postgres, List<ProcessHandle> servers) {
    private static final int ERRANDS = 1_000;
    private static final double MILLIS_PER_TICK = 10;
    private static final String BYTES_OF_ROWS = """
        select sum((xpath('//bytes/text()', query_to_xml(format('select coalesce(sum(pg_column_size(t.*)), 0) as bytes from %I t', tablename), false, true, '')))[1]::text::bigint)
        from pg_tables where schemaname = 'public'""";
    private static final String BYTES_OF_FILES = "select pg_database_size(current_database())";

    /**
     * In milliseconds. {@code servers} are Baton's and the peer's JVMs. {@code here} is this one: the starter, or the
     * clients.
     */
    private record Spent(double clock, double servers, double postgres, double here) {

        static Spent soFar(Postgres postgres, List<ProcessHandle> servers) throws IOException {
            return new Spent(
                    System.nanoTime() / 1e6,
                    cpu(servers.stream()),
                    cpu(postgres.processes().stream()) + cpuOfEndedChildren(postgres.postmaster()),
                    cpu(Stream.of(ProcessHandle.current())));
        }

        Spent forEachErrandSince(Spent start) {
            return new Spent(
                    (clock - start.clock) / ERRANDS,
                    (servers - start.servers) / ERRANDS,
                    (postgres - start.postgres) / ERRANDS,
                    (here - start.here) / ERRANDS);
        }

        private static double cpu(Stream<ProcessHandle> processes) {
            return processes
                    .flatMap(process -> process.info().totalCpuDuration().stream())
                    .mapToDouble(Duration::toMillis)
                    .sum();
        }

        /** Pools renew their connections, and a backend that ends leaves its time to its parent. Needs Linux. */
        private static double cpuOfEndedChildren(ProcessHandle parent) throws IOException {
            String[] stat = Files.readString(Path.of("/proc/%d/stat".formatted(parent.pid())))
                    .split(" ", -1);
            long userTicks = Long.parseLong(stat[15]);
            long systemTicks = Long.parseLong(stat[16]);
            return (userTicks + systemTicks) * MILLIS_PER_TICK;
        }
    }

    /** Runs errands on a contender that is warm already. */
    List<String> of(String database, IntConsumer errand) throws IOException {
        long rows = read(database, BYTES_OF_ROWS);
        long files = read(database, BYTES_OF_FILES);
        var counted = Statements.fromNow(postgres);
        Spent start = Spent.soFar(postgres, servers);
        Load.times(ERRANDS, errand);
        Spent each = Spent.soFar(postgres, servers).forEachErrandSince(start);

        var lines = new ArrayList<String>();
        lines.add("%.1f ms by the clock; %.1f in its JVM, %.1f in PostgreSQL, %.1f in the clients or the starter"
                .formatted(each.clock(), each.servers(), each.postgres(), each.here()));
        counted.tallies(database)
                .forEach(tally -> lines.add("on %s tables %d statements, %.0f%% of the time in statements"
                        .formatted(
                                tally.engine() ? "the engine's" : "its own", tally.calls() / ERRANDS, tally.share())));
        lines.addAll(counted.dearest(database));
        lines.add("%d bytes of rows; files grow by %d bytes"
                .formatted(
                        (read(database, BYTES_OF_ROWS) - rows) / ERRANDS,
                        (read(database, BYTES_OF_FILES) - files) / ERRANDS));
        return lines;
    }

    private long read(String database, String query) {
        return postgres.sql(database).sql(query).query(Long.class).single();
    }
}
