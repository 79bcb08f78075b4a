package dev.baton.engine;

import dev.baton.core.OrderNo;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.camunda.bpm.engine.OptimisticLockingException;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.impl.cmd.RecalculateJobDuedateCmd;
import org.camunda.bpm.engine.impl.interceptor.CommandExecutor;
import org.camunda.bpm.engine.impl.persistence.entity.JobEntity;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.stereotype.Component;

/** The engine as the features see it. Every call joins the caller's transaction, which holds the order's lock. */
@Component
public class Processes {

    /** Names the order in a process whose business key is something else. */
    public static final String ORDER_NO = "orderNo";

    private final RuntimeService runtime;
    private final CommandExecutor commands;
    private final EngineTables tables;

    Processes(RuntimeService runtime, CommandExecutor commands, EngineTables tables) {
        this.runtime = runtime;
        this.commands = commands;
        this.tables = tables;
    }

    public void start(String process, OrderNo orderNo) {
        run(() -> runtime.startProcessInstanceByKey(process, orderNo.value()));
    }

    /** Starts a process that has its own number and may outlive the order. */
    public void startBeside(OrderNo orderNo, String startMessage, String businessKey) {
        startAt(startMessage, businessKey, Map.of(ORDER_NO, orderNo.value()));
    }

    /** {@code shown} are the identifiers that a task's form will show, by the names of their variables. */
    public void start(String process, String businessKey, Map<String, Object> shown) {
        run(() -> runtime.startProcessInstanceByKey(process, businessKey, shown));
    }

    /** For a process that has several starts. */
    public void startAt(String startMessage, String businessKey, Map<String, Object> shown) {
        run(() -> runtime.startProcessInstanceByMessage(startMessage, businessKey, shown));
    }

    /** Returns false where nothing waits for the message. The delegates find {@code inputs} in {@link Inputs}. */
    public boolean correlate(String businessKey, String message, Object... inputs) {
        List<EngineTables.Wait> waits = tables.waitsFor(businessKey, message);
        if (waits.size() > 1) {
            throw new IllegalStateException("%s matched %d waits of %s".formatted(message, waits.size(), businessKey));
        }
        return !waits.isEmpty()
                && run(
                        () -> commands.execute(context -> {
                            context
                                    .getExecutionManager()
                                    .findExecutionById(waits.get(0).executionId())
                                    .getEventSubscriptions()
                                    .stream()
                                    .filter(subscription -> subscription
                                            .getId()
                                            .equals(waits.get(0).subscriptionId()))
                                    .findAny()
                                    .orElseThrow()
                                    .eventReceived(null, false);
                            return true;
                        }),
                        inputs);
    }

    public boolean awaits(String businessKey, String message) {
        return !tables.waitsFor(businessKey, message).isEmpty();
    }

    /** Whether a user task was open under this key when the current step began. */
    public boolean hasOpenTask(String businessKey) {
        return tables.hasOpenTask(businessKey);
    }

    /** Makes the running timers read their deadlines again. */
    public void refreshTimers(String businessKey) {
        run(() -> commands.execute(context -> {
            for (String jobId : tables.timersOf(businessKey)) {
                JobEntity timer = context.getJobManager().findJobById(jobId);
                // The table still shows a timer that this very command has left behind.
                if (timer != null && !context.getDbEntityManager().isDeleted(timer)) {
                    new RecalculateJobDuedateCmd(jobId, true).execute(context);
                }
            }
            return true;
        }));
    }

    /** Reports the engine's lost races in Spring's terms, so that the transaction is retried. */
    static <T> T run(Supplier<T> command, Object... inputs) {
        try {
            return Inputs.during(command, inputs);
        } catch (OptimisticLockingException lostRace) {
            throw new OptimisticLockingFailureException("Engine state changed meanwhile", lostRace);
        }
    }
}
