package dev.baton.benchmark;

import dev.baton.support.Postgres;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Statements as the server counts them: each row of a batch, and the work in the background too. */
final class Statements {
    /** Those on the engine's tables, or the rest. {@code share} is their percentage of the time in statements. */
    record Tally(boolean engine, long calls, double share) {}

    private final JdbcClient server;

    private Statements(JdbcClient server) {
        this.server = server;
    }

    static Postgres countingServer(String... settings) {
        return new Postgres(Stream.concat(
                        Stream.of("shared_preload_libraries=pg_stat_statements", "max_wal_size=4GB"),
                        Stream.of(settings))
                .toArray(String[]::new));
    }

    /** The server keeps one count, so this ends any earlier one. */
    static Statements fromNow(Postgres postgres) {
        JdbcClient server = postgres.sql("postgres");
        server.sql("create extension if not exists pg_stat_statements").update();
        server.sql("select pg_stat_statements_reset()").query().listOfRows();
        return new Statements(server);
    }

    List<Tally> tallies(String database) {
        return server.sql("""
                        select query ~* '\\mact_(ru|re|hi|ge)_' as engine, sum(calls) as calls,
                            100 * sum(total_exec_time) / sum(sum(total_exec_time)) over () as share
                        from pg_stat_statements join pg_database on oid = dbid
                        where datname = ? and query !~ '^(BEGIN|COMMIT)' group by engine""").param(database).query(Tally.class).list();
    }

    /** The statements that took longest, each with its percentage of the time. */
    List<String> dearest(String database) {
        return server.sql("""
       select concat(round(100 * spent / sum(spent) over ()), '% in ', calls, ' calls and ', plans, ' plans of ',
                                      left(regexp_replace(query, '\\s+', ' ', 'g'), 90))
                        from pg_stat_statements join pg_database on oid = dbid,
                             lateral (select total_exec_time + total_plan_time as spent) whole
                        where datname = ? order by spent desc limit 20""").param(database).query(String.class).list();
    }

    long count(String database) {
        return tallies(database).stream().mapToLong(Tally::calls).sum();
    }
}
