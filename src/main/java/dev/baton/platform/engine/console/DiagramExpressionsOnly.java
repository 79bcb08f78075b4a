package dev.baton.platform.engine.console;

import dev.baton.core.Bilingual;
import jakarta.ws.rs.core.Response.Status;
import org.camunda.bpm.engine.delegate.VariableScope;
import org.camunda.bpm.engine.rest.exception.RestException;
import org.camunda.bpm.engine.spring.SpringExpressionManager;
import org.camunda.bpm.impl.juel.jakarta.el.ELContext;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationContext;

/**
 * Fixes the root cause of CVE-2026-109432 by rejecting expressions that have no variable scope. An expression in a
 * diagram is evaluated against an execution or a task. One in a query has no scope, even if it is nested in
 * {@code orQueries} or a stored filter.
 */
public final class DiagramExpressionsOnly extends SpringExpressionManager {

    private static final Bilingual FORBIDDEN = new Bilingual("查询中不允许使用表达式", "Expressions are forbidden in queries");

    public DiagramExpressionsOnly(ApplicationContext beans) {
        super(beans);
    }

    @Override
    public ELContext getElContext(@Nullable VariableScope scope) {
        if (scope == null) {
            throw new RestException(Status.BAD_REQUEST, FORBIDDEN.both());
        }
        return super.getElContext(scope);
    }
}
