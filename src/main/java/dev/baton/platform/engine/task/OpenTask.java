package dev.baton.platform.engine.task;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Bilingual;
import dev.baton.core.Role;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An open user task.
 *
 * @param name the label of an operator's own task
 * @param orderNo Baton's number or a merchant's own, if the task is about an order
 * @param subject the number of the order, refund, print task or withdrawal in question
 * @param causes why it was opened, as codes
 * @param settlingOutcomes the outcomes that take amounts and a liable party
 * @param outcomesWithFields the other outcomes whose delegate reads fields of the form
 * @param takenBy the name of whoever has claimed it in Tasklist
 * @param proposal set once a dispatcher has referred the task to the admins
 * @param version send it with the decision, which is then refused if anything has happened since
 */
public record OpenTask(
        String taskId,
        String kind,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Bilingual name,
        @Nullable String orderNo,
        String subject,
        List<String> outcomes,
        List<String> settlingOutcomes,
        Role decidedBy,
        List<String> causes,
        Instant createdAt,
        @JsonIgnore @Nullable Instant dueAt,
        int version,
        @Nullable String takenBy,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Proposal proposal,
        @JsonIgnore @Nullable String takenById,
        @JsonIgnore List<String> outcomesWithFields,
        @JsonIgnore @Nullable String workerRemark,
        @JsonIgnore String process,
        @JsonIgnore String elementId) {}
