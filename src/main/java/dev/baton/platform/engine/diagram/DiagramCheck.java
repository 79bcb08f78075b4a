package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.platform.engine.diagram.table.DecisionTable;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import java.io.ByteArrayInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.camunda.bpm.model.bpmn.Bpmn;
import org.camunda.bpm.model.xml.ModelException;
import org.springframework.core.NestedExceptionUtils;
import org.xml.sax.SAXException;

/** Finds all that Baton could not honour in a set of diagrams, tables and forms. It needs no database. */
public final class DiagramCheck {
    static final Set<String> OPEN_TO_STEPS = Set.of("errand", "ride", "print");

    static final int MAX_BYTES = 2_000_000;
    private static final int MAX_ELEMENTS = 1_000;
    private static final int LONGEST_LABEL = 255;

    /**
     * @param accepted the files under the names that they are deployed with: a process's, a table's or a form's id and
     *     the extension
     * @param warnings they do not stop the start
     */
    public record Result(Map<String, byte[]> accepted, List<Fault> faults, List<Fault> warnings) {}

    /** The forms and tables that a diagram may name, by their ids. */
    record Library(Set<String> forms, Map<String, DecisionTable> tables) {}

    private final Library library = new Library(new HashSet<>(), new HashMap<>());
    private final Map<String, String> unusedTables = new TreeMap<>();
    private final Result result = new Result(new TreeMap<>(), new ArrayList<>(), new ArrayList<>());

    private DiagramCheck() {
        BuiltIn.files().keySet().stream()
                .filter(name -> is(name, ".form"))
                .forEach(form -> library.forms().add(form.replaceFirst("\\.form$", "")));
    }

    /** @param files by their names */
    public static Result of(Map<String, byte[]> files) {
        var check = new DiagramCheck();
        // Forms and tables first, since diagrams name them.
        files.keySet().stream()
                .sorted(Comparator.comparing((String name) -> !is(name, ".form") && !is(name, ".dmn"))
                        .thenComparing(name -> name))
                .forEach(name -> check.file(name, requireNonNull(files.get(name))));
        check.unusedTables.forEach((id, name) -> check.result
                .warnings()
                .add(new Fault(
                        name,
                        null,
                        new Bilingual(
                                        "没有任务用到决策表 %s。请在业务规则任务中引用它；加价表的 ID 须为 surcharges。",
                                        "No task uses the table %s. Name it in a business rule task. A table of prices needs the id surcharges.")
                                .with(id))));
        return check.result;
    }

    /** What the engine reads of Baton's own diagram, with its revision, so that a test can tell when that must rise. */
    public static String fingerprintOf(String process) {
        BpmnFile file = BuiltIn.diagram(process).orElseThrow();
        return file.revision() + " "
                + Secrets.sha256(Stream.concat(file.nodes().stream(), file.flows().stream())
                        .map(element -> element.id() + BuiltInElementCheck.settingsOf(element, file, false))
                        .sorted()
                        .collect(Collectors.joining()));
    }

