package dev.baton.platform.engine.correlation;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Repository;

/** Records when a row enters and leaves interim waits, which its event log does not show. */
@Repository
public class WaitVisitTable {

    private final Jdbc jdbc;
    private final Clock clock;

    WaitVisitTable(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /**
     * Returns how long the row has stood at the wait that it has just left, if that was an operator's. Otherwise zero.
     */
    public Duration record(WaitListener.Reached reached) {
        Instant now = clock.instant();
        return jdbc.sql("""
                        with added as (insert into wait_visit (business_key, element_id, own, at) values (?, ?, ?, ?))
                        select own, at from wait_visit where business_key = ? order by id desc limit 1""")
                .params(reached.businessKey(), reached.elementId(), reached.own(), now, reached.businessKey())
                .optional((row, n) ->
                        row.getBoolean("own") ? Duration.between(Rows.instant(row, "at"), now) : Duration.ZERO)
                .orElse(Duration.ZERO);
    }
}
