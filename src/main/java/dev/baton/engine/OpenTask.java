package dev.baton.engine;

import dev.baton.core.OrderNo;
import java.time.Instant;
import java.util.List;

/**
 * Something that waits for a person.
 *
 * @param subject the number of the order or refund in question
 * @param causes why it was opened, as codes
 */
public record OpenTask(
        String taskId,
        String kind,
        OrderNo orderNo,
        String subject,
        List<String> outcomes,
        List<String> causes,
        Instant createdAt) {}
