package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The conditions that an operator's gateway may have: documented facts, compared with fixed values. */
final class Conditions {
    static final String OUTCOME = "decisions.outcome";
    private static final String NUMBER = "\\d{1,12}";
    private static final String ID = "['\"][\\p{L}\\p{N}_.@:+-]*['\"]";

    private static final String PREFIX = "facts.";

    private static final Pattern COMPARISON =
            Pattern.compile("([A-Za-z][\\w.]*+)\\s*(==|!=|<=|>=|<|>)\\s*(\\d++|'[^'\\\\]*+'|\"[^\"\\\\]*+\")");
    private static final int LONGEST = 1_000;

    private Conditions() {}

    /** Faults are reported at the flow's gateway, which has the label. */
    static void check(BpmnElement flow, BpmnElement gateway, String scope, Findings faults) {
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
            String name = comparison.group(1);
            Optional<Fact> fact = Fact.in(scope).stream()
                    .filter(known -> name.equals(PREFIX + known.key))
                    .findAny();
            if (fact.isEmpty() && !name.equals(OUTCOME)) {
                faults.add(
                        gateway,
                        "这里没有 %s。可用的有：%s, %s。",
                        "There is no %s here. Use one of: %s, %s.",
                        name,
                        OUTCOME,
                        Fact.list(Fact.in(scope), PREFIX));
            } else if (!fits(fact, comparison.group(2), comparison.group(3))) {
                List<String> choices = fact.map(Fact::choices).orElse(List.of());
                faults.add(
                        gateway,
                        "不能这样比较：%s。数字不加引号；其他值加引号，并用 == 或 !=；%s。",
                        "%s cannot be compared in this way. Numbers take no quotes; other values take quotes and == or !=; %s.",
                        comparison.group(),
                        choices.isEmpty()
                                ? new Bilingual("天气等状况用大写", "a condition is in capitals")
                                : new Bilingual("它是 %s 之一", "this is one of %s").with(choices));
            }
        });
    }

    /** @param fact empty for the outcome */
    private static boolean fits(Optional<Fact> fact, String operator, String literal) {
        if (fact.filter(known -> known.kind == Fact.Kind.NUMBER).isPresent()) {
            return literal.matches(NUMBER);
        }
        return operator.matches("[=!]=")
                && literal.matches(ID)
                && fact.map(known -> known.canBe(literal.substring(1, literal.length() - 1)))
                        .orElse(true);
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

    /** Replaces each comparison with a placeholder, and then reduces the operators until one placeholder is left. */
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
