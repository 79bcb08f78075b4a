package dev.baton.platform.engine.diagram;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The conditions that an operator's gateway may have: documented facts, compared with fixed values. */
public final class Conditions {
    /** {@code values} matches the literals that the fact can be compared with. */
    private record Fact(String values, Set<String> processes) {}

    public static final List<String> ERRAND_TYPES = List.of("PICKUP", "BUY", "ERRAND");

    private static final String OUTCOME = "decisions.outcome";
    private static final String NUMBER = "\\d{1,12}";
    private static final String ID = "['\"][\\p{L}\\p{N}_.@:+-]*['\"]";

    private static final Map<String, Fact> FACTS = Map.of(
            "facts.amountFen",
            new Fact(NUMBER, Set.of("errand", "ride")),
            "facts.campusId",
            new Fact(ID, Set.of("errand")),
            "facts.merchantId",
            new Fact(ID, Set.of("errand", "print")),
            "facts.type",
            new Fact("['\"](" + String.join("|", ERRAND_TYPES) + ")['\"]", Set.of("errand")),
            "facts.parcelCount",
            new Fact(NUMBER, Set.of("errand")),
            "facts.hour",
            new Fact(NUMBER, DiagramCheck.OPEN_TO_STEPS),
            OUTCOME,
            new Fact(ID, DiagramCheck.OPEN_TO_STEPS));

    private static final Pattern COMPARISON =
            Pattern.compile("([A-Za-z][\\w.]*+)\\s*(==|!=|<=|>=|<|>)\\s*(\\d++|'[^'\\\\]*+'|\"[^\"\\\\]*+\")");
    private static final int LONGEST = 1_000;

    private Conditions() {}

    /** Faults are reported at the flow's gateway, which has the label. */
    static void check(BpmnElement flow, BpmnElement gateway, String process, Findings faults) {
        String condition = flow.condition();
        boolean scripted = flow.find("conditionExpression")
                .filter(expression -> !Set.of("id", "type")
                        .containsAll(expression.attributes().keySet()))
                .isPresent();
        if (scripted || condition.length() > LONGEST || !isWellFormed(condition)) {
            faults.add(
                    gateway,
                    "不支持条件 %s。请只比较文档中列出的事实，如 ${facts.amountFen > 20000}，可用 && 和 || 连接；不能用脚本。",
                    "The condition %s is not supported. Compare only the documented facts, as in ${facts.amountFen > 20000}, joined with && or ||; no scripts.",
                    condition);
            return;
        }
        COMPARISON.matcher(condition).results().forEach(comparison -> {
            Fact fact = FACTS.get(comparison.group(1));
            if (fact == null || !fact.processes().contains(process)) {
                faults.add(
                        gateway,
                        "这里没有 %s。可用的有：%s。",
                        "There is no %s here. Use one of: %s.",
                        comparison.group(1),
                        FACTS.entrySet().stream()
                                .filter(known -> known.getValue().processes().contains(process))
                                .map(Map.Entry::getKey)
                                .sorted()
                                .collect(Collectors.joining(", ")));
            } else if (!comparison.group(3).matches(fact.values())
                    || (!fact.values().equals(NUMBER) && !comparison.group(2).matches("[=!]="))) {
                faults.add(
                        gateway,
                        "不能这样比较：%s。数字不加引号；其他值加引号，并用 == 或 !=；type 为 %s 之一。",
                        "%s cannot be compared so. Numbers take no quotes; other values take quotes and == or !=; a type is one of %s.",
                        comparison.group(),
                        ERRAND_TYPES);
            }
        });
    }

    /** The outcomes that a condition names. */
    static List<String> outcomesIn(String condition) {
        return COMPARISON
                .matcher(condition)
                .results()
                .filter(comparison -> comparison.group(1).equals(OUTCOME))
                .map(comparison -> comparison.group(3).replaceAll("['\"]", ""))
                .toList();
    }

    /** Replaces each comparison by a mark, and then folds the marks into one. */
    private static boolean isWellFormed(String condition) {
        if (condition.contains("§")) {
            return false;
        }
        String rest = COMPARISON.matcher(condition).replaceAll("§");
        String before;
        do {
            before = rest;
            rest = rest.replaceAll("§\\s*(&&|\\|\\||\\sand\\s|\\sor\\s)\\s*§|(!\\s*)?\\(\\s*§\\s*\\)", "§");
        } while (!rest.equals(before));
        return rest.matches("[$#]\\{\\s*§\\s*}");
    }
}
