package dev.baton.platform.engine.task;

import static java.util.Objects.requireNonNullElseGet;

import dev.baton.core.Bilingual;
import dev.baton.core.Role;
import dev.baton.platform.engine.console.StaffGroup;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.diagram.OwnStep;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.camunda.bpm.model.bpmn.instance.Process;
import org.camunda.bpm.model.bpmn.instance.UserTask;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * What each user task is, as its diagram says with the properties {@code kind}, {@code outcomes}, {@code settling} and
 * {@code withFields} and its candidate groups.
 */
@Component
class TaskKinds {
    record TaskKind(
            String kind,
            List<String> outcomes,
            List<String> settling,
            List<String> withFields,
            Role decidedBy,
            @Nullable Bilingual name) {}

    /** For a task of a diagram that was deployed before diagrams were checked. */
    private static final TaskKind CUSTOM =
            new TaskKind("CUSTOM", List.of("DONE"), List.of(), List.of(), Role.DISPATCHER, null);

    private record Element(String process, String id) {}

    private final Map<Element, TaskKind> kinds = new HashMap<>();

    private final Diagrams diagrams;

    TaskKinds(Diagrams diagrams) {
        this.diagrams = diagrams;
        for (Process process : diagrams.models()) {
            for (UserTask task : process.getModelInstance().getModelElementsByType(UserTask.class)) {
                kinds.put(new Element(process.getId(), task.getId()), read(task));
            }
        }
    }

    TaskKind of(String process, String definitionId, String elementId) {
        return requireNonNullElseGet(
                kinds.get(new Element(process, elementId)),
                () -> diagrams.of(process, definitionId).own().steps().get(elementId) instanceof OwnStep.Task own
                        ? new TaskKind(CUSTOM.kind(), own.outcomes(), List.of(), List.of(), own.decidedBy(), own.name())
                        : CUSTOM);
    }

    private static TaskKind read(UserTask task) {
        List<String> outcomes = Diagrams.property(task, "outcomes");
        return new TaskKind(
                Diagrams.property(task, "kind").stream().findFirst().orElse(CUSTOM.kind()),
                outcomes.isEmpty() ? CUSTOM.outcomes() : outcomes,
                Diagrams.property(task, "settling"),
                Diagrams.property(task, "withFields"),
                task.getCamundaCandidateGroupsList().equals(List.of(StaffGroup.ADMINS.id()))
                        ? Role.ADMIN
                        : Role.DISPATCHER,
                null);
    }
}
