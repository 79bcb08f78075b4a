package dev.baton.platform.engine.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.platform.engine.console.StaffGroup;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.EngineInterceptor;
import dev.baton.platform.engine.correlation.Processes;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response.Status;
import java.util.function.Supplier;
import org.camunda.bpm.engine.impl.TaskQueryImpl;
import org.camunda.bpm.engine.impl.cmd.AssignTaskCmd;
import org.camunda.bpm.engine.impl.cmd.ClaimTaskCmd;
import org.camunda.bpm.engine.impl.cmd.CompleteTaskCmd;
import org.camunda.bpm.engine.impl.cmd.GetTaskFormVariablesCmd;
import org.camunda.bpm.engine.impl.cmd.SubmitTaskFormCmd;
import org.camunda.bpm.engine.impl.identity.Authentication;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.variable.VariableMap;
import org.camunda.bpm.engine.variable.Variables;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * Intercepts every completion of a user task. By default the engine lets whoever completes a task write any process
 * variable. Here the outcome and reason are checked and recorded under the row's lock, and no variable is written. It
 * also adds the briefing to what a form shows, and lets whoever may claim a task release it.
 */
@Component
public class TaskInterceptor extends EngineInterceptor {

    private static final Bilingual CLOSED = new Bilingual("该任务已关闭", "This task is closed already");

    private final TaskTable table;
    private final Decisions decisions;
    private final Correlator correlator;
    private final ApplicationEventPublisher owners;
    private final ObjectProvider<TaskDetails> details;

    TaskInterceptor(
            TaskTable table,
            Decisions decisions,
            Correlator correlator,
            ApplicationEventPublisher owners,
            ObjectProvider<TaskDetails> details) {
        this.table = table;
        this.decisions = decisions;
        this.correlator = correlator;
        this.owners = owners;
        this.details = details;
    }

    @Override
    protected @Nullable Object intercept(Command<?> command, CommandContext context) {
        if (command instanceof CompleteTaskCmd) {
            return complete(text(command, "taskId"), field(command, "variables"), () -> FormLabels.NONE, context);
        }
        if (command instanceof SubmitTaskFormCmd) {
            String taskId = text(command, "taskId");
            return complete(taskId, field(command, "properties"), () -> FormLabels.of(taskId, context), context);
        }
        if (command instanceof GetTaskFormVariablesCmd form) {
            VariableMap shown = next.execute(form);
            OpenTask task = stillOpen(text(command, "resourceId"));
            ShownVersions.note(task);
            return shown.putValue(FormValues.ABOUT, details.getObject().about(task))
                    .putValue("withMerchant", details.getObject().hasMerchant(task));
        }
        if (command instanceof AssignTaskCmd && field(command, "userId") == null) {
            // Tasklist gives a claim back by reassigning the task, which a dispatcher may not do.
            return next.execute(new ClaimTaskCmd(text(command, "taskId"), null));
        }
        return next.execute(command);
    }

    /** Turns a refusal, from the checks or from a delegate, into an exception that Tasklist can show. */
    private Object complete(
            String taskId, @Nullable Object submitted, Supplier<FormLabels> labels, CommandContext context) {
        if (isHidden(taskId, context)) {
            throw new NotFoundException(CLOSED.both());
        }
        OpenTask seen = stillOpen(taskId);
        JsonNode form = ShownVersions.addTo(FormValues.of(submitted), taskId);
        try {
            if (!correlator
                    .run(seen.process(), seen.subject(), () -> decide(stillOpen(taskId), form, labels.get(), context))
                    .orRefuse()) {
                // Whoever held the lock has ended the row. If the task is still there, an admin has restarted a
                // finished instance.
                throw Code.OUT_OF_ORDER.because(
                        "%s 已结束，该任务不再有效",
                        "%s has ended, so this task no longer applies",
                        stillOpen(taskId).subject());
            }
            return Variables.createVariables();
        } catch (Refusal refusal) {
            // Camunda would put the task's id before the message of an exception of its own.
            throw new WebApplicationException(
                    refusal.detail().both(),
                    refusal,
                    requireNonNullElse(Status.fromStatusCode(refusal.code().httpStatus()), Status.CONFLICT));
        }
    }

    private boolean decide(OpenTask task, JsonNode form, FormLabels labels, CommandContext context) {
        Authentication user = requireNonNull(context.getAuthentication(), "Only a person decides a task");
        Role role = user.getGroupIds().contains(StaffGroup.ADMINS.id()) ? Role.ADMIN : Role.DISPATCHER;
        try {
            Decision decision = Decision.on(task, new Caller(new Id(user.getUserId()), role), form);
            decisions.record(task.kind(), decision);
            if (task.name() != null) {
                owners.publishEvent(new OwnStepDecided(
                        task.process(),
                        task.subject(),
                        task.name(),
                        decision.by(),
                        decision.outcome(),
                        decision.reason()));
            }
            Processes.run(() -> next.execute(new CompleteTaskCmd(task.taskId(), null)), decision);
            return true;
        } catch (Refusal refusal) {
            throw labels.reword(refusal);
        }
    }

    /** To a campus's dispatcher, another campus's task does not exist. */
    private static boolean isHidden(String taskId, CommandContext context) {
        Authentication user = context.getAuthentication();
        return user != null
                && user.getGroupIds().contains(StaffGroup.CAMPUS_DISPATCHERS.id())
                && new TaskQueryImpl().taskId(taskId).executeCount(context) == 0;
    }

    private OpenTask stillOpen(String taskId) {
        return table.task(taskId).orElseThrow(() -> new NotFoundException(CLOSED.both()));
    }
}
