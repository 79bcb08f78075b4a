package dev.baton.desk.matter;

import dev.baton.core.CampusChoice;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.engine.diagram.OwnStep;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * Finds orders and tickets that are past their deadline at an operator's receive task, where Baton's own timers do not
 * run.
 */
@Repository
record OverdueSteps(Jdbc jdbc, Diagrams diagrams, Clock clock) {

    private static final int MOST_OF_ONE_ORDER = 20;

    Stream<OpenMatters.Matter> oldest(CampusChoice campuses, int limit) {
        return find(campuses, null, limit);
    }

    Stream<OpenMatters.Matter> about(OrderNo orderNo) {
        return find(CampusChoice.ALL, orderNo, MOST_OF_ONE_ORDER);
    }

    private Stream<OpenMatters.Matter> find(CampusChoice campuses, @Nullable OrderNo orderNo, int limit) {
        return jdbc
                .where("""
                        select * from (
                            select lower(kind) as process, order_no as number, order_no, diagram, interim_wait, deadline_at from orders where interim_wait is not null
                            union all select 'print', task.id, baton_order_no, diagram, interim_wait, deadline_at
                            from print_task task join ticket on ticket.id = ticket_id where status in ('PENDING', 'UNKNOWN') and interim_wait is not null) waiting""")
                .within(campuses, "campus_of(order_no)")
                .and("order_no = ?", orderNo)
                .then("""
                        and diagram is not null and deadline_at < ? and not %s and not %s order by deadline_at limit ?""".formatted(
                                EngineTables.has(EngineTables.JOBS, "waiting.number"),
                                EngineTables.has(EngineTables.OPEN_TASKS, "waiting.number")))
                .params(clock.instant(), limit)
                .list((row, n) -> diagrams.of(row.getString("process"), row.getString("diagram"))
                                        .own()
                                        .steps()
                                        .get(row.getString("interim_wait"))
                                instanceof OwnStep.Message step
                        ? Optional.of(new OpenMatters.Matter(
                                "STEP_OVERDUE",
                                row.getString("number"),
                                row.getString("number"),
                                Rows.orNull(row, "order_no", OrderNo::new),
                                List.of(),
                                step.name(),
                                List.of(),
                                Rows.instant(row, "deadline_at")))
                        : Optional.<OpenMatters.Matter>empty())
                .stream()
                .flatMap(Optional::stream);
    }
}
