package dev.baton.order.custom.process;

import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.custom.SubjectFacts;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.diagram.OwnStep;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.springframework.stereotype.Component;

/** An operator's send task. A party whom the order does not have yet is not told. */
@Component
class Notify implements JavaDelegate {

    private final Diagrams diagrams;
    private final SubjectFacts subjects;
    private final Feed feed;

    Notify(Diagrams diagrams, SubjectFacts subjects, Feed feed) {
        this.diagrams = diagrams;
        this.subjects = subjects;
        this.feed = feed;
    }

    @Override
    public void execute(DelegateExecution execution) {
        String process = ((ExecutionEntity) execution).getProcessDefinition().getKey();
        OwnStep.Notify step = diagrams.stepOf(
                OwnStep.Notify.class, process, execution.getProcessDefinitionId(), execution.getCurrentActivityId());
        SubjectFacts.Subject subject = subjects.of(process, execution.getProcessBusinessKey());
        feed.sendOnce(subject.parties().stream()
                .filter(party -> step.to().contains(party.role()))
                .map(party -> new Notice(party, "custom", subject.orderNo(), step.text(), false))
                .toList());
    }
}
