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

    /** Only a cloud remembers a job, and only under the id that it answered with. */
    public boolean canAsk(DelegateExecution execution) {
        return tasks.get(execution.getProcessBusinessKey()).vendorId() != null;
    }
}
