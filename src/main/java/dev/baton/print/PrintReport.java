package dev.baton.print;

import dev.baton.core.Actor;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.task.Decision;
import dev.baton.print.driver.Cause;
import org.jspecify.annotations.Nullable;

/** Who reported a change to a print task, and why. */
public record PrintReport(
        Actor by, @Nullable Cause cause, @Nullable String reason) {

    static PrintReport ofThePrinter(@Nullable Cause cause) {
        return new PrintReport(Actor.Unattended.PRINTER, cause, null);
    }

    /** For a delegate: the report being correlated, a person's decision, or else an empty report for a timer. */
    public static PrintReport current() {
        return DelegateInputs.find(PrintReport.class)
                .or(() -> DelegateInputs.find(Decision.class)
                        .map(decision -> new PrintReport(decision.by(), Cause.REPORTED, decision.reason())))
                .orElse(new PrintReport(Actor.Unattended.DEADLINE, null, null));
    }
}
