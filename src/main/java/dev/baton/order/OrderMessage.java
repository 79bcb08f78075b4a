package dev.baton.order;

import dev.baton.core.Role;
import dev.baton.platform.support.SealedTypes;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Something that happens to an order. Its name is the BPMN message's, and the type of the event it leaves. */
public interface OrderMessage {

    int MAX_TEXT = 500;

    /** By default after its record: ReportProblem is REPORT_PROBLEM. */
    default String name() {
        return SealedTypes.nameOf(getClass());
    }

    /** Refuses fields that do not suit this sender. */
    default void checkFrom(Role sender) {}

    /** When it happened, by the sender's clock. */
    default @Nullable Instant occurredAt() {
        return null;
    }

    /** The record that the event and refusal logs keep. A message that carries a secret gives one without it. */
    default Object facts() {
        return this;
    }
}
