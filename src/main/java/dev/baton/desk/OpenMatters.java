package dev.baton.desk;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.CampusChoice;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.core.Sentence;
import dev.baton.money.bill.Difference;
import dev.baton.money.bill.Differences;
import dev.baton.money.complaint.ComplaintTable;
import dev.baton.money.payment.Refunds;
import dev.baton.money.payout.Withdrawal;
import dev.baton.money.payout.Withdrawals;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.engine.correlation.FailedJobs;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.Proposal;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.outbox.DeadLetters;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.support.Paging;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTasks;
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
            @Nullable Sentence detail,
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
                @Nullable Sentence detail,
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
    private final Orders orders;
    private final PrintTasks prints;
    private final Merchants merchants;
    private final Refunds refunds;
    private final Withdrawals withdrawals;
    private final Differences differences;
    private final OutboundCalls calls;
    private final StoppedProcesses stopped;
    private final PrinterMatters printers;
    private final OverdueSteps overdue;
    private final ShippingReports shipping;
    private final ComplaintTable complaints;

    OpenMatters(
            UserTasks tasks,
            FailedJobs jobs,
            DeadLetters deadLetters,
            Orders orders,
            PrintTasks prints,
            Merchants merchants,
            Refunds refunds,
            Withdrawals withdrawals,
            Differences differences,
            OutboundCalls calls,
            StoppedProcesses stopped,
            PrinterMatters printers,
            OverdueSteps overdue,
            ShippingReports shipping,
            ComplaintTable complaints) {
        this.withdrawals = withdrawals;
        this.differences = differences;
        this.calls = calls;
        this.tasks = tasks;
        this.jobs = jobs;
        this.deadLetters = deadLetters;
        this.orders = orders;
        this.prints = prints;
        this.merchants = merchants;
        this.refunds = refunds;
        this.stopped = stopped;
        this.printers = printers;
        this.overdue = overdue;
        this.shipping = shipping;
        this.complaints = complaints;
    }

    /** Tasks come without their details, which take queries of their own. {@link #inFull} adds them. */
    List<Matter> all(CampusChoice campuses) {
        var oldest = new Paging(null, MOST);
        return Stream.of(
                        differences.open(campuses, oldest).items().stream().map(this::of),
                        stopped.all(),
                        tasks.openExceptAt("Task_ResolveUnknownPrint", campuses, MOST).stream()
                                .map(task -> matter(task, null, task.causes(), null)),
                        overdue.oldest(campuses, MOST),
                        shipping.needingAPerson(campuses, null, MOST).stream().map(OpenMatters::of),
                        printers.all(campuses, this::of),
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

    List<Matter> about(OrderNo orderNo) {
        return Stream.of(
                        stopped.about(orderNo).stream(),
                        tasks.about(orderNo).stream().map(this::of),
                        overdue.about(orderNo),
                        shipping.needingAPerson(CampusChoice.ALL, orderNo, MOST).stream()
                                .map(OpenMatters::of))
                .flatMap(matters -> matters)
                .filter(matter -> orderNo.equals(matter.orderNo()))
                .toList();
    }

    Matter ofTask(String taskId) {
        return of(tasks.find(taskId)
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这个任务，或它已关闭", "There is no such task, or it has closed")));
    }

    Matter of(OpenTask task) {
        String label = requireNonNullElse(task.orderNo(), task.subject());
        PrintTask print = task.process().equals("print") ? prints.get(task.subject()) : null;
        OrderNo orderNo = print == null || print.inBaton() ? known(label) : null;
        return matter(
                task,
                orderNo,
                causesOf(task),
                task.name() != null ? task.name() : print == null ? subject(task) : ticket(print));
    }

    Matter inFull(Matter matter) {
        return matter.task() == null ? matter : of(matter.task());
    }

    private static Matter matter(
            OpenTask task, @Nullable OrderNo orderNo, List<String> causes, @Nullable Sentence detail) {
        return new Matter(
                task.kind(),
                task.taskId(),
                requireNonNullElse(task.orderNo(), task.subject()),
                orderNo,
                causes,
                detail,
                task.outcomes(),
                task.createdAt(),
                task.settlingOutcomes(),
                task.version(),
                task.takenBy(),
                task.decidedBy(),
                task.dueAt(),
                task.proposal(),
                task);
    }

    private List<String> causesOf(OpenTask task) {
        return switch (task.kind()) {
            case "PAYOUT_REVIEW" ->
                Stream.ofNullable(withdrawals.get(task.subject()).reviewCause())
                        .map(Enum::name)
                        .toList();
            case "COMPLAINT" ->
                complaints.get(task.subject()).filedBy() == Role.MERCHANT ? List.of("BY_MERCHANT") : List.of();
            default -> task.causes();
        };
    }

    private Matter of(Differences.Entry open) {
        Difference difference = open.difference();
        String label = requireNonNullElse(difference.orderNo(), difference.number());
        Function<@Nullable Fen, String> yuan = amount -> amount == null ? "—" : amount.yuan();
        return new Matter(
                "BILL_DIFFERENCE",
                open.id(),
                label,
                known(label),
                List.of(difference.kind().name()),
                new Sentence("%s：本地 %s，支付方 %s", "%s: here %s, at the provider %s")
                        .with(
                                difference.number(),
                                yuan.apply(difference.oursFen()),
                                yuan.apply(difference.theirsFen())),
                List.of(),
                open.foundAt());
    }

    private static Matter of(ShippingReport report) {
        Sentence why = report.remark() == null
                ? new Sentence("须在 24 小时内上报发货，或已逾期", "It must be reported as shipped within 24 hours, or is overdue")
                : new Sentence("微信答复：%s", "WeChat says: %s").with(report.remark());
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

    private Sentence ticket(PrintTask print) {
        Merchant merchant = merchants.get(print.merchantId());
        return new Sentence("%s %s，打印机 %s", "%s %s, printer %s")
                .with(merchant.name(), PrinterMatters.phoneOf(merchant), print.printerId());
    }

    private @Nullable Sentence subject(OpenTask task) {
        String number = task.subject();
        return switch (task.process()) {
            case "refund" ->
                task.kind().equals("WRONG_AMOUNT")
                        ? tasks.describe(task)
                        : amount(refunds.get(number).amountFen(), number, number);
            case "payout" -> {
                Withdrawal withdrawal = withdrawals.get(number);
                yield amount(withdrawal.amountFen(), withdrawal.payee().name(), number);
            }
            default -> tasks.describe(task);
        };
    }

    /** Describes the amount, followed by the provider's last response about it, if any. */
    private Sentence amount(Fen amount, String label, String number) {
        return new Sentence("%s 元 · %s%s", "%s yuan · %s%s")
                .with(
                        amount.yuan(),
                        label,
                        calls.lastRemark(number).map(" · "::concat).orElse(""));
    }

    private Matter fault(String kind, String id, String subject, String error, Instant since) {
        return new Matter(kind, id, subject, known(subject), List.of(), new Sentence(error, error), List.of(), since);
    }

    private @Nullable OrderNo known(String number) {
        return OrderNo.parse(number).flatMap(orders::find).map(Order::no).orElse(null);
    }
}
