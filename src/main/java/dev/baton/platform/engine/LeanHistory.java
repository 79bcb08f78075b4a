package dev.baton.platform.engine;

import java.util.Set;
import org.camunda.bpm.engine.impl.history.AbstractHistoryLevel;
import org.camunda.bpm.engine.impl.history.event.HistoryEventType;
import org.jspecify.annotations.Nullable;

/**
 * Keeps instances, user tasks, incidents and the operator log. The event log is an order's history, so a row for each
 * activity and variable would only cost time. The id is stored in the database and must never change.
 */
final class LeanHistory extends AbstractHistoryLevel {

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
