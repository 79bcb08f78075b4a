package dev.baton.order.custom;

import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The follow_up table: one row for each instance of a process of the operator's own. */
@Repository
public class FollowUpTable {

    /** @param waitsAt the element that it has reached last, while it runs */
    record Row(
            String number,
            String process,
            OrderNo orderNo,
            String diagram,
            Instant startedAt,
            @Nullable Instant endedAt,
            @Nullable String waitsAt) {}

    private final Jdbc jdbc;
    private final Clock clock;

    FollowUpTable(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** False if this event has started this process already. */
    boolean open(String number, String process, OrderNo orderNo, int eventSeq) {
        return jdbc.sql(
                                "insert into follow_up (follow_up_no, process, order_no, event_seq, started_at) values (?, ?, ?, ?, ?) on conflict do nothing")
                        .params(number, process, orderNo, eventSeq, clock.instant())
                        .update()
                == 1;
    }

    /** False unless the row is new. */
    boolean markDiagram(@Nullable String number, String definitionId) {
        return jdbc.sql(
                                "update follow_up set diagram = ? where follow_up_no = ? and diagram is null",
                                definitionId,
                                number)
                        .update()
                == 1;
    }

    void end(String number, @Nullable String elementId) {
        jdbc.sql(
                        "update follow_up set (ended_at, end_element) = (?, ?) where follow_up_no = ?",
                        clock.instant(),
                        elementId,
                        number)
                .queue();
    }

    void lock(String number) {
        jdbc.sql("select from follow_up where follow_up_no = ? for no key update", number)
                .list((row, n) -> n);
    }

    /** Oldest first. */
    List<Row> of(OrderNo orderNo) {
        return jdbc.sql("""
                select *, follow_up_no as number, (select element_id from wait_visit where business_key = follow_up_no and ended_at is null order by id desc limit 1) as waits_at
                from follow_up where order_no = ? order by started_at, follow_up_no""", orderNo).list(Row.class);
    }
}
