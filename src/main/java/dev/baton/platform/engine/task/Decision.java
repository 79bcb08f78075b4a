package dev.baton.platform.engine.task;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import org.jspecify.annotations.Nullable;

/** A person's answer to a user task, checked against what the task offers. */
public record Decision(
        String taskId, @Nullable String orderNo, String subject, Caller by, String outcome, String reason) {

    public static final int MAX_REASON = 500;

    /** Validates the decision on the server, since the forms' own checks run only in the browser. */
    static Decision on(OpenTask task, Caller by, @Nullable Object outcome, @Nullable Object reason) {
        if (!by.role().covers(task.decidedBy())) {
            throw Code.FORBIDDEN.because("只有管理员可以处理该任务", "Only an admin may decide this task");
        }
        String chosen = outcome instanceof String typed ? TypedInput.fold(typed) : "";
        if (!task.outcomes().contains(chosen)) {
            throw Refusal.invalid("outcome", Fields.oneOf(task.outcomes()));
        }
        if (!(reason instanceof String why) || why.isBlank() || why.length() > MAX_REASON || !TypedInput.isText(why)) {
            throw Refusal.invalid("reason", "须为 1 至 %s 个字的理由", "must be a reason of 1 to %s characters", MAX_REASON);
        }
        return new Decision(task.taskId(), task.orderNo(), task.subject(), by, chosen, why.strip());
    }
}
