package dev.baton.platform.engine.task;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.platform.engine.console.StaffGroup;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.ProcessStates;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import jakarta.ws.rs.WebApplicationException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.camunda.bpm.engine.IdentityService;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.TaskService;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The open user tasks, for callers that come with a token rather than through Tasklist. */
@Component
public class UserTasks {

    private static final Pattern CURSOR = Pattern.compile("([0-9]{1,13})_(.+)");

    private final TaskTable table;
    private final TaskService tasks;
    private final IdentityService identity;
    private final ProcessStates states;
    private final RuntimeService runtime;
    private final TaskRouting routing;

    UserTasks(
            TaskTable table,
            TaskService tasks,
            IdentityService identity,
            ProcessStates states,
            RuntimeService runtime,
            TaskRouting routing) {
        this.table = table;
        this.tasks = tasks;
        this.identity = identity;
        this.states = states;
        this.runtime = runtime;
        this.routing = routing;
    }

    /** Without those at one element. */
    public List<OpenTask> openExceptAt(String elementId, CampusChoice campuses, int ofEachKind) {
        return table.tasksExceptAt(elementId, campuses, ofEachKind);
    }

    public Page<OpenTask> open(CampusScope scope, Paging paging) {
        Matcher cursor = CURSOR.matcher(requireNonNullElse(paging.after(), "0_0"));
        if (!cursor.matches()) {
            throw Paging.badCursor();
        }
        Instant after = Instant.ofEpochMilli(Long.parseLong(cursor.group(1)));
        return paging.page(
                table.tasks(scope, after, cursor.group(2), paging.rowsToFetch()),
                task -> task.createdAt().toEpochMilli() + "_" + task.taskId());
    }

    /** The open tasks about this order, including those about a merchant's own order with the same number. */
    public List<OpenTask> about(OrderNo orderNo) {
        return table.tasksAbout(orderNo);
    }

    public Optional<OpenTask> find(String taskId) {
        return table.task(taskId);
    }

    public List<OpenTask> of(String businessKey) {
        return table.tasksOf(businessKey);
    }

    /** Whether a user task of this kind was open under this key when the current step began. */
    public boolean isOpenFor(String businessKey, String kind) {
        return open(businessKey, kind).findAny().isPresent();
    }

    /** Adds a cause to an order's own process, and sets the order number that the task's form shows. */
    public void flag(DelegateExecution execution, String cause) {
        execution.setVariable(Processes.ORDER_NO, execution.getProcessBusinessKey());
        if (Causes.add(execution, cause)) {
            routing.rankAgain(execution);
        }
    }

    /** These causes have gone. If the instance has no other, its task of this kind closes. */
    public void forget(DelegateExecution execution, String kind, String... causes) {
        if (Causes.removeIf(execution, List.of(causes)::contains) && !execution.hasVariable(Causes.VARIABLE)) {
            withdraw(execution, kind);
        }
    }

    /**
     * Closes an instance's task without a decision, because its cause has gone. It waits until the current step is
     * over, since the engine cannot remove one branch while it runs another.
     */
    private void withdraw(DelegateExecution execution, String kind) {
        String instanceId = execution.getProcessInstanceId();
        String businessKey = execution.getProcessBusinessKey();
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void beforeCommit(boolean readOnly) {
                open(businessKey, kind)
                        .forEach(task -> Processes.run(() -> {
                            runtime.createProcessInstanceModification(instanceId)
                                    .cancelAllForActivity(task.elementId())
                                    .execute();
                            return task;
                        }));
            }
        });
    }

    /** What the task's process says about its subject. */
    public @Nullable Bilingual describe(OpenTask task) {
        return states.findOwner(task.process())
                .map(owner -> owner.describe(task.subject()))
                .orElse(null);
    }

    private Stream<OpenTask> open(String businessKey, String kind) {
        return table.tasksOf(businessKey).stream().filter(task -> task.kind().equals(kind));
    }

    /** Locks the row that the task is about. Empty if the task is not open once the lock is held. */
    public Optional<OpenTask> lock(String taskId) {
        table.task(taskId).ifPresent(task -> states.ownerOf(task.process()).lock(task.subject()));
        return table.task(taskId);
    }

    /** Passes a locked task to the admins, with this form as the proposal. */
    public Decision refer(OpenTask task, Caller by, JsonNode form, Instant at) {
        if (task.decidedBy() == Role.ADMIN) {
            throw Code.OUT_OF_ORDER.because("该任务已在管理员处", "This task is with the admins already");
        }
        Decision proposal = Decision.on(task, by, form);
        table.refer(proposal, at);
        return proposal;
    }

    /** Completes the task as Tasklist would: through {@link TaskInterceptor}, under the caller's name. */
    public Decision decide(OpenTask task, Caller by, JsonNode form) {
        Decision decision = Decision.on(task, by, form);
        var variables = new HashMap<String, Object>();
        form.forEachEntry((name, value) -> variables.put(
                name,
                value.isNumber()
                        ? value.numberValue()
                        : value.isBoolean() ? (Object) value.asBoolean() : value.asText()));
        identity.setAuthentication(
                by.actorId(), List.of(StaffGroup.of(by.role()).id()));
        try {
            return Processes.run(() -> {
                tasks.complete(task.taskId(), variables);
                return decision;
            });
        } catch (WebApplicationException refused) {
            throw refused.getCause() instanceof Refusal refusal ? refusal : refused;
        } finally {
            identity.clearAuthentication();
        }
    }
}
