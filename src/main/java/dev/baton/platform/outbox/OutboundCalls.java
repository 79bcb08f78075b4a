package dev.baton.platform.outbox;

import dev.baton.platform.support.Json;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Queues calls to external systems from within a transaction. A call's {@link Subscription} runs after the commit, on
 * any one node, at least once. Calls in the same lane are made one after another.
 */
@Component
public class OutboundCalls {

    static final String CHANNEL = "call";

    private final Outbox outbox;

    OutboundCalls(Outbox outbox) {
        this.outbox = outbox;
    }

    public void make(String lane, String type, String subject, Object body, Duration after) {
        outbox.post(CHANNEL, lane, type, subject, Json.write(body), after);
    }

    /** In the lane of its type. */
    public void make(String type, String subject, Object body, Duration after) {
        make(type, type, subject, body, after);
    }

    /** Makes the call now, instead of any that is pending. */
    public void replace(String type, String subject, Object body) {
        cancel(type, subject);
        make(type, subject, body, Duration.ZERO);
    }

    /** Makes a pending call due now. */
    public void makeDueNow(String type, String subject) {
        outbox.makeDueNow(type, subject);
    }

    public void cancel(String type, String subject) {
        outbox.cancel(type, subject);
    }

    /** Returns the remote system's latest remark on a pending call, as reported through {@link RetryLater}. */
    public Optional<String> lastRemark(String subject) {
        return outbox.lastError(CHANNEL, subject);
    }
}
