package dev.baton.platform.engine.correlation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.diagram.BuiltIn;
import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.engine.diagram.EngineXml;
import dev.baton.platform.engine.diagram.OwnChanges;
import dev.baton.platform.engine.diagram.OwnStep;
import java.io.ByteArrayInputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.camunda.bpm.model.bpmn.Bpmn;
import org.camunda.bpm.model.bpmn.instance.BaseElement;
import org.camunda.bpm.model.bpmn.instance.BoundaryEvent;
import org.camunda.bpm.model.bpmn.instance.CallActivity;
import org.camunda.bpm.model.bpmn.instance.CatchEvent;
import org.camunda.bpm.model.bpmn.instance.EndEvent;
import org.camunda.bpm.model.bpmn.instance.FlowNode;
import org.camunda.bpm.model.bpmn.instance.MessageEventDefinition;
import org.camunda.bpm.model.bpmn.instance.Process;
import org.camunda.bpm.model.bpmn.instance.ReceiveTask;
import org.camunda.bpm.model.bpmn.instance.StartEvent;
import org.camunda.bpm.model.bpmn.instance.SubProcess;
import org.camunda.bpm.model.bpmn.instance.camunda.CamundaProperties;
import org.camunda.bpm.model.xml.instance.ModelElementInstance;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Reads the rules out of Baton's own diagrams, and out of each version that an operator has changed. */
@Component
public class Diagrams {
    private final Map<String, Process> models = new HashMap<>();
    private final Map<String, Diagram> byProcess;

    private final Map<String, Optional<Diagram>> byDefinition = new ConcurrentHashMap<>();
    private final DiagramFolder folder;
    private final Jdbc jdbc;

    Diagrams(DiagramFolder folder, Jdbc jdbc) {
        this.folder = folder;
        this.jdbc = jdbc;
        BuiltIn.files().entrySet().stream()
                .filter(file -> file.getKey().endsWith(".bpmn"))
                .map(file -> processIn(file.getValue()))
                .forEach(process -> models.put(process.getId(), process));
        this.byProcess = models.values().stream()
                .collect(Collectors.toMap(Process::getId, process -> read(process, OwnChanges.NONE)));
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
                        where definition.id_ = ?""", definitionId)
                .optional((row, n) -> row.getBytes("bytes_"))
                .map(xml -> read(processIn(EngineXml.of(xml)), OwnChanges.of(xml)));
    }

    private static Process processIn(byte[] xml) {
        return Bpmn.readModelFromStream(new ByteArrayInputStream(xml)).getModelElementsByType(Process.class).stream()
                .filter(Process::isExecutable)
                .findFirst()
                .orElseThrow();
    }

    /** A process of the operator's own has no statuses, and so an empty one. */
    public Diagram of(String process) {
        return requireNonNullElseGet(byProcess.get(process), () -> new Diagram(process, List.of(), OwnChanges.NONE));
    }

    /** The key of Baton's process or the operator's, in whichever case it was typed. */
    public Optional<String> keyOf(String typed) {
        return Stream.concat(
                        byProcess.keySet().stream(),
                        folder.ownProcesses().stream().map(DiagramFolder.OwnProcess::key))
                .filter(typed::equalsIgnoreCase)
                .findFirst();
    }

    /** The operator's step at this element of a running instance. */
    public <S extends OwnStep> S stepOf(Class<S> kind, String process, String definitionId, String elementId) {
        return kind.cast(requireNonNull(of(process, definitionId).own().steps().get(elementId), elementId));
    }

    /** Use only during start-up, since the engine's models are not thread-safe. */
    public Collection<Process> models() {
        return models.values();
    }

    /** The comma-separated values of an extension property. */
    public static List<String> property(BaseElement element, String name) {
        return Stream.ofNullable(element.getExtensionElements())
                .flatMap(extensions -> extensions.getChildElementsByType(CamundaProperties.class).stream())
                .flatMap(properties -> properties.getCamundaProperties().stream())
                .filter(property ->
                        name.equals(property.getCamundaName()) && StringUtils.hasText(property.getCamundaValue()))
                .flatMap(property -> Stream.of(property.getCamundaValue().split(",", -1)))
                .map(String::strip)
                .toList();
    }

    /** Synchronized, since a call activity reads the shared model of the process that it calls. */
    private synchronized Diagram read(Process process, OwnChanges own) {
        return new Diagram(
                process.getId(),
                process.getModelInstance().getModelElementsByType(FlowNode.class).stream()
                        .flatMap(element -> Stream.of("status", "keepsStatus")
                                .flatMap(name -> property(element, name).stream())
                                .map(status -> new Diagram.Wait(
                                        status,
                                        property(element, "status").isEmpty(),
                                        element.getId(),
                                        messagesAt(element),
                                        property(element, "deadline").stream()
                                                .findFirst()
                                                .orElse(null),
                                        property(element, "deadlineFrom").contains("appointment"))))
                        .toList(),
                own);
    }

    private Map<String, Diagram.Effect> messagesAt(FlowNode element) {
        var messages = new HashMap<String, Diagram.Effect>();
        if (!(element instanceof EndEvent)) {
            addEventsAround(element, messages);
        }
        for (ReceiveTask task : receiveTasksOf(element)) {
            addEventsAround(task, messages);
            messages.put(task.getMessage().getName(), Diagram.Effect.FORWARD);
        }
        // These move no token, so orders on an older or an operator's version take all that Baton's own diagram names.
        BaseElement builtIn = models.values().stream()
                .filter(process -> process.getId().equals(processOf(element)))
                .<BaseElement>flatMap(
                        process -> Stream.ofNullable(process.getModelInstance().getModelElementById(element.getId())))
                .findAny()
                .orElse(element);
        property(builtIn, "inPlace").forEach(name -> messages.put(name, Diagram.Effect.IN_PLACE));
        return Map.copyOf(messages);
    }

    private static String processOf(ModelElementInstance element) {
        return element instanceof Process process ? process.getId() : processOf(element.getParentElement());
    }

    /** The element itself, or the receive tasks of the process that it calls. */
    private Collection<ReceiveTask> receiveTasksOf(FlowNode element) {
        if (element instanceof CallActivity call) {
            return requireNonNull(models.get(call.getCalledElement())).getChildElementsByType(ReceiveTask.class);
        }
        return element instanceof ReceiveTask task ? List.of(task) : List.of();
    }

    /** Adds the messages of an element's event subprocesses and boundary events, then those of each scope around it. */
    private static void addEventsAround(ModelElementInstance element, Map<String, Diagram.Effect> messages) {
        element.getChildElementsByType(SubProcess.class).stream()
                .filter(SubProcess::triggeredByEvent)
                .flatMap(handler -> handler.getChildElementsByType(StartEvent.class).stream())
                .forEach(start -> add(start, start.isInterrupting(), messages));
        if (!(element instanceof Process)) {
            element.getParentElement().getChildElementsByType(BoundaryEvent.class).stream()
                    .filter(event -> event.getAttachedTo().equals(element))
                    .forEach(event -> add(event, event.cancelActivity(), messages));
            addEventsAround(element.getParentElement(), messages);
        }
    }

    private static void add(CatchEvent event, boolean interrupts, Map<String, Diagram.Effect> messages) {
        event.getChildElementsByType(MessageEventDefinition.class)
                .forEach(definition -> messages.putIfAbsent(
                        definition.getMessage().getName(),
                        interrupts ? Diagram.Effect.INTERRUPT : Diagram.Effect.BRANCH));
    }
}
