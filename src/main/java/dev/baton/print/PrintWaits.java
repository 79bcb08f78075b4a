package dev.baton.print;

import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.correlation.WaitListener;
import dev.baton.platform.engine.correlation.WaitVisitTable;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.engine.task.OwnStepDecided;
import dev.baton.print.driver.PrintLimits;
import dev.baton.print.paper.Layout;
import java.time.Duration;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Updates a print task's row as its process passes the waits and deadlines that an operator has drawn. */
@Component
public class PrintWaits {

    private final PrintTaskTable tasks;
    private final PrintLog log;
    private final Diagrams diagrams;
    private final WaitVisitTable visits;
    private final PrintLimits limits;

    PrintWaits(PrintTaskTable tasks, PrintLog log, Diagrams diagrams, WaitVisitTable visits, PrintLimits limits) {
        this.tasks = tasks;
        this.log = log;
        this.diagrams = diagrams;
        this.visits = visits;
        this.limits = limits;
    }

    Duration expireAfter(PrintTask task) {
        return diagramOf(task).drawnTime("PENDING").orElse(limits.expireAfter());
    }

    public Duration confirmWithin(PrintTask task) {
        return diagramOf(task).drawnTime("SENT").orElse(limits.confirmWithin());
    }

    public Diagram diagramOf(PrintTask task) {
        return diagrams.of(PrintProcess.ID, task.diagram());
    }

    /** The task's expiry was set before anyone knew its diagram. */
    @EventListener
    void started(WaitListener.StartedChanged started) {
        if (started.process().equals(PrintProcess.ID)) {
            PrintTask before = tasks.get(started.businessKey());
            tasks.markDiagram(before.taskId(), started.definitionId());
            if (!started.restarted() && before.awaitsItsPrinter() && before.kind() != Layout.Kind.CANCELLATION) {
                tasks.markPlace(
                        before,
                        before.interimWait(),
                        expireAfter(tasks.get(before.taskId())).minus(expireAfter(before)));
            }
        }
    }

    /** Time spent at an operator's step does not count against the next deadline. */
    @EventListener
    void reached(WaitListener.Reached wait) {
        if (wait.process().equals(PrintProcess.ID)) {
            PrintTask task = tasks.get(wait.businessKey());
            if (wait.interim() || task.interimWait() != null) {
                tasks.markPlace(task, wait.interimWait(), visits.record(wait));
            }
        }
    }

    @EventListener
    void decided(OwnStepDecided decided) {
        if (decided.process().equals(PrintProcess.ID)) {
            log.append(
                    decided.businessKey(),
                    "DECIDE",
                    new PrintReport(
                            decided.by(),
                            null,
                            "%s: %s. %s".formatted(decided.step().both(), decided.outcome(), decided.reason())));
        }
    }
}
