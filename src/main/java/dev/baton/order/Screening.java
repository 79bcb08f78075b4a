package dev.baton.order;

import dev.baton.core.Refusal;
import dev.baton.platform.idempotency.RequestKey;

/** A rule that sees each new message under the order's lock, before the usual checks. Declare it as a bean. */
public interface Screening {

    Verdict screen(Step<?> step, RequestKey key);

    sealed interface Verdict {}

    /** The message goes on, to the order as it now stands. */
    record Pass() implements Verdict {}

    /** The message is refused. Unlike with a thrown refusal, what the rule has written is committed. */
    record Refuse(Refusal refusal) implements Verdict {}
}
