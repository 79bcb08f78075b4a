package dev.baton.platform.engine.correlation;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An open row, with the engine's state for its business key.
 *
 * @param instanceIds its process instances, including called ones
 * @param stopCause null while the row and its instance agree and the instance is running
 */
public record ProcessState(
        String process,
        String businessKey,
        @Nullable String orderNo,
        String status,
        Instant since,
        List<String> instanceIds,
        List<Subscription> subscriptions,
        @Nullable StopCause stopCause) {

    /** An execution that waits for a message. */
    public record Subscription(String executionId, String message) {}
}
