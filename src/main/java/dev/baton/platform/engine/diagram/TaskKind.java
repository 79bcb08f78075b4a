package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import dev.baton.core.Role;
import java.util.List;
import org.camunda.bpm.engine.authorization.Groups;
import org.jspecify.annotations.Nullable;

/** What a user task is, as its properties and its candidate group say. Only an operator's own task has a name. */
public record TaskKind(
        String kind,
        List<String> outcomes,
        List<String> settling,
        List<String> withFields,
        Role decidedBy,
        @Nullable Bilingual name) {

    /** For a task of a diagram that was deployed before diagrams were checked. */
    public static final TaskKind CUSTOM =
            new TaskKind("CUSTOM", List.of("DONE"), List.of(), List.of(), Role.DISPATCHER, null);

    static TaskKind of(BpmnElement task) {
        return new TaskKind(
                task.properties().getOrDefault("kind", CUSTOM.kind()),
                task.codes("outcomes").isEmpty() ? CUSTOM.outcomes() : task.codes("outcomes"),
                task.codes("settling"),
                task.codes("withFields"),
                task.attribute("candidateGroups").equals(Groups.CAMUNDA_ADMIN) ? Role.ADMIN : Role.DISPATCHER,
                null);
    }

    public static TaskKind of(OwnStep.Task own) {
        return new TaskKind(CUSTOM.kind(), own.outcomes(), List.of(), List.of(), own.decidedBy(), own.name());
    }
}
