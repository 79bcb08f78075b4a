package dev.baton.engine;

import dev.baton.core.Sentence;
import java.util.Set;
import org.camunda.bpm.engine.AuthorizationException;
import org.camunda.bpm.engine.impl.cmd.AddCommentCmd;
import org.camunda.bpm.engine.impl.cmd.CreateAttachmentCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteAttachmentCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteProcessInstanceCommentCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteTaskCommentCmd;
import org.camunda.bpm.engine.impl.cmd.HandleTaskBpmnErrorCmd;
import org.camunda.bpm.engine.impl.cmd.HandleTaskEscalationCmd;
import org.camunda.bpm.engine.impl.cmd.ResolveTaskCmd;
import org.camunda.bpm.engine.impl.cmd.SaveAttachmentCmd;
import org.camunda.bpm.engine.impl.cmd.UpdateCommentCmd;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Commands that nobody may run, whatever their permissions. */
@Component
class ClosedCommands extends Gate {

    private static final Set<Class<?>> CLOSED = Set.of(
            // The right to work a task would be enough to move its token and write variables with these.
            HandleTaskBpmnErrorCmd.class,
            HandleTaskEscalationCmd.class,
            ResolveTaskCmd.class,
            // CVE-2026-109431: these check no permission. With nothing written, there is nothing to read either.
            AddCommentCmd.class,
            UpdateCommentCmd.class,
            DeleteTaskCommentCmd.class,
            DeleteProcessInstanceCommentCmd.class,
            CreateAttachmentCmd.class,
            SaveAttachmentCmd.class,
            DeleteAttachmentCmd.class);

    private static final Sentence SWITCHED_OFF = new Sentence(
            "此功能已关闭，请在任务表单中填写结果和理由", "This is switched off; give an outcome and a reason in the task's form");

    @Override
    @Nullable Object pass(Command<?> command, CommandContext context) {
        if (CLOSED.contains(command.getClass())) {
            throw new AuthorizationException(SWITCHED_OFF.both());
        }
        return next.execute(command);
    }
}