    private static boolean is(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private void file(String name, byte[] content) {
        var faults = new Findings(name);
        if (content.length > MAX_BYTES) {
            faults.addToFile("文件超过 2 MB。", "The file exceeds 2 MB.");
        } else {
            (is(name, ".form")
                            ? form(content, faults)
                            : is(name, ".dmn") ? table(name, content, faults) : diagram(name, content, faults))
                    .filter(deployedAs -> result.accepted().put(deployedAs, content) != null)
                    .ifPresent(deployedAs -> faults.addToFile(
                            "另一个文件也定义了 %s。请只留一个。", "Another file defines %s too. Keep one of them.", deployedAs));
        }
        result.faults().addAll(faults.all());
    }

    /** A form may ask for more, but without these two no task could be decided in it. */
    private Optional<String> form(byte[] content, Findings faults) {
        try {
            JsonNode form = Json.read(new String(content, StandardCharsets.UTF_8), JsonNode.class);
            if (form.path("id").asText().matches("[\\w.-]{1,64}")
                    && form.findValuesAsText("key").containsAll(List.of("outcome", "reason"))) {
                library.forms().add(form.path("id").asText());
                return Optional.of(form.path("id").asText() + ".form");
            }
            faults.addToFile(
                    "表单须有编号，以及 key 为 outcome 和 reason 的两个字段。",
                    "A form needs an id, and two fields with the keys outcome and reason.");
        } catch (UncheckedIOException notJson) {
            faults.addToFile(
                    "这不是 JSON 表单。请用 Camunda Modeler 保存为不带 BOM 的 UTF-8。",
                    "This is not a form in JSON. Save it with Camunda Modeler, as UTF-8 without a BOM.");
        }
        return Optional.empty();
    }

    private Optional<String> table(String name, byte[] content, Findings faults) {
        return DecisionTable.read(content, faults).map(table -> {
            library.tables().put(table.id(), table);
            if (!table.id().equals(DecisionTable.SURCHARGES)) {
                unusedTables.put(table.id(), name);
            }
            return table.id() + ".dmn";
        });
    }

    private Optional<String> diagram(String name, byte[] content, Findings faults) {
        BpmnFile file;
        try {
            file = BpmnFile.parse(content);
            if (file.isForCamunda8()) {
                faults.addToFile(
                        "这是 Camunda 8 的流程图，而 Baton 运行在 Camunda 7 上。请直接修改 Baton 自带流程图的副本，不要转换它。",
                        "This is a diagram for Camunda 8, and Baton runs on Camunda 7. Edit a copy of Baton's own file, without converting it.");
                return Optional.empty();
            }
            Bpmn.readModelFromStream(new ByteArrayInputStream(content));
        } catch (SAXException | ModelException unreadable) {
            faults.addToFile(
                    "这不是有效的 BPMN，或含有 DOCTYPE 和外部实体：%s 请用 Camunda Modeler 重新保存。",
                    "This is not valid BPMN, or it has a DOCTYPE or external entities: %s Save it again with Camunda Modeler.",
                    String.valueOf(NestedExceptionUtils.getMostSpecificCause(unreadable)
                            .getMessage()));
            return Optional.empty();
        }
        if (file.processes().size() != 1) {
            faults.addToFile(
                    "文件须恰好包含一个勾选了 Executable 的流程。",
                    "A file must hold one executable process. Tick Executable on one, and only one.");
            return Optional.empty();
        }
        Optional<BpmnFile> builtIn = BuiltIn.diagram(file.process().id());
        if (builtIn.isPresent() && file.revision().isEmpty()) {
            faults.addToFile(
                    "它复制自较早的 Baton，此后自带的流程图已有变化。请在新的副本上重做您的修改。",
                    "It was copied from an earlier Baton, whose diagram has changed since. Make your changes again on a new copy.");
        } else if (file.nodes().size() + file.flows().size() > MAX_ELEMENTS) {
            faults.addToFile("元素和连线合计不能超过 %s 个。", "It must not have more than %s elements and flows.", MAX_ELEMENTS);
        } else {
            builtIn.ifPresentOrElse(
                    known -> compare(name, file, known, faults), () -> OwnProcessCheck.run(file, library, faults));
            Stream.concat(file.nodes().stream(), Stream.of(file.process())).forEach(node -> checkTexts(node, faults));
            file.root().children("error").forEach(error -> checkTexts(error, faults));
            file.flows().forEach(flow -> checkFlow(flow, file, faults));
            file.nodes()
                    .forEach(node ->
                            unusedTables.remove(node.attribute("decisionRef").strip()));
        }
        return Optional.of(file.process().id() + ".bpmn");
    }

    private void compare(String name, BpmnFile file, BpmnFile builtIn, Findings faults) {
        if (!file.revision().equals(builtIn.revision())) {
            result.warnings()
                    .add(new Fault(
                            name,
                            null,
                            new Bilingual(
                                            "您复制之后，Baton 自带的流程图已有变化（修订 %s → %s）。请在新的副本上重做您的修改。",
                                            "Baton's own diagram has changed since you copied it (revision %s → %s). Make your changes again on a new copy.")
                                    .with(file.revision(), builtIn.revision())));
        }

        BuiltInElementCheck.run(file, builtIn, faults);
        new OwnElementCheck(
                        file,
                        node -> builtIn.node(node.id()).isEmpty(),
                        file.process().id(),
                        library,
                        faults)
                .run();
        new RouteCheck(file, builtIn, faults).run();
    }

    /** The engine would evaluate an expression in a task's name or description, or in an error's message. */
    private static void checkTexts(BpmnElement node, Findings faults) {
        String texts = node.attribute("name")
                + node.attribute("errorMessage")
                + node.children("documentation").map(BpmnElement::text).collect(Collectors.joining());
        if (texts.contains("${")
                || texts.contains("#{")
                || node.attribute("name").length() > LONGEST_LABEL
                || node.id().length() > 64
                || texts.length() > 4_000) {
            faults.add(
                    node,
                    "标签、说明和错误消息中不能有表达式；编号、标签和说明分别不能超过 64、255 和 4000 个字。",
                    "A label, a documentation or an error's message may hold no expression, and an id, a label and a documentation at most 64, 255 and 4,000 characters.");
        }
    }

    private static void checkFlow(BpmnElement flow, BpmnFile file, Findings faults) {
        BpmnElement source = file.node(flow.attribute("sourceRef")).orElse(flow);
        if (flow.children("extensionElements")
                .flatMap(extensions -> extensions.children().stream())
                .anyMatch(extension -> !extension.is("properties"))) {
            faults.add(source, "从它出发的连线带有监听器或脚本。请删除。", "A flow out of it has a listener or a script. Remove that.");
        }
        if (!source.parent().equals(flow.parent())
                || file.target(flow)
                        .filter(target -> target.parent().equals(flow.parent()) && !target.is("boundaryEvent"))
                        .isEmpty()) {
            faults.add(
                    source,
                    "从它出发的连线没有终点，或穿过了方框的边界。请重画。",
                    "A flow out of it leads nowhere, or crosses the border of a box. Draw it again.");
        }
    }
}
