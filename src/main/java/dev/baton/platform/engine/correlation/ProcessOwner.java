package dev.baton.platform.engine.correlation;

import java.util.List;
import java.util.Map;

/** The table whose rows one process moves. Each row has one instance, under the row's number as its business key. */
public interface ProcessOwner {
    /** The id of the process in its diagram. */
    String process();

    /** Takes the lock under which the row and its instance change. */
    void lock(String businessKey);

    /**
     * A query for the rows that have not ended, with the columns {@code business_key}, {@code order_no}, {@code since}
     * and {@code status}. The diagram marks the wait of each status.
     */
    String openRows();

    /** Readies the row for an instance that an admin brings back, and says what a new one needs. */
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
