package dev.baton.platform.engine.correlation;

import static java.util.Objects.requireNonNullElse;

import dev.baton.platform.engine.diagram.EngineXml;
import java.util.Map;
import org.camunda.bpm.engine.delegate.ExecutionListener;
import org.camunda.bpm.engine.impl.bpmn.parser.AbstractBpmnParseListener;
import org.camunda.bpm.engine.impl.bpmn.parser.BpmnParseUtil;
import org.camunda.bpm.engine.impl.persistence.entity.ProcessDefinitionEntity;
import org.camunda.bpm.engine.impl.pvm.process.ActivityImpl;
import org.camunda.bpm.engine.impl.pvm.process.ScopeImpl;
import org.camunda.bpm.engine.impl.util.xml.Element;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Reports each wait that an instance reaches, so that its row can follow the token through interim waits. */
@Component
public class WaitListener extends AbstractBpmnParseListener {
    /** An instance has started on a version with steps or times of the operator's own. */
    public record StartedChanged(String process, String businessKey, String definitionId, boolean restarted) {}

    /**
     * @param interim false at the wait of the row's status
     * @param own whether the operator has drawn it
     */
    public record Reached(String process, String businessKey, String elementId, boolean interim, boolean own) {
        public @Nullable String interimWait() {
            return interim ? elementId : null;
        }
    }

    /** An instance of a process of the operator's own has ended, or was deleted. */
    public record FollowUpEnded(
            String businessKey, @Nullable String elementId) {}

    private final ApplicationEventPublisher owners;

    WaitListener(ApplicationEventPublisher owners) {
        this.owners = owners;
    }

    @Override
    public void parseProcess(Element element, ProcessDefinitionEntity definition) {
        if (propertiesOf(element).containsKey(EngineXml.CHANGED)) {
            ExecutionListener report = execution -> owners.publishEvent(new StartedChanged(
                    definition.getKey(),
                    execution.getProcessBusinessKey(),
                    execution.getProcessDefinitionId(),
                    DelegateInputs.find(ProcessOwner.Restart.class).isPresent()));
            definition.addBuiltInListener(ExecutionListener.EVENTNAME_START, report);
        }
        if (propertiesOf(element).containsKey(EngineXml.FOLLOW_UP)) {
            ExecutionListener report = execution -> owners.publishEvent(new FollowUpEnded(
                    execution.getProcessBusinessKey(),
                    execution.isCanceled() ? null : execution.getCurrentActivityId()));
            definition.addBuiltInListener(ExecutionListener.EVENTNAME_END, report);
        }
    }

    @Override
    public void parseSubProcess(Element element, ScopeImpl scope, ActivityImpl activity) {
        if (EngineXml.OWN.equals(propertiesOf(element).get("keepsStatus"))) {
            watch(element, activity);
        }
    }

    @Override
    public void parseReceiveTask(Element element, ScopeImpl scope, ActivityImpl activity) {
        watch(element, activity);
    }

    @Override
    public void parseCallActivity(Element element, ScopeImpl scope, ActivityImpl activity) {
        watch(element, activity);
    }

    @Override
    public void parseIntermediateCatchEvent(Element element, ScopeImpl scope, ActivityImpl activity) {
        watch(element, activity);
    }

    @Override
    public void parseUserTask(Element element, ScopeImpl scope, ActivityImpl activity) {
        watch(element, activity);
        String offered = propertiesOf(element).get(EngineXml.OFFERED);
        if (offered != null) {
            ExecutionListener showInForm = execution -> execution.setVariables(Map.of(
                    EngineXml.OFFERED,
                    offered,
                    Processes.ORDER_NO,
                    requireNonNullElse(execution.getVariable(Processes.ORDER_NO), execution.getProcessBusinessKey())));
            activity.addBuiltInListener(ExecutionListener.EVENTNAME_START, showInForm);
        }
    }

    private void watch(Element element, ActivityImpl activity) {
        Map<String, String> properties = propertiesOf(element);
        String keeps = properties.get("keepsStatus");
        if (keeps != null || properties.containsKey("status")) {
            var definition = (ProcessDefinitionEntity) activity.getProcessDefinition();
            ExecutionListener report = execution -> owners.publishEvent(new Reached(
                    definition.getKey(),
                    execution.getProcessBusinessKey(),
                    activity.getId(),
                    keeps != null,
                    EngineXml.OWN.equals(keeps)));
            activity.addBuiltInListener(ExecutionListener.EVENTNAME_START, report);
        }
    }

    private static Map<String, String> propertiesOf(Element element) {
        return requireNonNullElse(BpmnParseUtil.parseCamundaExtensionProperties(element), Map.of());
    }
}
