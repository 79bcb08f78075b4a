package dev.baton.order;

import java.util.Locale;

public enum OrderKind {
    ERRAND,
    RIDE;

    /** Names the kind's process, and leads the types of its notices and webhooks. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
