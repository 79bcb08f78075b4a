package dev.baton.platform.engine.correlation;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An open row beside what the engine has under its number.
 *
 * @param instanceIds its instances, with those that they have called
 * @param stopCause null while the two agree and the instance runs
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
