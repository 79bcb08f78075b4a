package dev.baton.platform.engine.correlation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;

/** Reads the rules out of the diagrams that this node deploys. */
@Component
public class Diagrams {
    private final Map<String, Process> models = new HashMap<>();
    private final Map<String, Diagram> byProcess;

    Diagrams(@Value("classpath:bpmn/*.bpmn") Resource[] files) throws IOException {
        for (Resource file : files) {
            try (InputStream xml = file.getInputStream()) {
                Bpmn.readModelFromStream(xml)
                        .getModelElementsByType(Process.class)
                        .forEach(process -> models.put(process.getId(), process));
            }
        }
        this.byProcess = models.values().stream().collect(Collectors.toMap(Process::getId, this::read));
    }

    public Diagram of(String process) {
        return requireNonNull(byProcess.get(process), process);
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
                .filter(property -> name.equals(property.getCamundaName()))
                .flatMap(property -> Stream.of(property.getCamundaValue().split(",", -1)))
                .map(String::strip)
                .toList();
    }

    private Diagram read(Process process) {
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
                        .toList());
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
        property(element, "inPlace").forEach(name -> messages.put(name, Diagram.Effect.IN_PLACE));
        return Map.copyOf(messages);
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
