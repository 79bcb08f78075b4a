package dev.baton.print;

import dev.baton.core.Actor;
import dev.baton.platform.engine.correlation.Inputs;
import dev.baton.platform.engine.task.Decision;
import dev.baton.print.driver.Cause;
import org.jspecify.annotations.Nullable;

/** Somebody's word on a print task. */
public record Report(
        Actor by, @Nullable Cause cause, @Nullable String reason) {

    static Report ofThePrinter(@Nullable Cause cause) {
        return new Report(Actor.Unattended.PRINTER, cause, null);
    }

    /** For a delegate: the report being correlated, a person's decision, or else the deadline's silence. */
    public static Report current() {
        return Inputs.find(Report.class)
                .or(() -> Inputs.find(Decision.class)
                        .map(decision -> new Report(decision.by(), Cause.REPORTED, decision.reason())))
                .orElse(new Report(Actor.Unattended.DEADLINE, null, null));
    }
}
