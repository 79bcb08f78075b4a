package dev.baton.outbox;

import dev.baton.core.Json;
import java.time.Duration;
import org.springframework.stereotype.Component;

/**
 * Calls to the world outside that a transaction asks for. Their {@link Subscription} runs after the commit, on any one
 * node, at least once. Calls in one lane are made in turn.
 */
@Component
public class Calls {

    static final String CHANNEL = "call";

    private final Outbox outbox;

    Calls(Outbox outbox) {
        this.outbox = outbox;
    }

    public void make(String lane, String type, String subject, Object body, Duration after) {
        outbox.post(CHANNEL, lane, type, subject, Json.write(body), after);
    }
}
