package dev.baton.platform.engine.diagram;

import dev.baton.core.EventNames;
import dev.baton.core.TypedInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSOutput;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A diagram as XML, with the one process that it runs. Not thread-safe, so each use parses its own. */
final class BpmnFile {
    /** What a process may hold that the engine does not run. */
    private static final Set<String> DECORATION = Set.of(
            "documentation",
            "extensionElements",
            "incoming",
            "outgoing",
            "laneSet",
            "textAnnotation",
            "association",
            "group");

    private final Document document;
    private final BpmnElement root;
    private final Map<String, BpmnElement> nodes = new LinkedHashMap<>();
    private final List<BpmnElement> flows = new ArrayList<>();

    private BpmnFile(Document document) {
        this.document = document;
        this.root = new BpmnElement(document.getDocumentElement());
        processes().stream().findFirst().ifPresent(this::index);
    }

    /** Refuses a DOCTYPE, and with it every external entity. */
    static BpmnFile parse(byte[] xml) throws SAXException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return new BpmnFile(builder.parse(new ByteArrayInputStream(xml)));
        } catch (IOException | ParserConfigurationException e) {
            throw new SAXException(e);
        }
    }

    /** For XML that is built in, or was checked when it was deployed. */
    static BpmnFile trusted(byte[] xml) {
        try {
            return parse(xml);
        } catch (SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    private void index(BpmnElement scope) {
        for (BpmnElement child : scope.children()) {
            if (child.is("sequenceFlow")) {
                flows.add(child);
            } else if (!DECORATION.contains(child.tag()) && !child.tag().endsWith("LoopCharacteristics")) {
                nodes.put(child.id(), child);
                if (child.is("subProcess")) {
                    index(child);
                }
            }
        }
    }

    /** The engine runs a process unless it is marked as not executable. */
    List<BpmnElement> processes() {
        return root.children("process")
                .filter(process -> !List.of("false", "0").contains(process.attribute("isExecutable")))
                .toList();
    }

    BpmnElement process() {
        return processes().get(0);
    }

    /** Empty text for a diagram from before there were revisions. */
    String revision() {
        return process().properties().getOrDefault("revision", "");
    }

    /** The order's event that starts it, if it is a process of the operator's own. */
    Optional<String> trigger() {
        return nodes().stream()
                .filter(node -> node.is("startEvent") && !BuiltIn.has(process().id()))
                .flatMap(start -> start.find("messageEventDefinition").stream())
                .map(message -> TypedInput.fold(resolve(message.attribute("messageRef")))
                        .toLowerCase(Locale.ROOT))
                .filter(EventNames.OF_ORDERS::contains)
                .findAny();
    }

    BpmnElement root() {
        return root;
    }

    Collection<BpmnElement> nodes() {
        return nodes.values();
    }

    List<BpmnElement> flows() {
        return flows;
    }

    Optional<BpmnElement> node(String id) {
        return Optional.ofNullable(nodes.get(id));
    }

    List<BpmnElement> outgoing(BpmnElement node) {
        return flows.stream()
                .filter(flow -> flow.attribute("sourceRef").equals(node.id()))
                .toList();
    }

    long incomingCount(BpmnElement node) {
        return flows.stream()
                .filter(flow -> flow.attribute("targetRef").equals(node.id()))
                .count();
    }

    Optional<BpmnElement> target(BpmnElement flow) {
        return node(flow.attribute("targetRef"));
    }

    List<BpmnElement> boundaryEventsOf(BpmnElement task) {
        return nodes().stream()
                .filter(node -> node.attribute("attachedToRef").equals(task.id()))
                .toList();
    }

    /** The name of a message, or the code of an error or an escalation. */
    String resolve(String reference) {
        return root.children("message", "error", "escalation")
                .filter(declared -> declared.id().equals(reference))
                .map(declared -> declared.attribute(declared.is("message") ? "name" : declared.tag() + "Code"))
                .findAny()
                .orElse("");
    }

    Stream<BpmnElement> messages() {
        return root.children("message");
    }

    byte[] toBytes() {
        var ls = (DOMImplementationLS) document.getImplementation();
        var bytes = new ByteArrayOutputStream();
        LSOutput output = ls.createLSOutput();
        output.setEncoding("UTF-8");
        output.setByteStream(bytes);
        ls.createLSSerializer().write(document, output);
        return bytes.toByteArray();
    }

    boolean isForCamunda8() {
        return document.getElementsByTagNameNS("http://camunda.org/schema/zeebe/1.0", "*")
                                .getLength()
                        > 0
                || document.getDocumentElement()
                        .getAttributeNS("http://camunda.org/schema/modeler/1.0", "executionPlatform")
                        .equals("Camunda Cloud");
    }
}
