package dev.baton.platform.engine.task;

import dev.baton.core.Role;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.console.StaffGroup;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.diagram.TaskKind;
import java.util.Date;
import java.util.Optional;
import org.camunda.bpm.engine.authorization.Authorization;
import org.camunda.bpm.engine.authorization.Permission;
import org.camunda.bpm.engine.authorization.Resources;
import org.camunda.bpm.engine.authorization.TaskPermissions;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.TaskListener;
import org.camunda.bpm.engine.impl.bpmn.behavior.UserTaskActivityBehavior;
import org.camunda.bpm.engine.impl.bpmn.parser.AbstractBpmnParseListener;
import org.camunda.bpm.engine.impl.context.Context;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.impl.interceptor.CommandExecutor;
import org.camunda.bpm.engine.impl.persistence.entity.AuthorizationEntity;
import org.camunda.bpm.engine.impl.persistence.entity.AuthorizationManager;
import org.camunda.bpm.engine.impl.persistence.entity.TaskEntity;
import org.camunda.bpm.engine.impl.pvm.process.ActivityImpl;
import org.camunda.bpm.engine.impl.pvm.process.ScopeImpl;
import org.camunda.bpm.engine.impl.util.xml.Element;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Gives each new user task its priority and due time, and shows it to the dispatchers of its campus. */
@Component
public class TaskRouting extends AbstractBpmnParseListener {

    private final TaskTable table;
    private final Diagrams diagrams;
    private final ObjectProvider<TaskDetails> details;
    private final ObjectProvider<CommandExecutor> commands;
    private final Transactions transactions;

    TaskRouting(
            TaskTable table,
            Diagrams diagrams,
            ObjectProvider<TaskDetails> details,
            ObjectProvider<CommandExecutor> commands,
            Transactions transactions) {
        this.table = table;
        this.diagrams = diagrams;
        this.details = details;
        this.commands = commands;
        this.transactions = transactions;
    }

    @Override
    public void parseUserTask(Element element, ScopeImpl scope, ActivityImpl activity) {
        ((UserTaskActivityBehavior) activity.getActivityBehavior())
                .getTaskDefinition()
                .addBuiltInTaskListener(TaskListener.EVENTNAME_CREATE, task -> route((TaskEntity) task));
    }

    /** For the tasks that an earlier release has opened. */
    @EventListener(ApplicationReadyEvent.class)
    public void routeOlderTasks() {
        for (String taskId : table.idsWithoutDueDate()) {
            transactions.run(() -> Processes.run(() -> commands.getObject().execute(context -> {
                Optional.ofNullable(context.getTaskManager().findTaskById(taskId))
                        .ifPresent(this::route);
                return taskId;
            })));
        }
    }

    /** For an instance whose causes have changed while it may have a task open. */
    void rankAgain(DelegateExecution execution) {
        Context.getCommandContext()
                .getTaskManager()
                .findTasksByProcessInstanceId(execution.getProcessInstanceId())
                .forEach(task -> rank(task, kindOf(task)));
    }

    private void rank(TaskEntity task, TaskKind kind) {
        Urgency urgency = details.getObject().urgencyOf(kind.kind(), Causes.of(task.getExecution()));
        task.setPriority(urgency.priority);
        task.setDueDate(Date.from(task.getCreateTime().toInstant().plus(urgency.within)));
    }

    private TaskKind kindOf(TaskEntity task) {
        return diagrams.taskAt(
                task.getProcessDefinition().getKey(), task.getProcessDefinitionId(), task.getTaskDefinitionKey());
    }

    private void route(TaskEntity task) {
        TaskKind kind = kindOf(task);
        rank(task, kind);
        if (kind.decidedBy() == Role.DISPATCHER) {
            offer(
                    task,
                    Optional.ofNullable(task.getExecution().getProcessBusinessKey())
                            .flatMap(table::campusOf)
                            .map(StaffGroup::ofCampus)
                            .orElse(StaffGroup.CAMPUS_DISPATCHERS.id()));
        }
    }

    /**
     * Uses a permission rather than a candidate group, because Tasklist would show the group's id. The engine deletes
     * it with the task.
     */
    private static void offer(TaskEntity task, String group) {
        CommandContext context = Context.getCommandContext();
        AuthorizationManager grants = context.getAuthorizationManager();
        context.runWithoutAuthorization(() -> {
            if (grants.findAuthorizationByGroupIdAndResourceId(
                            Authorization.AUTH_TYPE_GRANT, group, Resources.TASK, task.getId())
                    == null) {
                var grant = new AuthorizationEntity(Authorization.AUTH_TYPE_GRANT);
                grant.setGroupId(group);
                grant.setResource(Resources.TASK);
                grant.setResourceId(task.getId());
                grant.setPermissions(
                        new Permission[] {TaskPermissions.READ, TaskPermissions.READ_VARIABLE, TaskPermissions.TASK_WORK
                        });
                grants.insert(grant);
            }
            return task;
        });
    }
}
