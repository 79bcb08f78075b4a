package dev.baton.engine;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.Sentence;
import jakarta.ws.rs.core.Response.Status;
import java.util.Map;
import org.camunda.bpm.engine.impl.cmd.CompleteTaskCmd;
import org.camunda.bpm.engine.impl.cmd.SubmitTaskFormCmd;
import org.camunda.bpm.engine.impl.identity.Authentication;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.rest.exception.RestException;
import org.camunda.bpm.engine.variable.Variables;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * The one way a user task ends. Left alone, the engine lets whoever completes a task write any process variable; here
 * the outcome and reason are checked and recorded under the order's lock, and no variable is written.
 */
@Component
class TaskGate extends Gate {

    static final String OUTCOME = "outcome";
    static final String REASON = "reason";

    private static final Sentence CLOSED = new Sentence("该任务已关闭", "This task is closed already");

    private final EngineTables tables;
    private final Decisions decisions;
    private final ApplicationEventPublisher events;

    TaskGate(EngineTables tables, Decisions decisions, ApplicationEventPublisher events) {
        this.tables = tables;
        this.decisions = decisions;
        this.events = events;
    }

    @Override
    @Nullable Object pass(Command<?> command, CommandContext context) {
        if (command instanceof CompleteTaskCmd) {
            return complete(text(command, "taskId"), field(command, "variables"), context);
        }
        if (command instanceof SubmitTaskFormCmd) {
            return complete(text(command, "taskId"), field(command, "properties"), context);
        }
        return next.execute(command);
    }

    private Object complete(String taskId, @Nullable Object submitted, CommandContext context) {
        events.publishEvent(stillOpen(taskId).lock());
        OpenTask task = stillOpen(taskId);
        Decision decision = decision(task, submitted instanceof Map<?, ?> form ? form : Map.of(), context);
        decisions.record(task, decision);
        Inputs.during(() -> next.execute(new CompleteTaskCmd(taskId, null)), decision);
        return Variables.createVariables();
    }

    private OpenTask stillOpen(String taskId) {
        return tables.task(taskId).orElseThrow(() -> new RestException(Status.NOT_FOUND, CLOSED.both()));
    }

    private static Decision decision(OpenTask task, Map<?, ?> form, CommandContext context) {
        Authentication user = requireNonNull(context.getAuthentication(), "Only a person decides a task");
        Role role = user.getGroupIds().contains(StaffGroup.ADMINS.id()) ? Role.ADMIN : Role.DISPATCHER;
        try {
            return Decision.on(task, new Caller(new Id(user.getUserId()), role), form.get(OUTCOME), form.get(REASON));
        } catch (Refusal refusal) {
            throw new RestException(
                    Status.fromStatusCode(refusal.code().httpStatus()),
                    refusal.detail().both());
        }
    }
}
