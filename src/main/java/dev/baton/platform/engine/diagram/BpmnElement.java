package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.TypedInput;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** One XML element of a diagram. Names are local: {@code camunda:asyncBefore} is "asyncBefore". */
record BpmnElement(Element xml) {
    static final String CAMUNDA = "http://camunda.org/schema/1.0/bpmn";

    private static final Pattern HAN = Pattern.compile("\\p{IsHan}");

    String id() {
        return attribute("id");
    }

    String tag() {
        return xml.getLocalName();
    }

    boolean is(String... tags) {
        return List.of(tags).contains(tag());
    }

    /** Empty text if it has none. */
    String attribute(String name) {
        return attributes().getOrDefault(name, "");
    }

    SortedMap<String, String> attributes() {
        var all = new TreeMap<String, String>();
        IntStream.range(0, xml.getAttributes().getLength())
                .mapToObj(xml.getAttributes()::item)
                .filter(attribute -> !XMLConstants.XMLNS_ATTRIBUTE_NS_URI.equals(attribute.getNamespaceURI()))
                .forEach(attribute -> all.merge(
                        attribute.getLocalName(), attribute.getNodeValue(), (one, other) -> one + " " + other));
        return all;
    }

    List<BpmnElement> children() {
        NodeList nodes = xml.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(node -> new BpmnElement((Element) node))
                .toList();
    }

    Stream<BpmnElement> children(String... tags) {
        return children().stream().filter(child -> child.is(tags));
    }

    /** The first element at the end of this path of tags. */
    Optional<BpmnElement> find(String... path) {
        Stream<BpmnElement> found = Stream.of(this);
        for (String tag : path) {
            found = found.flatMap(parent -> parent.children(tag));
        }
        return found.findFirst();
    }

    BpmnElement parent() {
        return new BpmnElement((Element) xml.getParentNode());
    }

    String text() {
        return xml.getTextContent().strip();
    }

    /** Its extension properties, without those that are left blank. */
    Map<String, String> properties() {
        return children("extensionElements")
                .flatMap(extensions -> extensions.children("properties"))
                .flatMap(all -> all.children("property"))
                .filter(property -> !property.attribute("value").isBlank())
                .collect(Collectors.toMap(
                        property -> property.attribute("name").strip(),
                        property -> property.attribute("value").strip(),
                        (one, other) -> one + "," + other,
                        TreeMap::new));
    }

    /** A property's comma-separated codes, however they were typed. */
    List<String> codes(String property) {
        return codesIn(properties().getOrDefault(property, ""));
    }

    static List<String> codesIn(String typed) {
        return Stream.of(TypedInput.fold(typed).split("[,、;]", -1))
                .filter(code -> !code.isEmpty())
                .distinct()
                .toList();
    }

    /** On one line, or its id if it has no label. */
    String label() {
        return attribute("name").isBlank() ? id() : attribute("name").strip().replaceAll("\\s+", " ");
    }

    /** The label's Chinese lines and its other lines. A label in one language serves both. */
    Bilingual name() {
        Map<Boolean, String> lines = attribute("name")
                .lines()
                .map(String::strip)
                .collect(Collectors.partitioningBy(line -> HAN.matcher(line).find(), Collectors.joining(" ")));
        return lines.containsValue("")
                ? new Bilingual(label(), label())
                : new Bilingual(requireNonNull(lines.get(true)), requireNonNull(lines.get(false)));
    }

    /** The expression of a sequence flow, or empty text. */
    String condition() {
        return find("conditionExpression").map(BpmnElement::text).orElse("");
    }

    boolean isExternal() {
        return is("serviceTask", "sendTask") && attribute("type").equals("external");
    }

    /** For a boundary event, or the start of an event subprocess. */
    boolean interrupts() {
        return !List.of("false", "0").contains(attribute(is("startEvent") ? "isInterrupting" : "cancelActivity"));
    }

    boolean isTimer() {
        return find("timerEventDefinition").isPresent();
    }

    Optional<BpmnElement> timerDuration() {
        return find("timerEventDefinition", "timeDuration");
    }

    /** Adds a BPMN element, with its attributes in pairs. */
    BpmnElement append(String tag, String... attributes) {
        var child = new BpmnElement(
                (Element) xml.appendChild(xml.getOwnerDocument().createElementNS(xml.getNamespaceURI(), tag)));
        for (int i = 0; i < attributes.length; i += 2) {
            child.xml.setAttributeNS(null, attributes[i], attributes[i + 1]);
        }
        return child;
    }

    BpmnElement setCamunda(String attribute, String value) {
        xml.setAttributeNS(CAMUNDA, "camunda:" + attribute, value);
        return this;
    }

    void removeCamunda(String... attributes) {
        Stream.of(attributes).forEach(attribute -> xml.removeAttributeNS(CAMUNDA, attribute));
    }

    void addProperty(String name, String value) {
        Element extensions = find("extensionElements").map(BpmnElement::xml).orElseGet(() -> {
            Element added = xml.getOwnerDocument().createElementNS(xml.getNamespaceURI(), "extensionElements");
            Element first = children().stream()
                    .filter(child -> !child.is("documentation"))
                    .map(BpmnElement::xml)
                    .findFirst()
                    .orElse(null);
            return (Element) xml.insertBefore(added, first);
        });
        Node all = find("extensionElements", "properties")
                .<Node>map(BpmnElement::xml)
                .orElseGet(() ->
                        extensions.appendChild(xml.getOwnerDocument().createElementNS(CAMUNDA, "camunda:properties")));
        var property = (Element) all.appendChild(xml.getOwnerDocument().createElementNS(CAMUNDA, "camunda:property"));
        property.setAttributeNS(null, "name", name);
        property.setAttributeNS(null, "value", value);
    }
}
