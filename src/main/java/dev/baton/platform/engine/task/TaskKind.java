package dev.baton.platform.engine.task;

import dev.baton.core.Role;
import java.util.List;

/** Declared as a bean for each user task in a diagram: what the desk calls it, how it may end, and who may end it. */
public record TaskKind(String elementId, String kind, List<String> outcomes, Role decidedBy) {
    public TaskKind(String elementId, String kind, List<String> outcomes) {
        this(elementId, kind, outcomes, Role.DISPATCHER);
    }
}
