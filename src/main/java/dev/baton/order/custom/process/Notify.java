package dev.baton.order.custom.process;

import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.custom.SubjectFacts;
import dev.baton.platform.engine.diagram.OwnStep;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.stereotype.Component;

/** An operator's send task. A party whom the order does not have yet is not told. */
@Component
record Notify(RunningSteps running, Feed feed) implements JavaDelegate {

    @Override
    public void execute(DelegateExecution execution) {
        OwnStep.Notify step = running.stepAt(execution, OwnStep.Notify.class);
        SubjectFacts.Subject subject = running.subjectOf(execution);
        feed.sendOnce(subject.parties().stream()
                .filter(party -> step.to().contains(party.role()))
                .map(party -> new Notice(party, "custom", subject.orderNo(), step.text(), false))
                .toList());
    }
}
