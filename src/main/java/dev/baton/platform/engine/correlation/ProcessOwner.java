package dev.baton.platform.engine.correlation;

import dev.baton.core.Bilingual;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Links a process to the table whose rows it drives, such as orders or refunds. Each open row has one process instance,
 * whose business key is the row's number.
 */
public interface ProcessOwner {
    /** The id of the process in its diagram. */
    String process();

    default boolean owns(String process) {
        return process().equals(process);
    }

    /** Takes the lock under which the row and its instance change. */
    void lock(String businessKey);

    /**
     * A query for the rows that have not ended, with the columns {@code business_key}, {@code order_no}, {@code since}
     * and {@code status}. The diagram marks the wait of each status. A row at an interim wait gives that wait's id as
     * its status.
     */
    String openRows();

    /** Whether anything that happens to the row's order could change a person's decision about the row. */
    default boolean decidesOnItsOrder() {
        return false;
    }

    /** What a person needs to know to decide a task of this process, beyond its kind and causes. */
    default @Nullable Bilingual describe(String businessKey) {
        return null;
    }

    /** The engine's id of the row's diagram, if the operator has changed that. */
    default @Nullable String diagramOf(String businessKey) {
        return null;
    }

    /** Whether the row is at an interim wait, which comes before its status's main wait. */
    default boolean isAtInterimWait(String businessKey) {
        return false;
    }

    /** That diagram has been deleted, so the row goes on with the present one. */
    default void forgetDiagram(String businessKey, boolean waitsAtOwnStep) {}

    /** Prepares the row for an admin's restart of its process, and returns what a new instance needs. */
    Restart prepareRestart(String businessKey);

    /**
     * @param variables what the forms of its tasks show
     * @param openTasks the element ids of user tasks to open beside the wait of the row's status
     */
    record Restart(Map<String, Object> variables, List<String> openTasks) {
        public static Restart showing(Map<String, Object> variables) {
            return new Restart(variables, List.of());
        }
    }
}
