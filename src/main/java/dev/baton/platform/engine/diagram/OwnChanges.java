package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import dev.baton.core.Role;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an operator's version of a diagram adds. It is read from that version alone, which may be older than Baton's
 * own.
 *
 * @param steps by element id
 * @param times how long Baton's own waits may last, by element id, where the operator has drawn another time
 */
public record OwnChanges(Map<String, OwnStep> steps, Map<String, Duration> times) {
    public static final OwnChanges NONE = new OwnChanges(Map.of(), Map.of());

    public static OwnChanges of(byte[] xml) {
        return of(BpmnFile.trusted(xml));
    }

    static OwnChanges of(BpmnFile file) {
        if (file.processes().isEmpty()
                || (file.revision().isEmpty() && file.trigger().isEmpty())) {
            return NONE;
        }
        var steps = new HashMap<String, OwnStep>();
        file.nodes().forEach(node -> stepOf(node, file).ifPresent(step -> steps.put(node.id(), step)));
        Map.copyOf(steps).forEach((id, step) -> {
            if (step instanceof OwnStep.Worker worker) {
                steps.put(id + WorkerXml.PERSON, new OwnStep.Task(worker.name(), worker.outcomes(), Role.DISPATCHER));
            }
        });
        var times = new HashMap<String, Duration>();
        BuiltIn.diagram(file.process().id())
                .ifPresent(builtIn -> builtIn.nodes().stream()
                        .filter(timer -> Timers.mayBeRedrawn(timer, builtIn))
                        .forEach(timer -> file.node(timer.id())
                                .flatMap(drawn -> Timers.redrawn(drawn, timer))
                                .ifPresent(time -> times.put(timer.attribute("attachedToRef"), time))));
        return new OwnChanges(Map.copyOf(steps), Map.copyOf(times));
    }

    public Stream<OwnStep.Message> messages() {
        return steps.values().stream().filter(OwnStep.Message.class::isInstance).map(OwnStep.Message.class::cast);
    }

    /** Baton's own tasks all have one of these properties, and the check forbids them on any other. */
    static Optional<OwnStep> stepOf(BpmnElement node, BpmnFile file) {
        Map<String, String> properties = node.properties();
        if (Stream.of("kind", "status", "keepsStatus", "deadline").anyMatch(properties::containsKey)) {
            return Optional.empty();
        }
        List<String> outcomes = node.codes("outcomes").isEmpty() ? List.of("DONE") : node.codes("outcomes");
        if (node.is("businessRuleTask")) {
            return Optional.of(new OwnStep.Table(
                    node.name(), outcomes, node.attribute("decisionRef").strip()));
        }
        if (node.isExternal()) {
            Set<String> errors = file.boundaryEventsOf(node).stream()
                    .flatMap(event -> event.find("errorEventDefinition").stream())
                    .map(error -> file.resolve(error.attribute("errorRef")))
                    .collect(Collectors.toUnmodifiableSet());
            return Optional.of(new OwnStep.Worker(
                    node.name(),
                    outcomes,
                    node.attribute("topic").strip(),
                    errors,
                    Timers.answerWithin(node).orElse(Timers.USUAL_ANSWER)));
        }
        if (node.is("userTask")) {
            boolean adminsOnly =
                    BpmnElement.codesIn(node.attribute("candidateGroups")).equals(List.of("ADMINS"));
            return Optional.of(new OwnStep.Task(node.name(), outcomes, adminsOnly ? Role.ADMIN : Role.DISPATCHER));
        }
        if (node.is("receiveTask")) {
            // Staff can always send it, or an order whose sender stays silent could never end.
            var senders = new HashSet<>(roles(node, "senders"));
            senders.add(senders.contains(Role.ADMIN) ? Role.ADMIN : Role.DISPATCHER);
            return Optional.of(
                    new OwnStep.Message(node.name(), file.resolve(node.attribute("messageRef")), Set.copyOf(senders)));
        }
        if (node.is("intermediateCatchEvent") && node.timerDuration().isPresent()) {
            return Optional.of(new OwnStep.Pause(node.name()));
        }
        String zh = properties.getOrDefault("zh", properties.getOrDefault("en", ""));
        return isNotify(node)
                ? Optional.of(new OwnStep.Notify(
                        node.name(), roles(node, "to"), new Bilingual(zh, properties.getOrDefault("en", zh))))
                : Optional.empty();
    }

    static boolean isNotify(BpmnElement node) {
        return node.is("sendTask", "serviceTask")
                && node.attribute("delegateExpression").matches("\\s*[$#]\\{\\s*notify\\s*}\\s*");
    }

    private static Set<Role> roles(BpmnElement node, String property) {
        return Stream.of(Role.values())
                .filter(role -> node.codes(property).contains(role.name()))
                .collect(Collectors.toUnmodifiableSet());
    }
}
