package dev.baton.print.request;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.engine.task.Decisions;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.print.PrintLog;
import dev.baton.print.PrintProcess;
import dev.baton.print.PrintQueue;
import dev.baton.print.PrintReport;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Prints a ticket again, and sees to it that two people who each decide so do not make two copies. The caller holds the
 * task's lock.
 */
@Service
public class Reprints {

    private final PrintTaskTable tasks;
    private final PrintQueue queue;
    private final PrintLog log;
    private final Correlator correlator;
    private final UserTasks userTasks;
    private final Decisions decisions;
    private final OrderTable orders;

    Reprints(
            PrintTaskTable tasks,
            PrintQueue queue,
            PrintLog log,
            Correlator correlator,
            UserTasks userTasks,
            Decisions decisions,
            OrderTable orders) {
        this.tasks = tasks;
        this.queue = queue;
        this.log = log;
        this.correlator = correlator;
        this.userTasks = userTasks;
        this.decisions = decisions;
        this.orders = orders;
    }

    /**
     * Ends a task that is unknown, as the decision REPRINT would, and one that still waits, which would print as well.
     */
    PrintTask order(PrintTask task, Id printerId, Caller by, String reason) {
        if (task.status() != PrintTask.Status.CONFIRMED) {
            refuseIfReprinted(task);
        }
        PrintTask reprint = copy(task, printerId, by, reason);
        if (task.status() == PrintTask.Status.UNKNOWN || task.awaitsItsPrinter()) {
            List<OpenTask> asked = userTasks.of(task.taskId());
            if (correlator.correlate(
                            PrintProcess.ID, task.taskId(), "NOT_PRINTED", new PrintReport(by, Cause.REPLACED, reason))
                    instanceof Correlation.Applied) {
                asked.forEach(open -> decisions.record(
                        open.kind(),
                        new Decision(
                                open.taskId(),
                                open.orderNo(),
                                open.subject(),
                                by,
                                "REPRINT",
                                reason,
                                Decision.NO_DETAILS)));
            }
        }
        return reprint;
    }

    /** For the decision REPRINT, which has ended the task. */
    public void replace(PrintTask task, PrintReport decision) {
        refuseIfReprinted(task);
        copy(task, task.printerId(), decision.by(), decision.reason());
    }

    /** Refuses a cancelled or failed order, since the kitchen would cook it. */
    private PrintTask copy(PrintTask task, Id printerId, Actor by, @Nullable String reason) {
        if (task.inBaton() && task.kind() == Layout.Kind.ORDER) {
            Order order = orders.get(new OrderNo(task.orderNo()));
            if (order.status().isCalledOff()) {
                throw PrintQueue.noTicket(order);
            }
        }
        return queue.reprint(task, printerId, by, reason);
    }

    private void refuseIfReprinted(PrintTask task) {
        tasks.reprintOf(task).ifPresent(reprint -> {
            throw Code.OUT_OF_ORDER
                    .because(
                            "该小票已由 %s 补打；如仍需要，请补打那一张",
                            "%s has reprinted this ticket already. If it is needed again, reprint that copy",
                            log.authorOf(reprint))
                    .at(task.status());
        });
    }
}
