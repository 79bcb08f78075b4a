package dev.baton.platform.engine.diagram.table;

import static dev.baton.support.Tables.choice;
import static dev.baton.support.Tables.surcharges;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.diagram.Facts;
import dev.baton.platform.engine.diagram.Fault;
import dev.baton.platform.engine.diagram.Findings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecisionTableTest {

    private static Facts facts(String size, int parcels, int hour, String condition) {
        return new Facts(
                0,
                0,
                "east",
                "12",
                "c1",
                "",
                "PICKUP",
                size,
                parcels,
                OffsetDateTime.parse("2027-01-02T00:00+08:00").withHour(hour),
                0,
                condition);
    }

    private static DecisionTable table(String xml) {
        return DecisionTable.trusted(xml.getBytes(UTF_8));
    }

    private static List<String> faults(String xml) {
        var faults = new Findings("t.dmn");
        DecisionTable.read(xml.getBytes(UTF_8), faults);
        return faults.all().stream().map(Fault::toString).toList();
    }

    private static List<String> lines(DecisionTable table, Facts facts) {
        return table.surchargesFor(facts).stream()
                .map(line -> line.label() + " " + line.amountFen().value())
                .toList();
    }

    @Test
    void theExampleAddsEachLineThatFits() throws IOException {
        DecisionTable example = table(Files.readString(Path.of("bpmn/examples/surcharges/surcharges.dmn")));

        assertThat(lines(example, facts("SMALL", 1, 12, ""))).isEmpty();
        assertThat(lines(example, facts("LARGE", 1, 5, "RAIN"))).containsExactly("雨雪天加价 200", "大件加价 300", "夜间加价 150");
        assertThat(example.valuesOf(Fact.CONDITION)).containsExactly("RAIN", "SNOW");
        assertThat(table(example.xml()).xml())
                .as("what is stored reads as itself")
                .isEqualTo(example.xml());
    }

    @Test
    void cellsAsPeopleTypeThemMeanTheSame() {
        DecisionTable typed = table(surcharges(
                " size |parcelCount|condition|weekday",
                "“large”|＞＝ ２|not(' rain ')|[6..7]|“大件（重） ${1+1}”|３００",
                "|||||",
                "-|||| 'Free'|0"));

        assertThat(lines(typed, facts("LARGE", 2, 12, ""))).containsExactly("大件（重） ${1+1} 300");
        assertThat(lines(typed, facts("LARGE", 2, 12, "RAIN"))).isEmpty();
        assertThat(lines(typed, facts("LARGE", 1, 12, ""))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "GBK"})
    void aFileInAnyEncodingIsStoredAsTheSameText(String encoding) {
        String xml = surcharges("campusId", "'East'|'雨天'|200");
        DecisionTable file = DecisionTable.trusted(
                ("<?xml version='1.0' encoding='" + encoding + "'?>" + xml).getBytes(Charset.forName(encoding)));

        assertThat(lines(table(file.xml()), facts("SMALL", 1, 12, ""))).containsExactly("雨天 200");
    }

    static Stream<Arguments> wrong() {
        String fine = "'SMALL'|1|'A'|100";
        Function<String, String> secondRow = row -> surcharges("size|hour", fine, row);
        return Stream.of(
                Arguments.of(
                        "Row 2: size cannot be “LARGE”. Write values in quotes", secondRow.apply("LARGE||'A'|100")),
                Arguments.of("such as \"SMALL\",\"MEDIUM\",\"LARGE\"", secondRow.apply("'HUGE'||'A'|100")),
                Arguments.of("Row 2: hour cannot be “[22..6]”", secondRow.apply("|[22..6]|'A'|100")),
                Arguments.of("Row 2: hour", secondRow.apply("|count(for i in 1..999999999 return i) > 0|'A'|100")),
                Arguments.of("Row 2: amountFen", secondRow.apply("||'A'|-100")),
                Arguments.of("200 is 2 yuan", secondRow.apply("||'A'|1.5")),
                Arguments.of("Row 2: amountFen", secondRow.apply("||'A'|100001")),
                Arguments.of("Row 2: amountFen", secondRow.apply("||'A'|parcelCount * 100")),
                Arguments.of("Row 2: amountFen", secondRow.apply("'LARGE'||'A'|")),
                Arguments.of("Row 2: label", secondRow.apply("||'A' + customerId|100")),
                Arguments.of("Row 2: label", secondRow.apply("||' '|100")),
                Arguments.of("Row 2: label", secondRow.apply("||${ledger.post()}|100")),
                Arguments.of(
                        "Row 1: label",
                        secondRow
                                .apply(fine)
                                .replace("<outputEntry ", "<outputEntry expressionLanguage='javascript' ")),
                Arguments.of(
                        "juel is not supported. Use FEEL",
                        secondRow.apply(fine).replace("<definitions ", "<definitions expressionLanguage='juel' ")),
                Arguments.of("buildingId, campusId, condition", surcharges("weight", "1|'A'|100")),
                Arguments.of("An input cannot be “amountFen”", surcharges("amountFen", "1|'A'|100")),
                Arguments.of(
                        "needs the hit policy Collect", secondRow.apply(fine).replace("COLLECT", "FIRST")),
                Arguments.of("named label and amountFen", secondRow.apply(fine).replace("name='label'", "name='text'")),
                Arguments.of("hit policy First or Unique", choice("risk", "COLLECT", "hour", "1|'YES'")),
                Arguments.of(
                        "Use the hit policy Collect for surcharges", choice("risk", "PRIORITY", "hour", "1|'YES'")),
                Arguments.of("Row 1: weekday", choice("risk", "FIRST", "weekday", "0,6|'YES'")),
                Arguments.of("Row 1: outcome", choice("risk", "FIRST", "hour", "1|true")),
                Arguments.of(
                        "Row 3: an order could fit row 1 too",
                        choice(
                                "risk",
                                "UNIQUE",
                                "hour|size",
                                "<6|not('LARGE')|'A'",
                                "|'LARGE'|'B'",
                                "[5..9]|'SMALL'|'C'")),
                Arguments.of(
                        "at most 200 rows",
                        surcharges("size|hour", Collections.nCopies(201, fine).toArray(String[]::new))),
                Arguments.of(
                        "a file of its own",
                        secondRow
                                .apply(fine)
                                .replaceAll(
                                        "<decisionTable.*</decisionTable>",
                                        "<literalExpression><text>1</text></literalExpression>")),
                Arguments.of(
                        "not valid DMN",
                        "<!DOCTYPE d [<!ENTITY x SYSTEM 'file:///etc/hostname'>]>" + secondRow.apply(fine)),
                Arguments.of("not valid DMN", "size,label"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrong")
    void aWrongTableNamesItsRowAndWhatToWrite(String words, String xml) {
        assertThat(faults(xml))
                .anySatisfy(fault -> assertThat(fault).contains(words).containsPattern("\\p{IsHan}"));
    }

    /** The engine would throw in the middle of an order's step if the check let an overlap through. */
    @Test
    void twoRowsAreRefusedAsOverlappingExactlyIfTheEngineFindsAnHourThatFitsBoth() {
        var random = new Random(7);
        Supplier<String> test = () -> {
            int bound = 1 + random.nextInt(9);
            String plain = List.of("%d", "<%d", "<=%d", ">%d", ">=%d", "[%d..12]", "]%d..12[", "(%d..12],0")
                    .get(random.nextInt(8))
                    .formatted(bound);
            return random.nextInt(4) == 0 ? "not(" + plain + ")" : plain;
        };
        for (int i = 0; i < 60; i++) {
            String one = test.get();
            String other = test.get();
            DecisionTable both = table(surcharges("hour", one + "|'A'|1", other + "|'B'|1"));
            boolean overlap = IntStream.range(0, 15)
                    .anyMatch(hour ->
                            both.surchargesFor(facts("SMALL", 1, hour, "")).size() == 2);

            assertThat(faults(choice("risk", "UNIQUE", "hour", one + "|'A'", other + "|'B'")))
                    .as("%s and %s", one, other)
                    .hasSize(overlap ? 1 : 0);
        }
    }
}
