package dev.baton.print;

import dev.baton.core.Caller;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.driver.Cause;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** What happened to each print task: who said so, and why. */
@Repository
public class PrintLog {

    public record PrintEvent(
            String id,
            String taskId,
            String type,
            String actor,
            String actorRole,
            @Nullable Cause cause,
            @Nullable String reason,
            Instant at) {}

    private final Jdbc jdbc;
    private final Clock clock;

    PrintLog(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    public Page<PrintEvent> of(PrintTask task, Paging paging) {
        return jdbc.sql(
                        "select * from print_event where task_id = ? and id > ? order by id",
                        task.taskId(),
                        paging.afterNumber())
                .page(paging, PrintEvent.class, PrintEvent::id);
    }

    public boolean includes(PrintTask task, String type, Caller by) {
        return jdbc.exists(
                "select from print_event where task_id = ? and type = ? and actor = ? and actor_role = ?",
                task.taskId(),
                type,
                by.actorId(),
                by.actorRole());
    }

    /** Who ordered the task. */
    public String authorOf(PrintTask task) {
        return jdbc.sql("select actor from print_event where task_id = ? order by id limit 1", task.taskId())
                .single(String.class);
    }

    public void append(String taskId, String type, PrintReport report) {
        jdbc.sql(
                        "insert into print_event (task_id, type, actor, actor_role, cause, reason, at) values (?, ?, ?, ?, ?, ?, ?)")
                .params(
                        taskId,
                        type,
                        report.by().actorId(),
                        report.by().actorRole(),
                        report.cause(),
                        report.reason(),
                        clock.instant())
                .queue();
    }
}
