package dev.baton.platform.outbox;

import java.util.Locale;

/** Who gets a letter that is posted on the {@link Bus}. */
public enum Topic {
    /** One node, whichever is free. */
    CLAIMS,
    /** Every node, since any of them may hold the recipient's socket. */
    NOTICES,
    /** The operator's own consumers. */
    EVENTS;

    /** Its exchange, and the start of its queues' names. */
    public String exchange() {
        return "baton." + name().toLowerCase(Locale.ROOT);
    }
}
