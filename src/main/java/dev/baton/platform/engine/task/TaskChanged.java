package dev.baton.platform.engine.task;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Id;
import dev.baton.core.Role;
import org.jspecify.annotations.Nullable;

/**
 * Published in the transaction in which a user task opens or closes, and sent on to the operator's systems as it is.
 *
 * @param type task.opened or task.closed
 * @param elementId its id in the diagram
 * @param subject the number of the order, refund, print task or withdrawal in question
 * @param outcome null unless a person has decided it
 */
public record TaskChanged(
        @JsonIgnore String type,
        String taskId,
        String kind,
        String elementId,
        String subject,
        @Nullable String orderNo,
        @Nullable Id campusId,
        Role decidedBy,
        @Nullable String outcome) {

    public static final String OPENED = "task.opened";
    public static final String CLOSED = "task.closed";
}
