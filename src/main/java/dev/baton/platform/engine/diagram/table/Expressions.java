package dev.baton.platform.engine.diagram.table;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import org.camunda.bpm.dmn.engine.impl.DmnExpressionImpl;
import org.camunda.bpm.dmn.engine.impl.type.DefaultTypeDefinition;

/** Reads and replaces the expressions of a table's columns and cells. */
final class Expressions {

    private Expressions() {}

    static String textOf(DmnExpressionImpl expression) {
        return requireNonNullElse(expression.getExpression(), "").strip();
    }

    static boolean isFeel(DmnExpressionImpl expression) {
        return requireNonNullElse(expression.getExpressionLanguage(), "feel")
                .toLowerCase(Locale.ROOT)
                .contains("feel");
    }

    static void replace(DmnExpressionImpl expression, String feel) {
        expression.setExpression(feel);
        expression.setExpressionLanguage(null);
        expression.setTypeDefinition(new DefaultTypeDefinition());
    }
}
