package dev.baton.order.custom.process;

import dev.baton.order.custom.SubjectFacts;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.diagram.OwnStep;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.springframework.stereotype.Component;

/** Finds the operator's step at which an execution stands, and the order or ticket that it is about. */
@Component
record RunningSteps(Diagrams diagrams, SubjectFacts subjects) {

    <S extends OwnStep> S stepAt(DelegateExecution execution, Class<S> kind) {
        return diagrams.stepOf(
                kind, processOf(execution), execution.getProcessDefinitionId(), execution.getCurrentActivityId());
    }

    SubjectFacts.Subject subjectOf(DelegateExecution execution) {
        return subjects.of(processOf(execution), execution.getProcessBusinessKey());
    }

    private static String processOf(DelegateExecution execution) {
        return ((ExecutionEntity) execution).getProcessDefinition().getKey();
    }
}
