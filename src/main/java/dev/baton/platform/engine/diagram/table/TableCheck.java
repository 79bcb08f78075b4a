package dev.baton.platform.engine.diagram.table;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.TypedInput;
import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.diagram.Findings;
import dev.baton.platform.engine.diagram.Spellings;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.stream.StreamResult;
import org.camunda.bpm.dmn.engine.DmnDecision;
import org.camunda.bpm.dmn.engine.DmnEngineException;
import org.camunda.bpm.dmn.engine.impl.DmnDecisionTableImpl;
import org.camunda.bpm.dmn.engine.impl.DmnDecisionTableInputImpl;
import org.camunda.bpm.dmn.engine.impl.type.DefaultTypeDefinition;
import org.camunda.bpm.model.dmn.Dmn;
import org.camunda.bpm.model.dmn.DmnModelInstance;
import org.camunda.bpm.model.dmn.HitPolicy;
import org.camunda.bpm.model.dmn.instance.Decision;
import org.camunda.bpm.model.xml.ModelException;
import org.springframework.core.NestedExceptionUtils;

/**
 * Checks a DMN file as the engine has parsed it. Each expression is then replaced by what the check understood it to
 * be, so the engine evaluates nothing else, and evaluation cannot fail in the middle of an order's step.
 */
final class TableCheck {

    static final String LABEL = "label";
    static final String AMOUNT = "amountFen";

    private static final List<HitPolicy> POLICIES = List.of(HitPolicy.COLLECT, HitPolicy.FIRST, HitPolicy.UNIQUE);
    private static final int MOST_ROWS = 200;
    private static final int MOST_INPUTS = 20;
    private final Findings faults;

    TableCheck(Findings faults) {
        this.faults = faults;
    }

    Optional<DecisionTable> read(byte[] xml) {
        try {
            DmnModelInstance model = Dmn.readModelFromStream(new ByteArrayInputStream(xml));
            List<Decision> declared = List.copyOf(model.getModelElementsByType(Decision.class));
            Optional<HitPolicy> policy =
                    model.getModelElementsByType(org.camunda.bpm.model.dmn.instance.DecisionTable.class).stream()
                            .map(each -> each.getHitPolicy())
                            .findAny();
            if (policy.filter(each -> !POLICIES.contains(each)).isPresent()) {
                faults.addToFile(
                        "加价表的 Hit Policy 须为 Collect，其他表须为 First 或 Unique。",
                        "Use the hit policy Collect for surcharges, and First or Unique for any other table.");
                return Optional.empty();
            }
            List<DmnDecision> parsed =
                    declared.size() == 1 && policy.isPresent() ? DecisionTable.ENGINE.parseDecisions(model) : List.of();
            if (parsed.size() != 1 || !(parsed.get(0).getDecisionLogic() instanceof DmnDecisionTableImpl table)) {
                faults.addToFile(
                        "文件须恰好包含一个决策，且是决策表。请把每张表存成单独的文件。",
                        "A file must hold exactly one decision, which must be a decision table. Save each table in a file of its own.");
            } else if (!parsed.get(0).getKey().matches("[\\w.-]{1,64}")
                    || !requireNonNullElse(declared.get(0).getCamundaHistoryTimeToLiveString(), "1")
                            .matches(Spellings.DAYS)) {
                faults.addToFile(
                        "决策的 ID 须为至多 64 个字母或数字，History Time To Live 须为天数或留空。",
                        "Give the decision an id of up to 64 letters and digits, and a History Time To Live in days, or none.");
            } else if (table.getRules().size() > MOST_ROWS || table.getInputs().size() > MOST_INPUTS) {
                faults.addToFile(
                        "一张表最多 %s 行、%s 个输入列。", "A table has at most %s rows and %s inputs.", MOST_ROWS, MOST_INPUTS);
            } else {
                return read(parsed.get(0), table, textOf(model));
            }
        } catch (ModelException | DmnEngineException unreadable) {
            faults.addToFile(
                    "这不是有效的 DMN：%s 请用 Camunda Modeler 重新保存。",
                    "This is not valid DMN: %s Save it again with Camunda Modeler.",
                    String.valueOf(NestedExceptionUtils.getMostSpecificCause(unreadable)
                            .getMessage()));
        }
        return Optional.empty();
    }

    private Optional<DecisionTable> read(DmnDecision decision, DmnDecisionTableImpl table, String xml) {
        boolean prices = decision.getKey().equals(DecisionTable.SURCHARGES);
        List<Fact> inputs = table.getInputs().stream()
                .flatMap(input -> factOf(input, prices).stream())
                .toList();
        checkOutputs(table, prices);
        if (!faults.all().isEmpty()) {
            return Optional.empty();
        }
        List<DecisionTable.Row> rows = new RowCheck(table, inputs, prices, faults).read();
        return faults.all().isEmpty() ? Optional.of(new DecisionTable(decision, inputs, rows, xml)) : Optional.empty();
    }

    private Optional<Fact> factOf(DmnDecisionTableInputImpl input, boolean prices) {
        List<Fact> known = prices ? Fact.in(DecisionTable.SURCHARGES) : List.of(Fact.values());
        String name = TypedInput.tidy(Expressions.textOf(input.getExpression()));
        if (!Expressions.isFeel(input.getExpression())) {
            faults.addToFile(
                    "不支持表达式语言 %s。请改用 FEEL。",
                    "The expression language %s is not supported. Use FEEL.",
                    input.getExpression().getExpressionLanguage());
        }
        Optional<Fact> fact = Fact.named(name).filter(known::contains);
        fact.ifPresentOrElse(
                found -> {
                    Expressions.replace(input.getExpression(), found.key);
                    input.setInputVariable(null);
                },
                () -> faults.addToFile(
                        "输入列不能是“%s”。它的 Expression 须是这些事实之一：%s。",
                        "An input cannot be “%s”. Its expression must be one of these facts: %s.",
                        name,
                        Fact.list(known, "")));
        return fact;
    }

    private void checkOutputs(DmnDecisionTableImpl table, boolean prices) {
        var policy = table.getHitPolicyHandler().getHitPolicyEntry();
        List<String> names = table.getOutputs().stream()
                .map(output -> String.valueOf(output.getOutputName()))
                .sorted()
                .toList();
        if (prices
                && (policy.getHitPolicy() != HitPolicy.COLLECT
                        || policy.getAggregator() != null
                        || !names.equals(List.of(AMOUNT, LABEL)))) {
            faults.addToFile(
                    "surcharges 的 Hit Policy 须为 Collect，两个输出列须名为 label 和 amountFen。",
                    "surcharges needs the hit policy Collect, and two outputs named label and amountFen.");
        } else if (!prices
                && (!List.of(HitPolicy.FIRST, HitPolicy.UNIQUE).contains(policy.getHitPolicy()) || names.size() != 1)) {
            faults.addToFile(
                    "选择分支的表只能有一个输出列，Hit Policy 为 First 或 Unique。加价表的 ID 须为 surcharges。",
                    "A table that chooses a branch needs one output, and the hit policy First or Unique. A table of prices needs the id surcharges.");
        }
        // The Modeler gives each new column the type string, whatever it holds.
        table.getOutputs().forEach(output -> output.setTypeDefinition(new DefaultTypeDefinition()));
    }

    /** Without the declaration, which names the file's encoding. The model's own writer would add indents each time. */
    private static String textOf(DmnModelInstance model) {
        try {
            var text = new StringWriter();
            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            writer.transform(model.getDocument().getDomSource(), new StreamResult(text));
            return text.toString();
        } catch (TransformerException e) {
            throw new IllegalStateException(e);
        }
    }
}
