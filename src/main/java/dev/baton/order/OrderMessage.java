package dev.baton.order;

import dev.baton.core.Role;
import dev.baton.platform.support.SealedTypes;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that happens to an order. Its name is both the BPMN message name and the type of the logged event. */
public interface OrderMessage {

    int MAX_TEXT = 500;

    /** Defaults to the record's name in upper snake case: ReportProblem is REPORT_PROBLEM. */
    default String name() {
        return SealedTypes.nameOf(getClass());
    }

    /** The message to correlate instead, for an instance whose diagram is older than this one. */
    default Optional<String> nameInOlderDiagrams() {
        return Optional.empty();
    }

    /** Checks the fields whose rules depend on the sender's role. */
    default void checkFrom(Role sender) {}

    /** When it happened, by the sender's clock. */
    default @Nullable Instant occurredAt() {
        return null;
    }

    /** Why, in the sender's words or as a code. */
    default @Nullable String reason() {
        return null;
    }

    /** What the event and refusal logs store. A message that carries a secret returns a copy without it. */
    default Object facts() {
        return this;
    }
}
