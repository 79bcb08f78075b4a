package dev.baton.platform.engine.task;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A person's answer to a user task, checked against what the task offers.
 *
 * @param details the form's other fields as JSON, such as amounts, for the delegate to read
 */
public record Decision(
        String taskId,
        @Nullable String orderNo,
        String subject,
        Caller by,
        String outcome,
        String reason,
        String details) {

    public static final int MAX_REASON = 500;
    public static final String NO_DETAILS = "{}";

    static final String VERSION = "version";

    private static final String TAKE_OVER = "takeOver";

    /** Validates the decision on the server, since the forms' own checks run only in the browser. */
    static Decision on(OpenTask task, Caller by, JsonNode form) {
        if (!by.role().covers(task.decidedBy())) {
            throw Code.FORBIDDEN.because("只有管理员可以处理该任务", "Only an admin may decide this task");
        }
        String outcome = TypedInput.fold(form.path("outcome").asText());
        if (!task.outcomes().contains(outcome)) {
            throw Refusal.invalid("outcome", Fields.oneOf(task.outcomes()));
        }
        String reason = form.path("reason").isTextual() ? form.path("reason").asText() : "";
        if (reason.isBlank() || reason.length() > MAX_REASON || !TypedInput.isText(reason)) {
            throw Refusal.invalid("reason", "须为 1 至 %s 个字的理由", "must be a reason of 1 to %s characters", MAX_REASON);
        }
        if (task.takenById() != null
                && !task.takenById().equals(by.actorId())
                && !form.path(TAKE_OVER).asBoolean()) {
            throw Code.TAKEN_BY_A_COLLEAGUE.because(
                    "%s 已认领该任务，正在处理",
                    "%s has claimed this task and is working on it",
                    requireNonNullElse(task.takenBy(), task.takenById()));
        }
        if (form.hasNonNull(VERSION) && form.path(VERSION).asInt() != task.version()) {
            throw Code.OUT_OF_ORDER.because(
                    "情况已有变化，请重新打开后再决定", "Something has happened since you looked. Open it again, then decide");
        }
        String details = task.settlingOutcomes().contains(outcome)
                        || task.outcomesWithFields().contains(outcome)
                ? detailsOf(form)
                : NO_DETAILS;
        return new Decision(task.taskId(), task.orderNo(), task.subject(), by, outcome, reason.strip(), details);
    }

    public static String detailsOf(JsonNode form) {
        return Json.write(Json.tree(form).without(List.of("outcome", "reason", VERSION, TAKE_OVER)));
    }
}
