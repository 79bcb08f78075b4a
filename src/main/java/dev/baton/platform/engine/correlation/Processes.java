package dev.baton.platform.engine.correlation;

import dev.baton.core.OrderNo;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.camunda.bpm.engine.MismatchingMessageCorrelationException;
import org.camunda.bpm.engine.OptimisticLockingException;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.SuspendedEntityInteractionException;
import org.camunda.bpm.engine.impl.cmd.RecalculateJobDuedateCmd;
import org.camunda.bpm.engine.impl.interceptor.CommandExecutor;
import org.camunda.bpm.engine.impl.persistence.entity.JobEntity;
import org.camunda.bpm.engine.runtime.ProcessInstance;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.stereotype.Component;

/** Starts processes and moves their timers. Every call joins the caller's transaction, which holds the order's lock. */
@Component
public class Processes {

    /** The variable that holds the order number in a process with a different business key. */
    public static final String ORDER_NO = "orderNo";

    private final RuntimeService runtime;
    private final CommandExecutor commands;
    private final JobTable jobs;

    Processes(RuntimeService runtime, CommandExecutor commands, JobTable jobs) {
        this.runtime = runtime;
        this.commands = commands;
        this.jobs = jobs;
    }

    public void start(String process, OrderNo orderNo) {
        run(() -> runtime.startProcessInstanceByKey(process, orderNo.value()));
    }

    /** Starts a process that has its own number and may outlive the order. */
    public void startForOrder(OrderNo orderNo, String startMessage, String businessKey) {
        startAt(startMessage, businessKey, Map.of(ORDER_NO, orderNo.value()));
    }

    /** {@code shown} holds the process variables that a task's form will show. */
    public void start(String process, String businessKey, Map<String, Object> shown) {
        run(() -> runtime.startProcessInstanceByKey(process, businessKey, shown));
    }

    /** Leaves out whatever is drawn before this element. */
    public void startBefore(String elementId, String process, String businessKey, Map<String, Object> shown) {
        run(() -> runtime.createProcessInstanceByKey(process)
                .businessKey(businessKey)
                .setVariables(shown)
                .startBeforeActivity(elementId)
                .execute());
    }

    /** For a process that has several starts. */
    public void startAt(String startMessage, String businessKey, Map<String, Object> shown) {
        run(() -> runtime.startProcessInstanceByMessage(startMessage, businessKey, shown));
    }

    /** Empty once it has ended. */
    public Optional<String> instanceOf(String process, String businessKey) {
        return runtime
                .createProcessInstanceQuery()
                .processDefinitionKey(process)
                .processInstanceBusinessKey(businessKey)
                .list()
                .stream()
                .map(ProcessInstance::getId)
                .findFirst();
    }

    /** Makes the running timers read their deadlines again. */
    public void refreshTimers(String businessKey) {
        run(() -> commands.execute(context -> {
            for (String jobId : jobs.timersOf(businessKey)) {
                JobEntity timer = context.getJobManager().findJobById(jobId);
                // The table still lists a timer that the current command has deleted but not yet flushed.
                if (timer != null && !context.getDbEntityManager().isDeleted(timer)) {
                    new RecalculateJobDuedateCmd(jobId, true).execute(context);
                }
            }
            return true;
        }));
    }

    /**
     * Runs an engine command and translates its failures: an optimistic locking conflict becomes an exception that is
     * retried, and a suspended definition becomes a refusal.
     */
    public static <T> T run(Supplier<T> command, Object... inputs) {
        try {
            return DelegateInputs.during(command, inputs);
        } catch (OptimisticLockingException lostRace) {
            throw new OptimisticLockingFailureException("Engine state changed meanwhile", lostRace);
        } catch (SuspendedEntityInteractionException | MismatchingMessageCorrelationException suspended) {
            // The engine reports a mismatched correlation when a start message's definition is suspended.
            throw StopCause.DEFINITION_SUSPENDED.refusal();
        }
    }
}
