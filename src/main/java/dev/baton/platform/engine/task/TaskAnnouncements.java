package dev.baton.platform.engine.task;

import static java.util.Objects.requireNonNullElse;

import dev.baton.platform.engine.correlation.DelegateInputs;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.diagram.TaskKind;
import java.util.List;
import org.camunda.bpm.engine.delegate.TaskListener;
import org.camunda.bpm.engine.impl.bpmn.behavior.UserTaskActivityBehavior;
import org.camunda.bpm.engine.impl.bpmn.parser.AbstractBpmnParseListener;
import org.camunda.bpm.engine.impl.persistence.entity.TaskEntity;
import org.camunda.bpm.engine.impl.pvm.process.ActivityImpl;
import org.camunda.bpm.engine.impl.pvm.process.ScopeImpl;
import org.camunda.bpm.engine.impl.task.TaskDefinition;
import org.camunda.bpm.engine.impl.util.xml.Element;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Publishes {@link TaskChanged}, however a task closes: by a decision, a timer, a late answer or its order's end. */
@Component
public class TaskAnnouncements extends AbstractBpmnParseListener {

    private final TaskTable table;
    private final Diagrams diagrams;
    private final ApplicationEventPublisher listeners;

    TaskAnnouncements(TaskTable table, Diagrams diagrams, ApplicationEventPublisher listeners) {
        this.table = table;
        this.diagrams = diagrams;
        this.listeners = listeners;
    }

    @Override
    public void parseUserTask(Element element, ScopeImpl scope, ActivityImpl activity) {
        TaskDefinition definition = ((UserTaskActivityBehavior) activity.getActivityBehavior()).getTaskDefinition();
        definition.addBuiltInTaskListener(
                TaskListener.EVENTNAME_CREATE, task -> announce(TaskChanged.OPENED, (TaskEntity) task));
        for (String closing : List.of(TaskListener.EVENTNAME_COMPLETE, TaskListener.EVENTNAME_DELETE)) {
            definition.addBuiltInTaskListener(closing, task -> announce(TaskChanged.CLOSED, (TaskEntity) task));
        }
    }

    private void announce(String type, TaskEntity task) {
        TaskKind kind = diagrams.taskAt(
                task.getProcessDefinition().getKey(), task.getProcessDefinitionId(), task.getTaskDefinitionKey());
        String subject = requireNonNullElse(task.getExecution().getProcessBusinessKey(), "");
        listeners.publishEvent(new TaskChanged(
                type,
                task.getId(),
                kind.kind(),
                task.getTaskDefinitionKey(),
                subject,
                (String) task.getExecution().getVariable(Processes.ORDER_NO),
                table.campusOf(subject).orElse(null),
                kind.decidedBy(),
                DelegateInputs.find(Decision.class)
                        .filter(decision -> decision.taskId().equals(task.getId()))
                        .map(Decision::outcome)
                        .orElse(null)));
    }
}
