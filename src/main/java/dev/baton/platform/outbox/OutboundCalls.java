package dev.baton.platform.outbox;

import dev.baton.platform.support.Json;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Calls to the world outside that a transaction asks for. Their {@link Subscription} runs after the commit, on any one
 * node, at least once. Calls in one lane are made in turn.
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

    /** Makes a call that is waiting for its turn due now. */
    public void hurry(String type, String subject) {
        outbox.hurry(type, subject);
    }

    public void withdraw(String type, String subject) {
        outbox.withdraw(type, subject);
    }

    /** What the other side last said about a call that is {@link RetryLater} answered. */
    public Optional<String> remarkOn(String subject) {
        return outbox.lastError(CHANNEL, subject);
    }
}
