package dev.baton.print.process;

import dev.baton.print.PrintTaskTable;
import dev.baton.print.spool.CloudJobs;
import java.util.Date;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** What {@code print.bpmn} reads from the task's row. */
@Component
public class PrintFacts {

    private final PrintTaskTable tasks;
    private final CloudJobs clouds;

    PrintFacts(PrintTaskTable tasks, CloudJobs clouds) {
        this.tasks = tasks;
        this.clouds = clouds;
    }

    public Date deadline(DelegateExecution execution) {
        return Date.from(tasks.get(execution.getProcessBusinessKey()).deadline());
    }

    /** Whether a printer cloud can be asked about the job. */
    public boolean canAsk(DelegateExecution execution) {
        return clouds.canAsk(tasks.get(execution.getProcessBusinessKey()));
    }
}
