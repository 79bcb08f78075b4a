package dev.baton.platform.engine.diagram;

import java.util.Map;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * Gives an external task a way to a person. For the engine, the drawn task becomes a subprocess with the same id, so
 * its flows, its boundary events and its token in Cockpit stay where they were drawn:
 *
 * <pre>
 * start ─ external task ─────────────────── end
 *           └ given up, or too late ─ user task ┘
 * </pre>
 */
public final class WorkerXml {

    /** These follow the drawn id in the ids of the two tasks. */
    static final String CALL = ".call";

    public static final String PERSON = ".person";

    /** The error that hands the task to a person. */
    public static final String GIVEN_UP = "baton.given-up";

    /** The variable with the worker's last error message, which that person sees. */
    private static final String REMARK = "workerRemark";

    private WorkerXml() {}

    public static String drawnIdOf(String call) {
        return call.substring(0, call.length() - CALL.length());
    }

    /** Returns the user task. */
    static BpmnElement expand(BpmnElement task, OwnStep.Worker step, BpmnFile file) {
        task.removeCamunda("type", "topic");
        task.xml().removeAttribute("implementation");
        var box = new BpmnElement((Element)
                task.xml().getOwnerDocument().renameNode(task.xml(), task.xml().getNamespaceURI(), "subProcess"));
        String id = box.id();
        declareLocal(box, REMARK);
        declareError(file);

        box.append("startEvent", "id", id + ".start");
        box.append("serviceTask", "id", id + CALL, "name", box.attribute("name"))
                .setCamunda("type", "external")
                .setCamunda("topic", step.topic());
        box.append("boundaryEvent", "id", id + ".givenUp", "attachedToRef", id + CALL)
                .append("errorEventDefinition", "errorRef", GIVEN_UP)
                .setCamunda("errorMessageVariable", REMARK);
        box.append("boundaryEvent", "id", id + ".late", "attachedToRef", id + CALL)
                .append("timerEventDefinition")
                .append("timeDuration")
                .xml()
                .setTextContent(step.answerWithin().toString());
        BpmnElement person = box.append("userTask", "id", id + PERSON, "name", box.attribute("name"));
        box.append("endEvent", "id", id + ".end");
        Map.of(".start", CALL, CALL, ".end", ".givenUp", PERSON, ".late", PERSON, PERSON, ".end")
                .forEach((from, to) -> box.append(
                        "sequenceFlow", "id", id + from + ".next", "sourceRef", id + from, "targetRef", id + to));
        return person;
    }

    /** The variable then ends with the subprocess. */
    private static void declareLocal(BpmnElement box, String variable) {
        Document document = box.xml().getOwnerDocument();
        Element parameter = document.createElementNS(BpmnElement.CAMUNDA, "camunda:inputParameter");
        parameter.setAttributeNS(null, "name", variable);
        box.find("extensionElements")
                .orElseThrow()
                .xml()
                .appendChild(document.createElementNS(BpmnElement.CAMUNDA, "camunda:inputOutput"))
                .appendChild(parameter);
    }

    private static void declareError(BpmnFile file) {
        if (file.resolve(GIVEN_UP).isEmpty()) {
            file.root()
                    .xml()
                    .insertBefore(
                            file.root()
                                    .append("error", "id", GIVEN_UP, "errorCode", GIVEN_UP)
                                    .xml(),
                            file.process().xml());
        }
    }
}
