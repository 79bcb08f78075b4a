package dev.baton.platform.engine.correlation;

/** The result of delivering a message, a timer or a decision to a process. */
public sealed interface Correlation {
    /** The process accepted it. */
    record Applied() implements Correlation {}

    /** The instance waits for something else, or its row has ended. */
    record NotAwaited() implements Correlation {}

    /** The row is open, but its process is stopped. */
    record Unable(StopCause stopCause) implements Correlation {}

    /** True if applied and false if not awaited. Refuses with UNAVAILABLE if the process is stopped. */
    default boolean orRefuse() {
        if (this instanceof Unable unable) {
            throw unable.stopCause().refusal();
        }
        return this instanceof Applied;
    }
}
