package dev.baton.platform.engine.correlation;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.jspecify.annotations.Nullable;

/** Why an instance needs a person. Kept as codes in one variable, which the task's form turns into sentences. */
public final class Causes {

    public static final String VARIABLE = "causes";

    private Causes() {}

    /** Returns false if the instance already had this cause. */
    public static boolean add(DelegateExecution execution, String cause) {
        var causes = new LinkedHashSet<>(of(execution));
        boolean added = causes.add(cause);
        execution.setVariable(VARIABLE, String.join(",", causes));
        return added;
    }

    /** Returns whether any matched. */
    public static boolean removeIf(DelegateExecution execution, Predicate<String> gone) {
        var causes = new ArrayList<>(of(execution));
        boolean removed = causes.removeIf(gone);
        if (causes.isEmpty()) {
            execution.removeVariable(VARIABLE);
        } else {
            execution.setVariable(VARIABLE, String.join(",", causes));
        }
        return removed;
    }

    /** Returns whether there were any. */
    public static boolean clear(DelegateExecution execution) {
        boolean any = execution.hasVariable(VARIABLE);
        execution.removeVariable(VARIABLE);
        return any;
    }

    public static List<String> of(DelegateExecution execution) {
        return parse((String) execution.getVariable(VARIABLE));
    }

    public static List<String> parse(@Nullable String variable) {
        return variable == null ? List.of() : List.of(variable.split(","));
    }
}
