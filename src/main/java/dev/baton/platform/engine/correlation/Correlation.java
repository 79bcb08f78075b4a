package dev.baton.platform.engine.correlation;

/** What became of something that was offered to a process. */
public sealed interface Correlation {
    /** A wait took it. */
    record Applied() implements Correlation {}

    /** The instance waits for something else, or its row has ended. */
    record NotAwaited() implements Correlation {}

    /** The row is open, and its instance can take nothing. */
    record Unable(StopCause stopCause) implements Correlation {}

    /** True if applied and false if not awaited. Refuses with UNAVAILABLE if unable. */
    default boolean orRefuse() {
        if (this instanceof Unable unable) {
            throw unable.stopCause().refusal();
        }
        return this instanceof Applied;
    }
}
