package dev.baton.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.engine.diagram.DiagramCheck;
import dev.baton.platform.engine.diagram.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.camunda.bpm.engine.repository.Deployment;
import org.springframework.util.FileSystemUtils;

/**
 * A copy of a shipped diagram, as an operator changes it. In a step's XML, {@code @} begins an id, the step is entered
 * at {@code @a}, and {@code NEXT} is where the flow led before.
 */
public final class Drawing {

    public static final Path EXAMPLE = Path.of("bpmn", "examples", "large-orders");
    public static final String AFTER_PAYMENT = "Flow_RecordPayment_Paid";

    public final String process;
    private String xml;
    private int added;
    private final Map<String, String> tables = new TreeMap<>();

    private Drawing(String process, Path folder) {
        this(
                process,
                org.assertj.core.util.Files.contentOf(
                        folder.resolve(process + ".bpmn").toFile(), UTF_8));
    }

    private Drawing(String process, String xml) {
        this.process = process;
        this.xml = xml;
    }

    public static Drawing of(String process) {
        return new Drawing(process, Path.of("bpmn"));
    }

    public static Drawing example() {
        return new Drawing("errand", EXAMPLE);
    }

    public static String task(String outcomes) {
        return userTask(outcomes) + flow("@a", "NEXT");
    }

    /** Its outcomes are APPROVE, and REJECT, which calls the order off. */
    public static String approval() {
        return userTask("APPROVE,REJECT") + flow("@a", "@g") + gateway("@g", "${decisions.outcome == 'REJECT'}", "@e")
                + "<bpmn:endEvent id='@e'><bpmn:errorEventDefinition errorRef='Error_CalledOff'/></bpmn:endEvent>";
    }

    /** An external task, with the outcomes of {@link #approval}. */
    public static String worker(String topic) {
        return external(topic, approval());
    }

    /** The step, with an external task in place of its user task. */
    public static String external(String topic, String step) {
        return step.replace(
                        "<bpmn:userTask ", "<bpmn:serviceTask camunda:type='external' camunda:topic='" + topic + "' ")
                .replace("</bpmn:userTask>", "</bpmn:serviceTask>");
    }

    /** A business rule task with the outcomes YES and NO. YES leads to the step. */
    public static String byTable(String decision, String step) {
        return "<bpmn:businessRuleTask id='@a' name='Look up' camunda:decisionRef='%s'>%s</bpmn:businessRuleTask>"
                        .formatted(decision, properties("outcomes", "YES,NO"))
                + flow("@a", "@g")
                + gateway("@g", "${decisions.outcome == 'YES'}", "@ia")
                + step.replace("@", "@i");
    }

    /** A process of the operator's own, which this event starts. */
    public static Drawing ownProcess(String id, String event, String step) {
        return new Drawing(id, """
                <bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:camunda="http://camunda.org/schema/1.0/bpmn" targetNamespace="own">
                <bpmn:process id="%s" isExecutable="true">
                <bpmn:startEvent id="Start"><bpmn:messageEventDefinition messageRef="Event"/></bpmn:startEvent>
                <bpmn:sequenceFlow id="Flow" sourceRef="Start" targetRef="End"/><bpmn:endEvent id="End"/>
                </bpmn:process><bpmn:message id="Event" name="%s"/><bpmn:error id="Error_CalledOff" errorCode="CALLED_OFF"/>
                </bpmn:definitions>""".formatted(id, event)).on("Flow", step);
    }

    public Drawing with(String table) {
        tables.put("table" + tables.size() + ".dmn", table);
        return this;
    }

    /** One folder with the worked examples of these names. */
    public static Path examples(String... names) throws IOException {
        Path folder = Scratch.folder("examples");
        for (String name : names) {
            FileSystemUtils.copyRecursively(EXAMPLE.resolveSibling(name), folder);
        }
        return folder;
    }

    public static String message(String name, String senders) {
        return "<bpmn:receiveTask id='@a' name='Weigh&#10;称重' messageRef='Own_%s'>%s</bpmn:receiveTask>"
                        .formatted(name, properties("senders", senders))
                + flow("@a", "NEXT");
    }

    public static String notice(String to) {
        return "<bpmn:sendTask id='@a' name='Tell' camunda:delegateExpression='${notify}'>%s</bpmn:sendTask>"
                        .formatted(properties("to", to, "zh", "请稍候 100% ${1+1}", "en", "Please wait"))
                + flow("@a", "NEXT");
    }

    public static String pause(String duration) {
        return "<bpmn:intermediateCatchEvent id='@a' name='Pause'>%s</bpmn:intermediateCatchEvent>"
                        .formatted(timer(duration))
                + flow("@a", "NEXT");
    }

    /** The task is skipped when the time is up. */
    public static String within(String duration, String task) {
        return task
                + "<bpmn:boundaryEvent id='@t' attachedToRef='@a'>%s</bpmn:boundaryEvent>".formatted(timer(duration))
                + flow("@t", "NEXT");
    }

