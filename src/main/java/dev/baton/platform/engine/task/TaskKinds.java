package dev.baton.platform.engine.task;

import dev.baton.core.Role;
import dev.baton.platform.engine.console.StaffGroup;
import dev.baton.platform.engine.correlation.Diagrams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.camunda.bpm.model.bpmn.instance.Process;
import org.camunda.bpm.model.bpmn.instance.UserTask;
import org.springframework.stereotype.Component;

/**
 * What each user task is, as its diagram says with the properties {@code kind}, {@code outcomes}, {@code settling} and
 * {@code withFields} and its candidate groups.
 */
@Component
class TaskKinds {
    record TaskKind(
            String kind, List<String> outcomes, List<String> settling, List<String> withFields, Role decidedBy) {}

    /** For a task that names no kind, or that belongs to a diagram deployed by hand. */
    private static final TaskKind CUSTOM =
            new TaskKind("CUSTOM", List.of("DONE"), List.of(), List.of(), Role.DISPATCHER);

    private record Element(String process, String id) {}

    private final Map<Element, TaskKind> kinds = new HashMap<>();

    TaskKinds(Diagrams diagrams) {
        for (Process process : diagrams.models()) {
            for (UserTask task : process.getModelInstance().getModelElementsByType(UserTask.class)) {
                kinds.put(new Element(process.getId(), task.getId()), read(task));
            }
        }
    }

    TaskKind of(String process, String elementId) {
        return kinds.getOrDefault(new Element(process, elementId), CUSTOM);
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
                        : Role.DISPATCHER);
    }
}
