package dev.baton.platform.support;

import dev.baton.core.Bilingual;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Aborts startup with a message for the operator instead of a stack trace. */
public final class CannotStart extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final String remedy;

    public CannotStart(Bilingual problem, Bilingual remedy) {
        super(problem.zh() + "\n" + problem.en());
        this.remedy = remedy.zh() + "\n" + remedy.en();
    }

    static class Analyzer extends AbstractFailureAnalyzer<CannotStart> {

        @Override
        protected FailureAnalysis analyze(Throwable failure, CannotStart cause) {
            return new FailureAnalysis(cause.getMessage(), cause.remedy, cause);
        }
    }
}