    public static String onlyIf(String condition, String step) {
        return gateway("@a", condition, "@ia") + step.replace("@", "@i");
    }

    private static String userTask(String outcomes) {
        return "<bpmn:userTask id='@a' name='Check&#10;核对'>%s</bpmn:userTask>"
                .formatted(properties("outcomes", outcomes));
    }

    private static String gateway(String id, String condition, String then) {
        return "<bpmn:exclusiveGateway id='%s' name='Which way?' default='%s_NEXT'/>".formatted(id, id)
                + flow(id, "NEXT")
                + "<bpmn:sequenceFlow id='%s_if' sourceRef='%s' targetRef='%s'><bpmn:conditionExpression><![CDATA[%s]]></bpmn:conditionExpression></bpmn:sequenceFlow>"
                        .formatted(id, id, then, condition);
    }

    public static String flow(String from, String to) {
        return "<bpmn:sequenceFlow id='%s_%s' sourceRef='%s' targetRef='%s'/>".formatted(from, to, from, to);
    }

    private static String timer(String duration) {
        return "<bpmn:timerEventDefinition><bpmn:timeDuration>%s</bpmn:timeDuration></bpmn:timerEventDefinition>"
                .formatted(duration);
    }

    private static String properties(String... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> "<camunda:property name='%s' value='%s'/>".formatted(pairs[2 * i], pairs[2 * i + 1]))
                .collect(Collectors.joining(
                        "",
                        "<bpmn:extensionElements><camunda:properties>",
                        "</camunda:properties></bpmn:extensionElements>"));
    }

    /** Draws the step at the start of a flow. */
    public Drawing on(String flow, String step) {
        String prefix = "Own" + ++added;
        Matcher found = Pattern.compile("(<bpmn:sequenceFlow id=\"%s\"[^>]*targetRef=\")(\\w+)".formatted(flow))
                .matcher(xml);
        assertThat(found.find()).as(flow).isTrue();
        replace(
                found.group(),
                step.replace("@", prefix).replace("_NEXT", "_on").replace("NEXT", found.group(2)) + found.group(1)
                        + prefix + "a");
        Pattern.compile("messageRef='Own_(\\w+)'")
                .matcher(step)
                .results()
                .map(message -> "<bpmn:message id='Own_%1$s' name='%1$s'/>".formatted(message.group(1)))
                .filter(declaration -> !xml.contains(declaration))
                .forEach(declaration -> replace("</bpmn:process>", "</bpmn:process>" + declaration));
        return this;
    }

    public Drawing replace(String text, String with) {
        assertThat(xml.contains(text)).as(text).isTrue();
        xml = xml.replace(text, with);
        return this;
    }

    /** The first group of each match. */
    public List<String> all(String pattern) {
        return Pattern.compile(pattern)
                .matcher(xml)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** The flows on which an order may wait, with the status that it has there. */
    public SortedMap<String, String> openFlows() {
        return all(
                        "(sequenceFlow id=\"\\w+\"[^>]*>\\s*<bpmn:extensionElements>\\s*<camunda:properties>\\s*<camunda:property name=\"mayWaitAs\" value=\"\\w+)")
                .stream()
                .collect(Collectors.toMap(
                        found -> found.split("\"", -1)[1],
                        found -> found.substring(found.lastIndexOf('"') + 1),
                        (one, other) -> one,
                        TreeMap::new));
    }

    public List<String> faults() {
        var files = new HashMap<>(Map.of(process + ".bpmn", xml.getBytes(UTF_8)));
        tables.forEach((name, table) -> files.put(name, table.getBytes(UTF_8)));
        return DiagramCheck.of(files).faults().stream().map(Fault::toString).toList();
    }

    public Path savedIn(Path folder) throws IOException {
        Files.writeString(folder.resolve(process + ".bpmn"), xml);
        return folder;
    }

    /** Baton's own diagram is put back afterwards. What {@code start} began keeps this one. */
    public <T> T using(TestBaton baton, Supplier<T> start) {
        deploy(baton);
        try {
            return start.get();
        } finally {
            of(process).deploy(baton);
        }
    }

    public Deployment deploy(TestBaton baton) {
        // The tests make a hundred versions of a megabyte each, in the heap that they share with Baton.
        var cache =
                ((ProcessEngineConfigurationImpl) baton.engine.getProcessEngineConfiguration()).getDeploymentCache();
        List.copyOf(cache.getProcessDefinitionCache().keySet()).stream()
                .filter(id -> id.startsWith(process + ":"))
                .forEach(cache::removeProcessDefinition);
        var deployment = baton.engine.getRepositoryService().createDeployment().addString(process + ".bpmn", xml);
        tables.forEach(deployment::addString);
        return deployment.deploy();
    }
}
