package dev.baton.print;

import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.correlation.Processes;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Its business key is the print task's id. */
@Component
public class PrintProcess implements ProcessOwner {
    public static final String ID = "print";

    private final PrintTaskTable tasks;

    PrintProcess(PrintTaskTable tasks) {
        this.tasks = tasks;
    }

    /** The process variables, for its form and for Cockpit. */
    static Map<String, Object> shown(PrintTask task) {
        return Map.of(
                Processes.ORDER_NO,
                task.orderNo(),
                "merchantId",
                task.merchantId().value(),
                "printerId",
                task.printerId().value());
    }

    @Override
    public String process() {
        return ID;
    }

    @Override
    public void lock(String taskId) {
        tasks.lock(taskId);
    }

    /** The API shows a sent task as PENDING, but the process has a separate wait for it, with the status SENT. */
    @Override
    public String openRows() {
        return """
                select task.id as business_key, baton_order_no as order_no, created_at as since,
                    coalesce(interim_wait, case when status = 'PENDING' and sent_at is not null then 'SENT' else status end) as status
                from print_task task join ticket on ticket.id = ticket_id where status in ('PENDING', 'UNKNOWN')""";
    }

    @Override
    public @Nullable String diagramOf(String taskId) {
        return tasks.get(taskId).diagram();
    }

    @Override
    public void forgetDiagram(String taskId, boolean waitsAtOwnStep) {
        tasks.markDiagram(taskId, null);
        if (waitsAtOwnStep) {
            tasks.markPlace(tasks.get(taskId), null, Duration.ZERO);
        }
    }

    @Override
    public Restart prepareRestart(String taskId) {
        PrintTask task = tasks.get(taskId);
        var variables = new HashMap<>(shown(task));
        if (task.status() == PrintTask.Status.UNKNOWN && task.cause() != null) {
            variables.put(Causes.VARIABLE, task.cause().name());
        }
        return Restart.showing(variables);
    }
}
