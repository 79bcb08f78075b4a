package dev.baton.benchmark;

import dev.baton.support.Postgres;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Statements as the server counts them: each row of a batch, and the work in the background too. */
final class Statements {
    /** Those on the engine's tables, or the rest. {@code share} is their percentage of the time in statements. */
    record Tally(boolean engine, long calls, double share) {}

    private final JdbcClient server;

    private Statements(JdbcClient server) {
        this.server = server;
    }

    static Postgres countingServer() {
        return new Postgres("shared_preload_libraries=pg_stat_statements", "max_wal_size=4GB");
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
       select concat(round(100 * total_exec_time / sum(total_exec_time) over ()), '% in ', calls, ' calls of ', left(regexp_replace(query, '\\s+', ' ', 'g'), 90))
                        from pg_stat_statements join pg_database on oid = dbid
                        where datname = ? order by total_exec_time desc limit 20""").param(database).query(String.class).list();
    }
}
