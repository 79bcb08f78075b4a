package dev.baton.platform.engine.correlation;

import static java.util.Objects.requireNonNullElse;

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
    /** @param interimWait null at the wait of the row's status */
    public record Reached(
            String process, String businessKey, @Nullable String interimWait) {}

    private final ApplicationEventPublisher owners;

    WaitListener(ApplicationEventPublisher owners) {
        this.owners = owners;
    }

    @Override
    public void parseReceiveTask(Element element, ScopeImpl scope, ActivityImpl activity) {
        watch(element, activity);
    }

    @Override
    public void parseCallActivity(Element element, ScopeImpl scope, ActivityImpl activity) {
        watch(element, activity);
    }

    private void watch(Element element, ActivityImpl activity) {
        Map<String, String> properties =
                requireNonNullElse(BpmnParseUtil.parseCamundaExtensionProperties(element), Map.of());
        boolean interim = properties.containsKey("keepsStatus");
        if (interim || properties.containsKey("status")) {
            var definition = (ProcessDefinitionEntity) activity.getProcessDefinition();
            ExecutionListener report = execution -> owners.publishEvent(new Reached(
                    definition.getKey(), execution.getProcessBusinessKey(), interim ? activity.getId() : null));
            activity.addBuiltInListener(ExecutionListener.EVENTNAME_START, report);
        }
    }
}
