package dev.baton.platform.engine.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import java.time.Clock;
import java.util.Optional;
import org.camunda.bpm.engine.impl.context.Context;
import org.camunda.bpm.engine.variable.VariableMap;
import org.camunda.bpm.engine.variable.Variables;
import org.springframework.stereotype.Repository;

/** Who decided each user task, how and why. Diagrams read {@code ${decisions.outcome}} at the gateway after one. */
@Repository
public class Decisions {

    private static final String OWN_OUTCOME = "ownOutcome";

    private record Asked(String kind) {}

    private final Jdbc jdbc;
    private final Clock clock;
    private final StaffLog log;

    Decisions(Jdbc jdbc, Clock clock, StaffLog log) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.log = log;
    }

    public String getOutcome() {
        return DelegateInputs.get(Decision.class).outcome();
    }

    /** What an operator's gateway reads: the outcome of the table, worker or person that came last. */
    public String getOwnOutcome() {
        return Context.getBpmnExecutionContext().getExecution().getVariable(OWN_OUTCOME) instanceof String outcome
                ? outcome
                : getOutcome();
    }

    /** The variables that give the next gateway this outcome. They are transient, so no later step finds them. */
    public static VariableMap giving(String outcome) {
        return Variables.putValueTyped(OWN_OUTCOME, Variables.stringValue(outcome, true));
    }

    public Optional<Decision> of(String taskId) {
        return jdbc.sql("select *, actor_role || ':' || actor as by from decision where task_id = ?", taskId)
                .optional(Decision.class);
    }

    /** Whether a person has given this outcome to any task of the process with this business key. */
    public boolean include(String subject, String outcome) {
        return jdbc.exists("select from decision where subject = ? and outcome = ?", subject, outcome);
    }

    public void record(String kind, Decision decision) {
        jdbc.sql("""
                        insert into decision (task_id, kind, order_no, subject, outcome, reason, details, actor, actor_role, at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(
                        decision.taskId(),
                        kind,
                        decision.orderNo(),
                        decision.subject(),
                        decision.outcome(),
                        decision.reason(),
                        decision.details(),
                        decision.by().subject(),
                        decision.by().role(),
                        clock.instant())
                .update();
        log.record(
                decision.by(),
                StaffAction.of(StaffAction.Kind.DECISION, decision.outcome(), decision.subject())
                        .about(decision.orderNo())
                        .because(decision.reason())
                        .changing(new Asked(kind), Json.read(decision.details(), JsonNode.class)));
    }
}
