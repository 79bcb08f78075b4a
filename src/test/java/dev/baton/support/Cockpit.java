package dev.baton.support;

import java.util.List;
import org.camunda.bpm.engine.RepositoryService;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.runtime.ProcessInstance;

/** What an admin can do to a running process in Cockpit. */
public record Cockpit(TestBaton baton) {
    private RuntimeService runtime() {
        return baton.engine.getRuntimeService();
    }

    private List<String> instances(String number) {
        return runtime()
                .createProcessInstanceQuery()
                .processInstanceBusinessKey(number)
                .rootProcessInstances()
                .list()
                .stream()
                .map(ProcessInstance::getId)
                .toList();
    }

    public void suspend(String number) {
        instances(number).forEach(runtime()::suspendProcessInstanceById);
    }

    public void resume(String number) {
        instances(number).forEach(runtime()::activateProcessInstanceById);
    }

    public void delete(String number) {
        instances(number).forEach(id -> runtime().deleteProcessInstance(id, "by mistake"));
    }

    public void startAt(String process, String number, String elementId) {
        runtime()
                .createProcessInstanceByKey(process)
                .businessKey(number)
                .startBeforeActivity(elementId)
                .execute();
    }

    /** Suspends the definition, and not its running instances, for as long as {@code work} takes. */
    public void whileSuspended(String process, Runnable work) {
        RepositoryService definitions = baton.engine.getRepositoryService();
        definitions.suspendProcessDefinitionByKey(process);
        try {
            work.run();
        } finally {
            definitions.activateProcessDefinitionByKey(process);
        }
    }
}
