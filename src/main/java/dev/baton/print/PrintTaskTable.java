package dev.baton.print;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.order.OrderTable;
import dev.baton.parties.merchant.Printer;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Layout;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** The print task table. Writers hold the task's lock, which is taken after its order's. */
@Repository
public class PrintTaskTable {

    private static final String TASKS =
            "select task.*, ticket.order_no, baton_order_no is not null as in_baton from print_task task join ticket on ticket.id = task.ticket_id ";

    private static final String UNSENT =
            "task.status = 'PENDING' and task.sent_at is null and task.interim_wait is null and ?::timestamptz <@ tstzrange(task.due_at, greatest(task.due_at, task.expires_at)) and "
                    + EngineTables.isRunning("task.id");

    /** More than one, so that a ticket which cannot be handed over does not hold up those behind it. */
    private static final int LOOK_AHEAD = 20;

    /** When a task may be sent. {@code dueAt} is null for at once. */
    record Window(@Nullable Instant dueAt, Instant expiresAt) {}

    private static final RowMapper<PrintTask> TASK = new RecordMapper<>(
            PrintTask.class, "id as taskId", "reprint_of as originalTaskId", "deadline_at as deadline");

    private final Jdbc jdbc;
    private final Clock clock;
    private final OrderTable orders;

    PrintTaskTable(Jdbc jdbc, Clock clock, OrderTable orders) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.orders = orders;
    }

    public PrintTask get(String taskId) {
        return select(taskId, "");
    }

    /** Refuses with NOT_FOUND unless the caller is staff or the task's merchant. */
    public PrintTask getFor(Caller caller, Id taskId) {
        return findFor(caller, taskId).orElseThrow(PrintTaskTable::notFound);
    }

    public Optional<PrintTask> findFor(Caller caller, Id taskId) {
        return jdbc.sql(TASKS + "where task.id = ?", TypedInput.fold(taskId.value()))
                .optional(TASK)
                .filter(task -> caller.role().isStaff() || caller.is(Role.MERCHANT, task.merchantId()));
    }

    /** Newest first. */
    public Page<PrintTask> list(
            Caller caller,
            CampusScope scope,
            PrintTask.@Nullable Status status,
            @Nullable String orderNo,
            Paging paging) {
        return jdbc.where(TASKS)
                .and("task.merchant_id = ?", caller.role().isStaff() ? null : caller.subject())
                .and("task.status = ?", status)
                .and(CampusScope.covering("campus_of(ticket.baton_order_no)"), scope.limit())
                .and("ticket.folded_no = ?", orderNo == null ? null : TypedInput.fold(orderNo))
                .and("task.position < ?", paging.beforeNumber())
                .then("order by task.position desc")
                .page(paging, TASK, PrintTask::position);
    }

    /** Oldest first. */
    public List<PrintTask> of(OrderNo orderNo) {
        return jdbc.sql(TASKS + "where ticket.baton_order_no = ? order by task.position", orderNo)
                .list(TASK);
    }

    /** Oldest first. */
    public List<PrintTask> of(List<OrderNo> orderNos) {
        return jdbc.sql(TASKS + "where ticket.baton_order_no = any (?) order by task.position", orderNos)
                .list(TASK);
    }

    /** Locks its order first, so that no ticket is opened or sent while the order is being cancelled. */
    public PrintTask lock(String taskId) {
        PrintTask seen = get(taskId);
        if (seen.inBaton()) {
            orders.lock(new OrderNo(seen.orderNo()));
        }
        return select(taskId, " for no key update of task");
    }

    public Optional<PrintTask> original(long ticketId, Id printerId, Layout.Kind kind) {
        return jdbc.sql(TASKS + "where ticket_id = ? and printer_id = ? and kind = ? and reprint_of is null")
                .params(ticketId, printerId, kind)
                .optional(TASK);
    }

    public Optional<PrintTask> queuedAs(String cloud, String vendorId) {
        return jdbc.sql(TASKS + "where cloud = ? and vendor_id = ?", cloud, vendorId)
                .optional(TASK);
    }

    public Optional<PrintTask> openAt(String cloud, String key) {
        return jdbc.sql(TASKS
                        + "where status in ('PENDING', 'UNKNOWN') and cloud = ? and replace(task.id, '-', '') = ?")
                .params(cloud, key)
                .optional(TASK);
    }

    public Optional<PrintTask> unsentTestOf(Printer printer) {
        return jdbc.sql(
                        TASKS
                                + "where task.merchant_id = ? and printer_id = ? and kind = 'TEST' and status = 'PENDING' and sent_at is null limit 1")
                .params(printer.merchantId(), printer.id())
                .optional(TASK);
    }

    /** Its latest reprint. */
    public Optional<PrintTask> reprintOf(PrintTask task) {
        return jdbc.sql(TASKS + "where ticket_id = ? and reprint_of = ? order by task.position desc limit 1")
                .params(task.ticketId(), task.taskId())
                .optional(TASK);
    }

    /** Oldest first. */
    public List<PrintTask> waitingFor(Printer printer) {
        return jdbc.sql(TASKS + "where " + UNSENT
                        + " and task.merchant_id = ? and printer_id = ? order by task.position limit ?")
                .params(clock.instant(), printer.merchantId(), printer.id(), LOOK_AHEAD)
                .list(TASK);
    }

    /** Oldest first, but a test before all: it must get through where the printer's settings hold the others up. */
    public List<PrintTask> waitingFor(String device) {
        return jdbc.sql(TASKS
                        + "join printer on (printer.merchant_id, printer.id) = (task.merchant_id, task.printer_id) where "
                        + UNSENT + " and enabled and device = ? order by kind <> 'TEST', task.position limit ?")
                .params(clock.instant(), device, LOOK_AHEAD)
                .list(TASK);
    }

    public List<String> devicesWithWork() {
        return jdbc.sql("""
                select distinct device from print_task task
                join printer on (printer.merchant_id, printer.id) = (task.merchant_id, task.printer_id)
                where enabled and device is not null and
                """ + UNSENT).param(clock.instant()).list(String.class);
    }

    void insert(
            String taskId,
            long ticketId,
            Printer printer,
            Layout.Kind kind,
            @Nullable String reprintOf,
            Window window) {
        jdbc.sql("""
                        insert into print_task (id, ticket_id, merchant_id, printer_id, kind, reprint_of, status, due_at, expires_at, deadline_at, created_at)
                        values (?, ?, ?, ?, ?, ?, 'PENDING', ?, ?, ?, ?)""")
                .params(taskId, ticketId, printer.merchantId(), printer.id(), kind, reprintOf)
                .params(window.dueAt(), window.expiresAt(), window.expiresAt(), clock.instant())
                .update();
    }

    /** For a task that is not sent yet. */
    void reschedule(String taskId, Window window) {
        jdbc.sql("update print_task set due_at = ?, expires_at = ?, deadline_at = ? where id = ?")
                .params(window.dueAt(), window.expiresAt(), window.expiresAt(), taskId)
                .update();
    }

    void save(String taskId, TicketRules.Change change) {
        jdbc.sql("update print_task set status = ?, cause = ?, sent_at = ?, deadline_at = ? where id = ?")
                .params(change.status(), change.cause(), change.sentAt(), change.deadline(), taskId)
                .queue();
    }

    /** Records the cause of the delay on every unsent task for the same printer. */
    public void explainQueueOf(PrintTask first, Cause cause) {
        jdbc.sql("""
        update print_task set cause = ? where id in (
            select id from print_task
            where merchant_id = ? and printer_id = ? and status = 'PENDING' and sent_at is null
                                and cause is distinct from ? and cause is distinct from 'ORDER_ENDED'
                              and (due_at is null or due_at <= ?)
            for no key update skip locked)""")
                .params(cause, first.merchantId(), first.printerId(), cause, clock.instant())
                .update();
    }

    /** Stops the task of an ended order from being sent. If it is still unsent, its deadline becomes now. */
    void expireNow(String taskId) {
        jdbc.sql("""
                        update print_task set expires_at = ?, deadline_at = case when sent_at is null then ? else deadline_at end,
                            cause = case when sent_at is null then ? else cause end
                        where id = ?""")
                .params(clock.instant(), clock.instant(), Cause.ORDER_ENDED, taskId)
                .update();
    }

    void markDiagram(String taskId, @Nullable String definitionId) {
        jdbc.sql("update print_task set diagram = ? where id = ?", definitionId, taskId)
                .update();
    }

    /** Moves the task's expiry back by {@code delay}, unless its order has ended. */
    void markPlace(PrintTask task, @Nullable String interimWait, Duration delay) {
        String later = (task.cause() == Cause.ORDER_ENDED ? Duration.ZERO : delay).toString();
        jdbc.sql(
                        "update print_task set interim_wait = ?, expires_at = expires_at + ?::interval, deadline_at = deadline_at + ?::interval where id = ?")
                .params(interimWait, later, later, task.taskId())
                .update();
    }

    public void markProof(String taskId, Printer.Proof proof) {
        jdbc.sql("update print_task set proof = ? where id = ?", proof, taskId).update();
    }

    public void markPosted(String taskId, @Nullable String cloud, @Nullable String vendorId) {
        jdbc.sql("update print_task set cloud = ?, vendor_id = ? where id = ?", cloud, vendorId, taskId)
                .update();
    }

    private PrintTask select(String taskId, String lock) {
        return jdbc.sql(TASKS + "where task.id = ?" + lock, taskId)
                .optional(TASK)
                .orElseThrow(PrintTaskTable::notFound);
    }

    private static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这个打印任务", "There is no such print task");
    }
}
