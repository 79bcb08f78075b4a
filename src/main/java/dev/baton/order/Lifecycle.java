package dev.baton.order;

import dev.baton.core.Caller;
import dev.baton.platform.engine.correlation.Correlation;

/** What one kind of order adds to {@link Steps}. */
public interface Lifecycle<M extends OrderMessage, A> {

    OrderKind kind();

    /** Refuses a caller who may not send this to this order. Runs for replays too. */
    void admit(Caller caller, Step<M> step, boolean replay);

    /** Whether this caller has taken this step already, under another key. */
    boolean isRepeat(Caller caller, Step<M> step);

    /** Hands the step to the engine, or makes the change itself where no token moves. */
    Correlation apply(Caller caller, Step<M> step);

    A answer(Caller caller, Step<M> step, boolean duplicate);
}
