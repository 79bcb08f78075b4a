package dev.baton.desk.matter;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.desk.matter.OpenMatters.Matter;
import dev.baton.money.complaint.ComplaintTable;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.money.payout.Withdrawal;
import dev.baton.money.payout.Withdrawals;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.engine.diagram.WorkerXml;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Describes an open user task as a matter on the desk. */
@Component
public class TaskMatters {

    private final UserTasks tasks;
    private final OrderTable orders;
    private final PrintTaskTable prints;
    private final Merchants merchants;
    private final Refunds refunds;
    private final Withdrawals withdrawals;
    private final OutboundCalls calls;
    private final ComplaintTable complaints;

    TaskMatters(
            UserTasks tasks,
            OrderTable orders,
            PrintTaskTable prints,
            Merchants merchants,
            Refunds refunds,
            Withdrawals withdrawals,
            OutboundCalls calls,
            ComplaintTable complaints) {
        this.tasks = tasks;
        this.orders = orders;
        this.prints = prints;
        this.merchants = merchants;
        this.refunds = refunds;
        this.withdrawals = withdrawals;
        this.calls = calls;
        this.complaints = complaints;
    }

    /** Without its details, which take queries of their own. {@link #inFull} adds them. */
    static Matter inBrief(OpenTask task) {
        return matter(task, null, task.causes(), null);
    }

    Matter ofTask(String taskId) {
        return inBrief(tasks.find(taskId).orElseThrow(TaskMatters::notOpen));
    }

    public static Refusal notOpen() {
        return Code.NOT_FOUND.because("没有这个任务，或它已关闭", "There is no such task, or it has closed");
    }

    Matter of(OpenTask task) {
        String label = requireNonNullElse(task.orderNo(), task.subject());
        PrintTask print = task.process().equals("print") ? prints.get(task.subject()) : null;
        OrderNo orderNo = print == null || print.inBaton()
                ? OrderNo.parse(label).flatMap(orders::find).map(Order::no).orElse(null)
                : null;
        return matter(
                task,
                orderNo,
                causesOf(task),
                task.name() != null ? own(task, task.name()) : print == null ? subject(task) : ticket(print));
    }

    Matter inFull(Matter matter) {
        return matter.task() == null ? matter : of(matter.task());
    }

    private static Matter matter(
            OpenTask task, @Nullable OrderNo orderNo, List<String> causes, @Nullable Bilingual detail) {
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

    private static Bilingual own(OpenTask task, Bilingual name) {
        if (!task.elementId().endsWith(WorkerXml.PERSON)) {
            return name;
        }
        return task.workerRemark() == null
                ? new Bilingual("%s：你们的服务没有及时答复", "%s: your service did not answer in time").with(name)
                : new Bilingual("%s：你们的服务出错（%s）", "%s: your service failed (%s)").with(name, task.workerRemark());
    }

    private Bilingual ticket(PrintTask print) {
        Merchant merchant = merchants.get(print.merchantId());
        return new Bilingual("%s %s，打印机 %s", "%s %s, printer %s")
                .with(merchant.name(), PrinterMatters.phoneOf(merchant), print.printerId());
    }

    private @Nullable Bilingual subject(OpenTask task) {
        String number = task.subject();
        return switch (task.process()) {
            case "refund" ->
                task.kind().equals("WRONG_AMOUNT")
                        ? tasks.describe(task)
                        : amount(refunds.get(number).amountFen(), number, number);
            case "payout" -> {
                Withdrawal withdrawal = withdrawals.get(number);
                yield amount(withdrawal.amountFen(), withdrawal.payee().contact(), number);
            }
            default -> tasks.describe(task);
        };
    }

    /** Describes the amount, followed by the provider's last response about it, if any. */
    private Bilingual amount(Fen amount, String label, String number) {
        return new Bilingual("%s 元 · %s%s", "%s yuan · %s%s")
                .with(
                        amount.yuan(),
                        label,
                        calls.lastRemark(number).map(" · "::concat).orElse(""));
    }
}
