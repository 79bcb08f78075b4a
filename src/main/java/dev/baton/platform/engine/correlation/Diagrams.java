package dev.baton.platform.engine.correlation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.diagram.BuiltIn;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.engine.diagram.OwnChanges;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.platform.engine.diagram.TaskKind;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the rules out of Baton's own diagrams, and out of each version that an operator has changed. */
@Component
public class Diagrams {

    private final Map<String, Diagram> byProcess;

    private final Map<String, Optional<Diagram>> byDefinition = new ConcurrentHashMap<>();
    private final DiagramFolder folder;
    private final Jdbc jdbc;

    Diagrams(DiagramFolder folder, Jdbc jdbc) {
        this.folder = folder;
        this.jdbc = jdbc;
        this.byProcess = BuiltIn.files().entrySet().stream()
                .filter(file -> file.getKey().endsWith(".bpmn"))
                .map(file -> Diagram.of(file.getValue()))
                .collect(Collectors.toMap(Diagram::process, diagram -> diagram));
    }

    /** Baton's own if {@code definitionId} is null, or if an admin has deleted that version. */
    public Diagram of(String process, @Nullable String definitionId) {
        return definitionId == null
                ? of(process)
                : byDefinition.computeIfAbsent(definitionId, this::load).orElseGet(() -> of(process));
    }

    /** What this node's folder adds to a diagram. */
    public OwnChanges deployedChangesOf(String process) {
        return OwnChanges.of(requireNonNull(folder.files().get(process + ".bpmn")));
    }

    private Optional<Diagram> load(String definitionId) {
        return jdbc.sql("""
                        select bytes_ from act_re_procdef definition
                        join act_ge_bytearray file on (file.deployment_id_, file.name_) = (definition.deployment_id_, resource_name_)
                        where definition.id_ = ?""", definitionId).optional(byte[].class).map(Diagram::of);
    }

    public Diagram of(String process) {
        return requireNonNullElseGet(byProcess.get(process), () -> Diagram.empty(process));
    }

    /** The key of Baton's process or the operator's, in whichever case it was typed. */
    public Optional<String> keyOf(String typed) {
        return Stream.concat(
                        byProcess.keySet().stream(),
                        folder.ownProcesses().stream().map(DiagramFolder.OwnProcess::key))
                .filter(typed::equalsIgnoreCase)
                .findFirst();
    }

    /** Baton's own tasks are as its present diagram says, whichever version an instance runs on. */
    public TaskKind taskAt(String process, String definitionId, String elementId) {
        return requireNonNullElseGet(
                of(process).tasks().get(elementId),
                () -> of(process, definitionId).own().steps().get(elementId) instanceof OwnStep.Task own
                        ? TaskKind.of(own)
                        : TaskKind.CUSTOM);
    }

    /** The operator's step at this element of a running instance. */
    public <S extends OwnStep> S stepOf(Class<S> kind, String process, String definitionId, String elementId) {
        return kind.cast(requireNonNull(of(process, definitionId).own().steps().get(elementId), elementId));
    }
}
