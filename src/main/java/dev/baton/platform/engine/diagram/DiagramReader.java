package dev.baton.platform.engine.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a diagram's waits, and the messages that can arrive at each. */
final class DiagramReader {

    private DiagramReader() {}

    static Diagram read(BpmnFile file, OwnChanges own) {
        BpmnFile builtIn = BuiltIn.diagram(file.process().id()).orElse(file);
        List<Diagram.Wait> waits = file.nodes().stream()
                .flatMap(node -> Stream.concat(node.codes("status").stream(), node.codes("keepsStatus").stream())
                        .map(status -> new Diagram.Wait(
                                status,
                                node.codes("status").isEmpty(),
                                node.id(),
                                messagesAt(node, file, builtIn),
                                deadlineOf(node, status),
                                "appointment".equals(node.properties().get("deadlineFrom")))))
                .toList();
        return new Diagram(
                file.process().id(),
                waits,
                waits.stream()
                        .flatMap(wait -> wait.messages().entrySet().stream())
                        .filter(message -> message.getValue() == Diagram.Effect.FORWARD)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toUnmodifiableSet()),
                file.nodes().stream()
                        .filter(node -> node.is("userTask"))
                        .collect(Collectors.toUnmodifiableMap(BpmnElement::id, TaskKind::of)),
                own);
    }

    /** A wait with several statuses lists their settings in the same order. */
    private static @Nullable String deadlineOf(BpmnElement wait, String status) {
        return Stream.ofNullable(wait.properties().get("deadline"))
                .flatMap(settings -> Stream.of(settings.split(",", -1)))
                .skip(Math.max(0, wait.codes("status").indexOf(status)))
                .findFirst()
                .orElse(null);
    }

    private static Map<String, Diagram.Effect> messagesAt(BpmnElement wait, BpmnFile file, BpmnFile builtIn) {
        var messages = new HashMap<String, Diagram.Effect>();
        if (!wait.is("endEvent")) {
            addEventsAround(wait, file, messages);
        }
        BpmnFile receiver = wait.is("callActivity")
                ? BuiltIn.diagram(wait.attribute("calledElement")).orElseThrow()
                : file;
        (wait.is("callActivity") ? receiver.process().children() : List.of(wait))
                .stream().filter(node -> node.is("receiveTask")).forEach(task -> {
                    addEventsAround(task, receiver, messages);
                    messages.put(receiver.resolve(task.attribute("messageRef")), Diagram.Effect.FORWARD);
                });
        // These move no token, so orders on an older or an operator's version take all that Baton's own diagram names.
        builtIn.node(wait.id())
                .orElse(wait)
                .codes("inPlace")
                .forEach(name -> messages.put(name, Diagram.Effect.IN_PLACE));
        return Map.copyOf(messages);
    }

    /** Adds the messages of an element's event subprocesses and boundary events, then those of each scope around it. */
    private static void addEventsAround(BpmnElement element, BpmnFile file, Map<String, Diagram.Effect> messages) {
        Stream<BpmnElement> starts = element.children("subProcess")
                .filter(handler -> List.of("true", "1").contains(handler.attribute("triggeredByEvent")))
                .flatMap(handler -> handler.children("startEvent"));
        Stream.concat(starts, file.boundaryEventsOf(element).stream())
                .forEach(event -> event.children("messageEventDefinition")
                        .forEach(message -> messages.putIfAbsent(
                                file.resolve(message.attribute("messageRef")),
                                event.interrupts() ? Diagram.Effect.INTERRUPT : Diagram.Effect.BRANCH)));
        if (!element.is("process")) {
            addEventsAround(element.parent(), file, messages);
        }
    }
}
