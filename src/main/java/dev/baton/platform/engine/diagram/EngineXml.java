package dev.baton.platform.engine.diagram;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Turns an operator's diagram into what the engine runs. The deployment keeps the file as it was drawn. */
public final class EngineXml {
    /** The value of {@code keepsStatus} on an operator's wait. */
    public static final String OWN = "OWN";

    /** The property of a process that has steps or times of the operator's own. */
    public static final String CHANGED = "changed";

    /** The property of an operator's user task that its form reads. */
    public static final String OFFERED = "offered";

    private EngineXml() {}

    public static byte[] of(byte[] drawn) {
        BpmnFile file = BpmnFile.trusted(drawn);
        OwnChanges changes = OwnChanges.of(file);
        boolean asynchronous = file.nodes().stream()
                .anyMatch(node -> node.attributes().keySet().stream().anyMatch(name -> name.startsWith("async")));
        if (changes.equals(OwnChanges.NONE) && !asynchronous) {
            return drawn;
        }
        file.process().addProperty(CHANGED, "true");
        for (BpmnElement node : file.nodes()) {
            Stream.of("async", "asyncBefore", "asyncAfter")
                    .forEach(flag -> node.xml().removeAttributeNS(BpmnElement.CAMUNDA, flag));
            Optional.ofNullable(changes.steps().get(node.id())).ifPresent(step -> mark(node, step));
            if (changes.times().containsKey(node.attribute("attachedToRef"))) {
                node.timerDuration().ifPresent(duration -> readDeadlineFromTheRow(node, duration, file));
            }
        }
        return file.toBytes();
    }

    private static void mark(BpmnElement node, OwnStep step) {
        if (!(step instanceof OwnStep.Notify)) {
            node.addProperty("keepsStatus", OWN);
        }
        if (step instanceof OwnStep.Task task) {
            node.addProperty(OFFERED, String.join(",", task.outcomes()));
            Map.of("formRef", "own-task", "formRefBinding", "latest", "candidateGroups", "dispatchers")
                    .forEach((name, usual) -> {
                        if (node.attribute(name).isBlank()) {
                            node.xml().setAttributeNS(BpmnElement.CAMUNDA, "camunda:" + name, usual);
                        }
                    });
        }
    }

    /**
     * The drawn time goes into the row's deadline, so that appointments, the views and the audit agree with the timer.
     */
    private static void readDeadlineFromTheRow(BpmnElement timer, BpmnElement duration, BpmnFile file) {
        BpmnElement date = BuiltIn.diagram(file.process().id())
                .flatMap(builtIn -> builtIn.node(timer.id()))
                .flatMap(original -> original.find("timerEventDefinition", "timeDate"))
                .orElseThrow();
        Element replacement =
                timer.xml().getOwnerDocument().createElementNS(duration.xml().getNamespaceURI(), "timeDate");
        replacement.setTextContent(date.text());
        duration.parent().xml().replaceChild(replacement, duration.xml());
    }
}
