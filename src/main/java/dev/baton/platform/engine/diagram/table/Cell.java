package dev.baton.platform.engine.diagram.table;

import dev.baton.core.TypedInput;
import dev.baton.platform.engine.diagram.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The test in one input cell, if it is data: fixed values or ranges, perhaps inside {@code not( )}. FEEL can do much
 * more, and none of that is let through to the engine.
 *
 * @param feel what the engine evaluates
 * @param texts the values that it names, without quotes
 */
record Cell(String feel, boolean negated, List<Range> ranges, List<String> texts) {

    /** With both ends. */
    record Range(long from, long to) {}

    private static final Cell ANY = new Cell("-", true, List.of(), List.of());
    private static final Pattern NOT = Pattern.compile("not\\s*\\((.*)\\)", Pattern.DOTALL);
    private static final Pattern COMPARISON = Pattern.compile("(<=|>=|<|>|)\\s*(\\d{1,12})");
    private static final Pattern INTERVAL =
            Pattern.compile("([\\[\\](])\\s*(\\d{1,12})\\s*\\.\\.\\s*(\\d{1,12})\\s*([\\[\\])])");
    private static final Pattern TEXT = Pattern.compile("\"([\\p{L}\\p{N}_.@:+#() -]{0,64})\"");
    private static final int LONGEST = 2_000;

    /** Empty if it is no such test, or names a value that the fact never has. */
    static Optional<Cell> parse(String typed, Fact fact) {
        String tidy = straightQuotes(TypedInput.tidy(typed));
        if (tidy.isEmpty() || tidy.equals("-")) {
            return Optional.of(ANY);
        }
        Matcher not = NOT.matcher(tidy);
        boolean negated = not.matches();
        List<String> terms = Stream.of((negated ? not.group(1) : tidy).split(",", -1))
                .map(String::strip)
                .toList();
        var ranges = new ArrayList<Range>();
        var texts = new ArrayList<String>();
        if (fact.kind == Fact.Kind.NUMBER) {
            terms.forEach(
                    term -> rangeOf(term).filter(range -> canOccur(range, fact)).ifPresent(ranges::add));
        } else {
            terms.forEach(term -> textOf(term, fact).ifPresent(texts::add));
        }
        if (tidy.length() > LONGEST || ranges.size() + texts.size() < terms.size()) {
            return Optional.empty();
        }
        String feel = Stream.concat(
                        ranges.stream().map(range -> "[%s..%s]".formatted(range.from(), range.to())),
                        texts.stream().map(text -> '"' + text + '"'))
                .collect(Collectors.joining(","));
        return Optional.of(new Cell(negated ? "not(" + feel + ")" : feel, negated, ranges, texts));
    }

    static String straightQuotes(String typed) {
        return typed.strip().replaceAll("[“”＂]", "\"");
    }

    private static Optional<Range> rangeOf(String term) {
        Matcher comparison = COMPARISON.matcher(term);
        Matcher interval = INTERVAL.matcher(term);
        Optional<Range> range = Optional.empty();
        if (comparison.matches()) {
            long bound = Long.parseLong(comparison.group(2));
            range = Optional.of(
                    switch (comparison.group(1)) {
                        case "<" -> new Range(0, bound - 1);
                        case "<=" -> new Range(0, bound);
                        case ">" -> new Range(bound + 1, Long.MAX_VALUE - 1);
                        case ">=" -> new Range(bound, Long.MAX_VALUE - 1);
                        default -> new Range(bound, bound);
                    });
        } else if (interval.matches()) {
            range = Optional.of(new Range(
                    Long.parseLong(interval.group(2)) + (interval.group(1).equals("[") ? 0 : 1),
                    Long.parseLong(interval.group(3)) - (interval.group(4).equals("]") ? 0 : 1)));
        }
        return range.filter(each -> each.from() <= each.to());
    }

    private static boolean canOccur(Range range, Fact fact) {
        return switch (fact) {
            case HOUR -> range.from() <= 23;
            case WEEKDAY -> range.from() <= 7 && range.to() >= 1;
            default -> true;
        };
    }

    private static Optional<String> textOf(String term, Fact fact) {
        return Optional.of(TEXT.matcher(term))
                .filter(Matcher::matches)
                .map(text -> text.group(1).strip())
                .map(text -> fact.ignoresCase() ? TypedInput.fold(text) : text)
                .filter(fact::canBe);
    }

    /**
     * Whether some value passes both tests. It is enough to try the values at their boundaries, and one value that
     * neither names.
     */
    boolean overlaps(Cell other, Fact fact) {
        if (fact.kind == Fact.Kind.NUMBER) {
            return Stream.concat(
                            Stream.of(0L),
                            Stream.concat(ranges.stream(), other.ranges.stream())
                                    .flatMap(range -> Stream.of(range.from(), range.to() + 1)))
                    .anyMatch(number -> number < Long.MAX_VALUE && admits(number) && other.admits(number));
        }
        Stream<String> candidates = fact.choices().isEmpty()
                ? Stream.of(texts, other.texts, List.of("\"")).flatMap(List::stream)
                : fact.choices().stream();
        return candidates.anyMatch(
                text -> texts.contains(text) != negated && other.texts.contains(text) != other.negated);
    }

    private boolean admits(long number) {
        return ranges.stream().anyMatch(range -> range.from() <= number && number <= range.to()) != negated;
    }
}
