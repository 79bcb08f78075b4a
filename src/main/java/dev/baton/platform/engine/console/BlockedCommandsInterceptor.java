package dev.baton.platform.engine.console;

import dev.baton.core.Bilingual;
import dev.baton.platform.engine.correlation.EngineInterceptor;
import java.time.Clock;
import java.time.Duration;
import java.util.Date;
import java.util.Set;
import org.camunda.bpm.engine.AuthorizationException;
import org.camunda.bpm.engine.impl.cmd.AddCommentCmd;
import org.camunda.bpm.engine.impl.cmd.CreateAttachmentCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteAttachmentCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteProcessInstanceCommentCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteTaskCommentCmd;
import org.camunda.bpm.engine.impl.cmd.FetchExternalTasksCmd;
import org.camunda.bpm.engine.impl.cmd.HandleExternalTaskCmd;
import org.camunda.bpm.engine.impl.cmd.HandleTaskBpmnErrorCmd;
import org.camunda.bpm.engine.impl.cmd.HandleTaskEscalationCmd;
import org.camunda.bpm.engine.impl.cmd.ResolveTaskCmd;
import org.camunda.bpm.engine.impl.cmd.SaveAttachmentCmd;
import org.camunda.bpm.engine.impl.cmd.SetJobRetriesCmd;
import org.camunda.bpm.engine.impl.cmd.UpdateCommentCmd;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Blocks the engine commands that nobody may run, whatever their permissions. */
@Component
public class BlockedCommandsInterceptor extends EngineInterceptor {

    private static final Set<Class<?>> CLOSED = Set.of(
            // With these, permission to work on a task would be enough to move its token and write variables.
            HandleTaskBpmnErrorCmd.class,
            HandleTaskEscalationCmd.class,
            ResolveTaskCmd.class,
            // CVE-2026-109431: these check no permission. Blocking the writes also leaves no comments or attachments to
            // read.
            AddCommentCmd.class,
            UpdateCommentCmd.class,
            DeleteTaskCommentCmd.class,
            DeleteProcessInstanceCommentCmd.class,
            CreateAttachmentCmd.class,
            SaveAttachmentCmd.class,
            DeleteAttachmentCmd.class);

    private static final Bilingual SWITCHED_OFF = new Bilingual(
            "此功能已关闭，请在任务表单中填写结果和理由", "This is switched off; give an outcome and a reason in the task's form");

    private static final Bilingual NOT_A_WORKER = new Bilingual(
            "外部任务请用服务密钥通过 /engine-rest/external-task 处理",
            "Work on external tasks through /engine-rest/external-task, with a service key");
    private static final Bilingual NO_LATER = new Bilingual(
            "重试不能推迟或关闭时限；请用“改约”调整时间",
            "A retry may not put off a deadline or switch it off; reschedule the order instead");

    /** Tolerance for clock skew in the browser that filled in the due date. */
    private static final Duration SOON = Duration.ofMinutes(2);

    private final Clock clock;

    BlockedCommandsInterceptor(Clock clock) {
        this.clock = clock;
    }

    @Override
    protected @Nullable Object intercept(Command<?> command, CommandContext context) {
        if (CLOSED.contains(command.getClass())) {
            throw new AuthorizationException(SWITCHED_OFF.both());
        }
        if ((command instanceof HandleExternalTaskCmd || command instanceof FetchExternalTasksCmd)
                && context.getAuthentication() != null) {
            throw new AuthorizationException(NOT_A_WORKER.both());
        }
        if (command instanceof SetJobRetriesCmd && context.getAuthentication() != null && putsOff(command)) {
            throw new AuthorizationException(NO_LATER.both());
        }
        return next.execute(command);
    }

    private boolean putsOff(Command<?> retry) {
        return text(retry, "retries").equals("0")
                || (field(retry, "dueDate") instanceof Date due
                        && due.toInstant().isAfter(clock.instant().plus(SOON)));
    }
}
