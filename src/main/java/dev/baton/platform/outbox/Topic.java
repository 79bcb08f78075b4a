package dev.baton.platform.outbox;

import java.util.Locale;

/** Who receives a message that is posted on the {@link Bus}. */
public enum Topic {
    /** One node, whichever is free. */
    CLAIMS,
    /** Every node, since any of them may hold the recipient's socket. */
    NOTICES,
    /** The operator's own consumers. */
    EVENTS;

    /** Returns the name of the topic's exchange, which is also the prefix of its queue names. */
    public String exchange() {
        return "baton." + name().toLowerCase(Locale.ROOT);
    }
}
