package dev.baton.platform.engine.correlation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.camunda.bpm.model.bpmn.Bpmn;
import org.camunda.bpm.model.bpmn.instance.Activity;
import org.camunda.bpm.model.bpmn.instance.BaseElement;
import org.camunda.bpm.model.bpmn.instance.BoundaryEvent;
import org.camunda.bpm.model.bpmn.instance.CallActivity;
import org.camunda.bpm.model.bpmn.instance.CatchEvent;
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

/** Reads the diagrams that this node deploys. */
@Component
public class Diagrams {
    private final Map<String, Diagram> byProcess;

    Diagrams(@Value("classpath:bpmn/*.bpmn") Resource[] files) throws IOException {
        var processes = new HashMap<String, Process>();
        for (Resource file : files) {
            try (InputStream xml = file.getInputStream()) {
                Bpmn.readModelFromStream(xml)
                        .getModelElementsByType(Process.class)
                        .forEach(process -> processes.put(process.getId(), process));
            }
        }
        this.byProcess = processes.values().stream()
                .collect(Collectors.toMap(Process::getId, process -> read(process, processes)));
    }

    public Diagram of(String process) {
        return requireNonNull(byProcess.get(process), process);
    }

    private static Diagram read(Process process, Map<String, Process> all) {
        var waits = new ArrayList<Diagram.Wait>();
        var forward = new HashSet<String>();
        for (Activity activity : process.getModelInstance().getModelElementsByType(Activity.class)) {
            for (String status : property(activity, "status")) {
                List<ReceiveTask> receivers = receiversOf(activity, all);
                receivers.forEach(task -> forward.add(task.getMessage().getName()));
                Set<String> messages = Stream.concat(Stream.of(activity), receivers.stream())
                        .flatMap(Diagrams::awaitedAt)
                        .collect(Collectors.toUnmodifiableSet());
                waits.add(new Diagram.Wait(status, activity.getId(), messages));
            }
        }
        return new Diagram(process.getId(), List.copyOf(waits), Set.copyOf(forward));
    }

    /** The activity itself, or the receive tasks of the process that it calls. */
    private static List<ReceiveTask> receiversOf(Activity activity, Map<String, Process> all) {
        if (activity instanceof CallActivity call) {
            return List.copyOf(
                    requireNonNull(all.get(call.getCalledElement())).getChildElementsByType(ReceiveTask.class));
        }
        return activity instanceof ReceiveTask task ? List.of(task) : List.of();
    }

    /** An element's own message, those of its boundary events and event subprocesses, and so on outward. */
    private static Stream<String> awaitedAt(ModelElementInstance element) {
        Stream<String> own = element instanceof ReceiveTask task
                ? Stream.of(task.getMessage().getName())
                : Stream.empty();
        Stream<StartEvent> inside = element.getChildElementsByType(SubProcess.class).stream()
                .filter(SubProcess::triggeredByEvent)
                .flatMap(handler -> handler.getChildElementsByType(StartEvent.class).stream());
        if (element instanceof Process) {
            return inside.flatMap(Diagrams::messageOf);
        }
        Stream<BoundaryEvent> attached = element.getParentElement().getChildElementsByType(BoundaryEvent.class).stream()
                .filter(event -> event.getAttachedTo().equals(element));
        return Stream.of(
                        own,
                        Stream.concat(inside, attached).flatMap(Diagrams::messageOf),
                        awaitedAt(element.getParentElement()))
                .flatMap(messages -> messages);
    }

    private static Stream<String> messageOf(CatchEvent event) {
        return event.getChildElementsByType(MessageEventDefinition.class).stream()
                .map(definition -> definition.getMessage().getName());
    }

    /** The comma-separated values of an extension property. */
    private static List<String> property(BaseElement element, String name) {
        return Stream.ofNullable(element.getExtensionElements())
                .flatMap(extensions -> extensions.getChildElementsByType(CamundaProperties.class).stream())
                .flatMap(properties -> properties.getCamundaProperties().stream())
                .filter(property -> name.equals(property.getCamundaName()))
                .flatMap(property -> Stream.of(property.getCamundaValue().split(",", -1)))
                .map(String::strip)
                .toList();
    }
}
