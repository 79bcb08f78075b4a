package dev.baton.platform.engine.correlation;

import java.util.Optional;
import org.camunda.bpm.engine.RepositoryService;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.runtime.ProcessInstantiationBuilder;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Repairs the stopped process of an open row when an admin asks. It joins the caller's transaction. */
@Component
public class Restarts {
    private static final String REASON = "Recovered from the desk";

    private final RuntimeService runtime;
    private final ProcessStates states;
    private final Diagrams diagrams;
    private final RepositoryService repository;

    Restarts(RuntimeService runtime, ProcessStates states, Diagrams diagrams, RepositoryService repository) {
        this.runtime = runtime;
        this.states = states;
        this.diagrams = diagrams;
        this.repository = repository;
    }

    /** Locks the row with this number. Empty if there is no such open row, or its process is not stopped. */
    public Optional<ProcessState> lockIfStopped(String businessKey) {
        return states.find(businessKey)
                .flatMap(seen -> states.lock(seen.process(), businessKey))
                .filter(state -> state.stopCause() != null);
    }

    /**
     * Resumes an instance that is only suspended. Any other is replaced by a new one, at the wait of the row's status.
     */
    public void restore(ProcessState stopped) {
        ProcessOwner.Restart restart = states.ownerOf(stopped.process()).prepareRestart(stopped.businessKey());
        if (stopped.stopCause() == StopCause.SUSPENDED) {
            stopped.instanceIds().forEach(runtime::activateProcessInstanceById);
            return;
        }
        discard(stopped);
        if (states.find(stopped.businessKey()).isEmpty()) {
            // A follow-up ends with its instance.
            return;
        }
        // An order keeps the diagram that its operator had drawn when it was placed.
        String own = survivingDiagramOf(stopped);
        String place = states.find(stopped.businessKey()).orElseThrow().status();
        ProcessInstantiationBuilder instance = (own == null
                        ? runtime.createProcessInstanceByKey(stopped.process())
                        : runtime.createProcessInstanceById(own))
                .businessKey(stopped.businessKey())
                .setVariables(restart.variables());
        instance.startBeforeActivity(
                diagrams.of(stopped.process(), own).waitAt(place).orElseThrow().elementId());
        restart.openTasks().forEach(instance::startBeforeActivity);
        Processes.run(instance::execute, restart);
    }

    private @Nullable String survivingDiagramOf(ProcessState stopped) {
        ProcessOwner owner = states.ownerOf(stopped.process());
        String own = owner.diagramOf(stopped.businessKey());
        if (own == null
                || repository
                                .createProcessDefinitionQuery()
                                .processDefinitionId(own)
                                .count()
                        > 0) {
            return own;
        }
        owner.forgetDiagram(
                stopped.businessKey(),
                diagrams.of(stopped.process()).waitAt(stopped.status()).isEmpty());
        return null;
    }

    /** Deletes whatever instances the row has. */
    public void discard(ProcessState stopped) {
        // One at a time, since deleting one may take its caller or its callee with it.
        stopped.instanceIds().forEach(id -> runtime.deleteProcessInstanceIfExists(id, REASON, true, true, true, false));
    }
}
