package dev.baton.desk.matter;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Bilingual;
import dev.baton.core.CampusChoice;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.money.bill.Difference;
import dev.baton.money.bill.Differences;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.platform.engine.correlation.FailedJobs;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.Proposal;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.outbox.DeadLetters;
import dev.baton.platform.support.Paging;
import dev.baton.wechat.miniprogram.ShippingReport;
import dev.baton.wechat.miniprogram.ShippingReports;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Lists everything that needs staff attention: user tasks, stopped processes, failed jobs, dead letters and bill
 * differences.
 */
@Service
public class OpenMatters {

    /** Of each kind, on the chosen campuses. A desk with more than this needs an engineer rather than a longer list. */
    private static final int MOST = 1_000;

    /**
     * @param kind a user task's kind, or STEP_OVERDUE, SHIPMENT_UNREPORTED, PRINTER_DOWN, PROCESS_STOPPED, FAILED_JOB,
     *     DEAD_LETTER or BILL_DIFFERENCE
     * @param id the id of the task, job, dead letter or difference
     * @param label the number shown to staff, such as the order number
     * @param orderNo the Baton order that it concerns, if any
     */
    public record Matter(
            String kind,
            String id,
            String label,
            @Nullable OrderNo orderNo,
            List<String> causes,
            @Nullable Bilingual detail,
            List<String> outcomes,
            Instant since,
            List<String> settlingOutcomes,
            int version,
            @Nullable String takenBy,
            Role decidedBy,
            @Nullable Instant dueAt,
            @Nullable Proposal proposal,
            @JsonIgnore @Nullable OpenTask task) {
        private static final Set<String> FOR_ADMINS = Set.of("PROCESS_STOPPED", "DEAD_LETTER", "BILL_DIFFERENCE");

        /** For a matter that is no user task. */
        Matter(
                String kind,
                String id,
                String label,
                @Nullable OrderNo orderNo,
                List<String> causes,
                @Nullable Bilingual detail,
                List<String> outcomes,
                Instant since) {
            this(
                    kind,
                    id,
                    label,
                    orderNo,
                    causes,
                    detail,
                    outcomes,
                    since,
                    List.of(),
                    0,
                    null,
                    FOR_ADMINS.contains(kind) ? Role.ADMIN : Role.DISPATCHER,
                    null,
                    null,
                    null);
        }
    }

    private final UserTasks tasks;
    private final FailedJobs jobs;
    private final DeadLetters deadLetters;
    private final OrderTable orders;
    private final Differences differences;
    private final StoppedProcesses stopped;
    private final PrinterMatters printers;
    private final OverdueSteps overdue;
    private final ShippingReports shipping;
    private final TaskMatters taskMatters;

    OpenMatters(
            UserTasks tasks,
            FailedJobs jobs,
            DeadLetters deadLetters,
            OrderTable orders,
            Differences differences,
            StoppedProcesses stopped,
            PrinterMatters printers,
            OverdueSteps overdue,
            ShippingReports shipping,
            TaskMatters taskMatters) {
        this.differences = differences;
        this.tasks = tasks;
        this.jobs = jobs;
        this.deadLetters = deadLetters;
        this.orders = orders;
        this.stopped = stopped;
        this.printers = printers;
        this.overdue = overdue;
        this.shipping = shipping;
        this.taskMatters = taskMatters;
    }

    /** Tasks come {@linkplain TaskMatters#inBrief in brief}. */
    List<Matter> all(CampusChoice campuses) {
        var oldest = new Paging(null, MOST);
        return Stream.of(
                        differences.open(campuses, oldest).items().stream().map(OpenMatters::of),
                        stopped.all(),
                        tasks.openExceptAt("Task_ResolveUnknownPrint", campuses, MOST).stream()
                                .map(TaskMatters::inBrief),
                        overdue.oldest(campuses, MOST),
                        shipping.needingAPerson(campuses, null, MOST).stream().map(OpenMatters::of),
                        printers.all(campuses, TaskMatters::inBrief),
                        jobs.oldest(campuses, MOST).stream()
                                .map(job -> fault(
                                        "FAILED_JOB",
                                        job.jobId(),
                                        job.subject(),
                                        job.process() + ": " + job.error(),
                                        job.failedAt())),
                        deadLetters.all(campuses, oldest).items().stream()
                                .map(deadLetter -> fault(
                                        "DEAD_LETTER",
                                        deadLetter.id(),
                                        deadLetter.subject(),
                                        "%s → %s: %s"
                                                .formatted(deadLetter.type(), deadLetter.address(), deadLetter.error()),
                                        deadLetter.createdAt())))
                .flatMap(matters -> matters)
                .toList();
    }

    public List<Matter> about(OrderNo orderNo) {
        return Stream.of(
                        stopped.about(orderNo).stream(),
                        tasks.about(orderNo).stream().map(taskMatters::of),
                        overdue.about(orderNo),
                        shipping.needingAPerson(CampusChoice.ALL, orderNo, MOST).stream()
                                .map(OpenMatters::of))
                .flatMap(matters -> matters)
                .filter(matter -> orderNo.equals(matter.orderNo()))
                .toList();
    }

    private static Matter of(Differences.Entry open) {
        Difference difference = open.difference();
        String label = requireNonNullElse(difference.orderNo(), difference.number());
        Function<@Nullable Fen, String> yuan = amount -> amount == null ? "—" : amount.yuan();
        return new Matter(
                "BILL_DIFFERENCE",
                open.id(),
                label,
                open.inBaton() ? new OrderNo(label) : null,
                List.of(difference.kind().name()),
                new Bilingual("%s：本地 %s，支付方 %s%s", "%s: here %s, at the provider %s%s")
                        .with(
                                difference.number(),
                                yuan.apply(difference.oursFen()),
                                yuan.apply(difference.theirsFen()),
                                open.billFrom() == null
                                        ? ""
                                        : new Bilingual(" · %s 的账单", " · the bill of %s").with(open.billFrom())),
                List.of(),
                open.foundAt());
    }

    private static Matter of(ShippingReport report) {
        Bilingual why = report.remark() == null
                ? new Bilingual(
                        "须在 24 小时内上报发货，或已逾期",
                        "WeChat needs its shipping report within 24 hours, or the report is already overdue")
                : new Bilingual("上次尝试：%s", "The last try: %s").with(report.remark());
        return new Matter(
                "SHIPMENT_UNREPORTED",
                report.transactionId(),
                report.orderNo().value(),
                report.orderNo(),
                List.of(),
                why,
                Stream.of(ShippingReports.Outcome.values()).map(Enum::name).toList(),
                report.paidAt());
    }

    private Matter fault(String kind, String id, String subject, String error, Instant since) {
        return new Matter(kind, id, subject, known(subject), List.of(), new Bilingual(error, error), List.of(), since);
    }

    private @Nullable OrderNo known(String number) {
        return OrderNo.parse(number).flatMap(orders::find).map(Order::no).orElse(null);
    }
}
