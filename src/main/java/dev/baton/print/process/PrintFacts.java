package dev.baton.print.process;

import dev.baton.print.PrintTasks;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** What {@code print.bpmn} reads from the task's row. */
@Component
public class PrintFacts {

    private final PrintTasks tasks;

    PrintFacts(PrintTasks tasks) {
        this.tasks = tasks;
    }

    public Date deadline(DelegateExecution execution) {
        return Date.from(tasks.get(execution.getProcessBusinessKey()).deadline());
    }

    /** Whether a printer cloud can be asked about the job, which needs the job id that the cloud returned. */
    public boolean canAsk(DelegateExecution execution) {
        return tasks.get(execution.getProcessBusinessKey()).vendorId() != null;
    }
}
