package dev.baton.order.custom.process;

import dev.baton.platform.engine.correlation.DeployedTables;
import dev.baton.platform.engine.diagram.Facts;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.platform.engine.task.Decisions;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.stereotype.Component;

/** An operator's business rule task. Where no row fits there is no outcome, and the next gateway takes its default. */
@Component
record ConsultTable(RunningSteps running, DeployedTables tables) implements JavaDelegate {

    @Override
    public void execute(DelegateExecution execution) {
        OwnStep.Table step = running.stepAt(execution, OwnStep.Table.class);
        Facts facts = running.subjectOf(execution).facts();
        execution.setVariables(Decisions.giving(tables.find(step.decision())
                .flatMap(table -> table.outcomeFor(facts))
                .orElse("")));
    }
}
