package dev.baton.notification;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;

/** Something to tell one person about one order. {@code resent} marks a copy that a dispatcher asked for. */
public record Notice(Caller recipient, String type, OrderNo orderNo, Sentence text, boolean resent) {

    public Notice(Caller recipient, String type, OrderNo orderNo, Sentence text) {
        this(recipient, type, orderNo, text, false);
    }

    public Notice again() {
        return new Notice(recipient, type, orderNo, text, true);
    }
}
