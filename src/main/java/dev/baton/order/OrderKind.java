package dev.baton.order;

import java.util.Locale;

public enum OrderKind {
    ERRAND,
    RIDE;

    /** The id of this kind's process, and the prefix of its notice and webhook types. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
