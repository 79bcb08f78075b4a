package dev.baton.order.custom.process;

import dev.baton.order.custom.SubjectFacts;
import dev.baton.platform.engine.correlation.DeployedTables;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.diagram.Facts;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.platform.engine.task.Decisions;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.springframework.stereotype.Component;

/** An operator's business rule task. Where no row fits there is no outcome, and the next gateway takes its default. */
@Component
class ConsultTable implements JavaDelegate {

    private final Diagrams diagrams;
    private final DeployedTables tables;
    private final SubjectFacts subjects;

    ConsultTable(Diagrams diagrams, DeployedTables tables, SubjectFacts subjects) {
        this.diagrams = diagrams;
        this.tables = tables;
        this.subjects = subjects;
    }

    @Override
    public void execute(DelegateExecution execution) {
        String process = ((ExecutionEntity) execution).getProcessDefinition().getKey();
        OwnStep.Table step = diagrams.stepOf(
                OwnStep.Table.class, process, execution.getProcessDefinitionId(), execution.getCurrentActivityId());
        Facts facts = subjects.of(process, execution.getProcessBusinessKey()).facts();
        execution.setVariables(Decisions.giving(tables.find(step.decision())
                .flatMap(table -> table.outcomeFor(facts))
                .orElse("")));
    }
}
