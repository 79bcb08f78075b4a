package dev.baton.platform.engine.lean;

import java.util.Set;
import org.camunda.bpm.engine.impl.history.AbstractHistoryLevel;
import org.camunda.bpm.engine.impl.history.event.HistoryEventType;
import org.jspecify.annotations.Nullable;

/**
 * A history level that keeps only process instances, user tasks, incidents and the user operation log. An order's
 * history is in Baton's event log, so a row for each activity and variable would only cost time. The id is stored in
 * the database and must never change.
 */
public final class LeanHistory extends AbstractHistoryLevel {

    private static final Set<String> KEPT =
            Set.of("process-instance", "task-instance", "incident", "user-operation-log");

    @Override
    public int getId() {
        return 11;
    }

    @Override
    public String getName() {
        return "baton";
    }

    @Override
    public boolean isHistoryEventProduced(HistoryEventType type, @Nullable Object entity) {
        return KEPT.contains(type.getEntityType());
    }
}
