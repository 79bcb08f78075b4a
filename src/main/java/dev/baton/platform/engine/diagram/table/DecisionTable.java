package dev.baton.platform.engine.diagram.table;

import dev.baton.core.Fen;
import dev.baton.core.TypedInput;
import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.diagram.Facts;
import dev.baton.platform.engine.diagram.Fault;
import dev.baton.platform.engine.diagram.Findings;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.camunda.bpm.dmn.engine.DmnDecision;
import org.camunda.bpm.dmn.engine.DmnDecisionRuleResult;
import org.camunda.bpm.dmn.engine.DmnEngine;
import org.camunda.bpm.dmn.engine.DmnEngineConfiguration;

/** An operator's DMN table that has passed {@link TableCheck}. Thread-safe. */
public final class DecisionTable {

    /** The id of the decision that prices errands. Any other chooses an outcome. */
    public static final String SURCHARGES = "surcharges";

    /**
     * @param number from 1, as the Modeler shows it
     * @param outputs without quotes, in the order of the columns
     */
    record Row(int number, List<Cell> cells, List<String> outputs) {}

    /** Not the process engine's own, so that it knows no bean, and works without a database. */
    static final DmnEngine ENGINE =
            DmnEngineConfiguration.createDefaultDmnEngineConfiguration().buildEngine();

    private final DmnDecision decision;
    private final List<Fact> inputs;
    private final List<Row> rows;
    private final String xml;

    DecisionTable(DmnDecision decision, List<Fact> inputs, List<Row> rows, String xml) {
        this.decision = decision;
        this.inputs = inputs;
        this.rows = rows;
        this.xml = xml;
    }

    /** Empty if anything is added to {@code faults}. */
    public static Optional<DecisionTable> read(byte[] xml, Findings faults) {
        return new TableCheck(faults).read(xml);
    }

    /** For a table that was checked when it was stored. */
    public static DecisionTable trusted(byte[] xml) {
        var faults = new Findings("");
        return read(xml, faults).orElseThrow(() -> new IllegalStateException(Fault.list(faults.all())));
    }

    public String id() {
        return decision.getKey();
    }

    /** As text, whichever encoding its file had. */
    public String xml() {
        return xml;
    }

    public List<Fact> inputs() {
        return inputs;
    }

    /** The outcome of each row, by its number. */
    public SortedMap<Integer, String> outcomes() {
        var outcomes = new TreeMap<Integer, String>();
        rows.forEach(row -> outcomes.put(row.number(), row.outputs().get(0)));
        return outcomes;
    }

    /** The values of this fact that its cells name. */
    public List<String> valuesOf(Fact fact) {
        return rows.stream()
                .flatMap(row -> IntStream.range(0, inputs.size())
                        .filter(column -> inputs.get(column) == fact)
                        .mapToObj(row.cells()::get))
                .flatMap(cell -> cell.texts().stream())
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** Empty if no row fits. */
    public Optional<String> outcomeFor(Facts facts) {
        return evaluate(facts).stream().findFirst().map(result -> result.<String>getFirstEntry());
    }

    public List<Surcharge> surchargesFor(Facts facts) {
        return evaluate(facts).stream()
                .map(result -> new Surcharge(
                        result.getEntry(TableCheck.LABEL),
                        Fen.of(result.<Number>getEntry(TableCheck.AMOUNT).longValue())))
                .filter(line -> !line.amountFen().isZero())
                .toList();
    }

    private List<DmnDecisionRuleResult> evaluate(Facts facts) {
        var variables = new HashMap<String, Object>();
        inputs.forEach(fact -> variables.put(
                fact.key, fact.ignoresCase() ? TypedInput.fold(fact.of(facts).toString()) : fact.of(facts)));
        return ENGINE.evaluateDecisionTable(decision, variables);
    }
}
