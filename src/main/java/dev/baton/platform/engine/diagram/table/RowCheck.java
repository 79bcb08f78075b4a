package dev.baton.platform.engine.diagram.table;

import dev.baton.core.Bilingual;
import dev.baton.core.TypedInput;
import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.diagram.Findings;
import dev.baton.platform.engine.diagram.Spellings;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.camunda.bpm.dmn.engine.impl.DmnDecisionTableImpl;
import org.camunda.bpm.dmn.engine.impl.DmnDecisionTableOutputImpl;
import org.camunda.bpm.dmn.engine.impl.DmnDecisionTableRuleImpl;
import org.camunda.bpm.dmn.engine.impl.DmnExpressionImpl;
import org.camunda.bpm.model.dmn.HitPolicy;
import org.springframework.util.StringUtils;

/** Checks the rows of a table whose columns have passed, and drops the empty ones. */
final class RowCheck {

    private static final long HIGHEST_FEN = 100_000;
    private static final Pattern A_LABEL = Pattern.compile("\"(?=.*[^\\s\"])([^\"\\\\\\p{Cc}]{1,40})\"");
    private static final Pattern AN_OUTCOME = Pattern.compile("\"(" + Spellings.CODE + ")\"");

    private final DmnDecisionTableImpl table;
    private final List<Fact> inputs;
    private final boolean prices;
    private final Findings faults;

    RowCheck(DmnDecisionTableImpl table, List<Fact> inputs, boolean prices, Findings faults) {
        this.table = table;
        this.inputs = inputs;
        this.prices = prices;
        this.faults = faults;
    }

    List<DecisionTable.Row> read() {
        var rows = new ArrayList<DecisionTable.Row>();
        var kept = new ArrayList<DmnDecisionTableRuleImpl>();
        for (int number = 1; number <= table.getRules().size(); number++) {
            DmnDecisionTableRuleImpl rule = table.getRules().get(number - 1);
            if (Stream.concat(rule.getConditions().stream(), rule.getConclusions().stream())
                    .anyMatch(entry -> !Expressions.textOf(entry).matches("-?"))) {
                rows.add(new DecisionTable.Row(number, cellsOf(number, rule), outputsOf(number, rule)));
                kept.add(rule);
            }
        }
        table.setRules(kept);
        if (faults.all().isEmpty()
                && table.getHitPolicyHandler().getHitPolicyEntry().getHitPolicy() == HitPolicy.UNIQUE) {
            checkUnique(rows);
        }
        return rows;
    }

    private List<Cell> cellsOf(int row, DmnDecisionTableRuleImpl rule) {
        var cells = new ArrayList<Cell>();
        for (int column = 0; column < inputs.size(); column++) {
            DmnExpressionImpl entry = rule.getConditions().get(column);
            Fact fact = inputs.get(column);
            Cell.parse(Expressions.textOf(entry), fact)
                    .filter(any -> Expressions.isFeel(entry))
                    .ifPresentOrElse(
                            cell -> {
                                cells.add(cell);
                                Expressions.replace(entry, cell.feel());
                            },
                            () -> refuse(row, fact.key, entry, testsFor(fact)));
        }
        return cells;
    }

    private static Bilingual testsFor(Fact fact) {
        if (fact.kind == Fact.Kind.NUMBER) {
            return new Bilingual(
                    "请写整数或从小到大的范围，如 3、[1..5] 或 >=22,<6（钟点为 0 至 23，星期为 1 至 7）",
                    "Write whole numbers or rising ranges, such as 3, [1..5] or >=22,<6 (hours are 0 to 23, and weekdays 1 to 7)");
        }
        List<String> examples =
                fact.choices().isEmpty() ? List.of(fact.kind == Fact.Kind.WORD ? "RAIN" : "12") : fact.choices();
        return new Bilingual("请写带引号的值，如 %s", "Write values in quotes, such as %s")
                .with(examples.stream().collect(Collectors.joining("\",\"", "\"", "\"")));
    }

    private List<String> outputsOf(int row, DmnDecisionTableRuleImpl rule) {
        var outputs = new ArrayList<String>();
        for (int column = 0; column < table.getOutputs().size(); column++) {
            DmnDecisionTableOutputImpl output = table.getOutputs().get(column);
            DmnExpressionImpl entry = rule.getConclusions().get(column);
            String typed = Expressions.isFeel(entry) ? Cell.straightQuotes(Expressions.textOf(entry)) : "";
            if (prices && output.getOutputName().equals(TableCheck.AMOUNT)) {
                String fen = TypedInput.fold(typed);
                if (!fen.matches("0|[1-9]\\d{0,8}") || Long.parseLong(fen) > HIGHEST_FEN) {
                    refuse(
                            row,
                            TableCheck.AMOUNT,
                            entry,
                            new Bilingual(
                                            "请写 0 至 %s 的整数，单位是分：200 即 2 元",
                                            "Write a whole number of fen from 0 to %s: 200 is 2 yuan")
                                    .with(HIGHEST_FEN));
                }
                Expressions.replace(entry, fen);
                outputs.add(fen);
                continue;
            }
            Matcher text = prices ? A_LABEL.matcher(typed) : AN_OUTCOME.matcher(TypedInput.fold(typed));
            if (text.matches()) {
                Expressions.replace(entry, text.group());
                outputs.add(text.group(1));
            } else {
                refuse(
                        row,
                        prices ? TableCheck.LABEL : "outcome",
                        entry,
                        prices
                                ? new Bilingual(
                                        "请写带引号的名称，至多 40 个字，如 \"雨天加价\"",
                                        "Write a name of up to 40 characters in quotes, such as \"Rain\"")
                                : new Bilingual(
                                        "请写带引号的结果，如 \"REVIEW\"", "Write an outcome in quotes, such as \"REVIEW\""));
            }
        }
        return outputs;
    }

    private void checkUnique(List<DecisionTable.Row> rows) {
        for (DecisionTable.Row row : rows) {
            rows.stream()
                    .takeWhile(earlier -> earlier.number() < row.number())
                    .filter(earlier -> IntStream.range(0, inputs.size())
                            .allMatch(column -> earlier.cells()
                                    .get(column)
                                    .overlaps(row.cells().get(column), inputs.get(column))))
                    .findFirst()
                    .ifPresent(earlier -> faults.addToFile(
                            "第 %s 行：有的订单也符合第 %s 行。请把两行分开，或把 Hit Policy 改为 First。",
                            "Row %s: an order could fit row %s too. Make their conditions exclusive, or use the hit policy First.",
                            row.number(),
                            earlier.number()));
        }
    }

    private void refuse(int row, String column, DmnExpressionImpl entry, Bilingual remedy) {
        faults.addToFile(
                "第 %s 行：%s 不能是“%s”。%s；不能用脚本、函数或算式。",
                "Row %s: %s cannot be “%s”. %s; no script, function or sum.",
                row,
                column,
                StringUtils.truncate(Expressions.textOf(entry), 60),
                remedy);
    }
}
