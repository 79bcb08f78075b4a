package dev.baton.platform.engine.diagram;

import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;

/** Turns an operator's diagram into what the engine runs. The deployment keeps the file as it was drawn. */
public final class EngineXml {
    /** The value of {@code keepsStatus} on an operator's wait. */
    public static final String OWN = "OWN";

    /** The property of a process that has steps or times of the operator's own. */
    public static final String CHANGED = "changed";

    /** The property of an operator's user task that its form reads. */
    public static final String OFFERED = "offered";

    /** The property of a process that an order's event starts. */
    public static final String FOLLOW_UP = "followUp";

    private EngineXml() {}

    public static byte[] of(byte[] drawn) {
        BpmnFile file = BpmnFile.trusted(drawn);
        OwnChanges changes = OwnChanges.of(file);
        boolean asynchronous = file.nodes().stream()
                .anyMatch(node -> node.attributes().keySet().stream().anyMatch(name -> name.startsWith("async")));
        if (changes.equals(OwnChanges.NONE) && !asynchronous && file.trigger().isEmpty()) {
            return drawn;
        }
        file.process().addProperty(CHANGED, "true");
        if (file.trigger().isPresent()) {
            startByItsKey(file);
        }
        if (changes.steps().values().stream()
                .anyMatch(step -> step instanceof OwnStep.Table || step instanceof OwnStep.Worker)) {
            readOwnOutcomes(file);
        }
        for (BpmnElement node : file.nodes()) {
            node.removeCamunda("async", "asyncBefore", "asyncAfter");
            Optional.ofNullable(changes.steps().get(node.id())).ifPresent(step -> prepare(node, step, file));
            if (changes.times().containsKey(node.attribute("attachedToRef"))) {
                node.timerDuration().ifPresent(duration -> readDeadlineFromTheRow(node, duration, file));
            }
        }
        return file.toBytes();
    }

    private static void prepare(BpmnElement node, OwnStep step, BpmnFile file) {
        if (step instanceof OwnStep.Table) {
            node.removeCamunda("decisionRef", "decisionRefBinding", "resultVariable", "mapDecisionResult");
            node.setCamunda("delegateExpression", "${consultTable}");
        } else if (!(step instanceof OwnStep.Notify)) {
            node.addProperty("keepsStatus", OWN);
        }
        if (step instanceof OwnStep.Task task) {
            offer(node, task);
        } else if (step instanceof OwnStep.Worker worker) {
            offer(WorkerXml.expand(node, worker, file), worker);
        }
    }

    private static void offer(BpmnElement userTask, OwnStep.Choice step) {
        userTask.addProperty(OFFERED, String.join(",", step.outcomes()));
        Map.of("formRef", "own-task", "formRefBinding", "latest", "candidateGroups", "dispatchers")
                .forEach((name, usual) -> {
                    if (userTask.attribute(name).isBlank()) {
                        userTask.setCamunda(name, usual);
                    }
                });
    }

    /** The engine lets only one process start on a message, and several may follow one event. */
    private static void startByItsKey(BpmnFile file) {
        file.process().addProperty(FOLLOW_UP, "true");
        file.process().setCamunda("isStartableInTasklist", "false");
        file.nodes().stream()
                .filter(node -> node.is("startEvent"))
                .forEach(start -> start.xml()
                        .removeChild(start.find("messageEventDefinition")
                                .orElseThrow()
                                .xml()));
    }

    /** Baton's own gateways go on reading the person's decision, whatever table is drawn before them. */
    private static void readOwnOutcomes(BpmnFile file) {
        Optional<BpmnFile> builtIn = BuiltIn.diagram(file.process().id());
        file.flows().stream()
                .filter(flow -> builtIn.flatMap(known -> known.node(flow.attribute("sourceRef")))
                        .isEmpty())
                .flatMap(flow -> flow.find("conditionExpression").stream())
                .forEach(condition -> condition
                        .xml()
                        .setTextContent(condition.text().replace(Conditions.OUTCOME, "decisions.ownOutcome")));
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
