package dev.baton.platform.engine.task;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.platform.engine.console.StaffGroup;
import dev.baton.platform.engine.correlation.ProcessStates;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.camunda.bpm.engine.IdentityService;
import org.camunda.bpm.engine.TaskService;
import org.camunda.bpm.engine.rest.exception.RestException;
import org.springframework.stereotype.Component;

/** The open user tasks, for callers that come with a token rather than through Tasklist. */
@Component
public class UserTasks {

    private static final Pattern CURSOR = Pattern.compile("([0-9]{1,13})_(.+)");

    private final TaskTable table;
    private final TaskService tasks;
    private final IdentityService identity;
    private final ProcessStates states;

    UserTasks(TaskTable table, TaskService tasks, IdentityService identity, ProcessStates states) {
        this.table = table;
        this.tasks = tasks;
        this.identity = identity;
        this.states = states;
    }

    public Page<OpenTask> open(Paging paging) {
        Matcher cursor = CURSOR.matcher(requireNonNullElse(paging.after(), "0_0"));
        if (!cursor.matches()) {
            throw Paging.badCursor();
        }
        Instant after = Instant.ofEpochMilli(Long.parseLong(cursor.group(1)));
        return paging.page(
                table.tasks(after, cursor.group(2), paging.rowsToFetch()),
                task -> task.createdAt().toEpochMilli() + "_" + task.taskId());
    }

    /** The open tasks about this order, including those about a merchant's own order with the same number. */
    public List<OpenTask> about(OrderNo orderNo) {
        return table.tasksAbout(orderNo);
    }

    /** Whether a user task was open under this key when the current step began. */
    public boolean isOpenFor(String businessKey) {
        return table.hasOpenTask(businessKey);
    }

    /** Locks the row that the task is about. Empty if the task is not open once the lock is held. */
    public Optional<OpenTask> lock(String taskId) {
        table.task(taskId).ifPresent(task -> states.ownerOf(task.process()).lock(task.subject()));
        return table.task(taskId);
    }

    /** Completes the task as Tasklist would: through {@link TaskInterceptor}, under the caller's name. */
    public Decision decide(OpenTask task, Caller by, String outcome, String reason) {
        Decision decision = Decision.on(task, by, outcome, reason);
        identity.setAuthentication(
                by.actorId(), List.of(StaffGroup.of(by.role()).id()));
        try {
            return Processes.run(() -> {
                tasks.complete(task.taskId(), Map.of(TaskInterceptor.OUTCOME, outcome, TaskInterceptor.REASON, reason));
                return decision;
            });
        } catch (RestException refused) {
            throw refused.getCause() instanceof Refusal refusal ? refusal : refused;
        } finally {
            identity.clearAuthentication();
        }
    }
}
