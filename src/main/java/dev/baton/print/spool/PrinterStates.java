package dev.baton.print.spool;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.parties.merchant.Merchants;
import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.Printers;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.PrintTask;
import dev.baton.print.driver.Cause;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/**
 * How each printer is doing, by its last attempt or status call. Tells a merchant once when it goes down, and once when
 * it is back.
 */
@Repository
public class PrinterStates {
    private static final String WAITING = """
            select count(*) from print_task where (merchant_id, printer_id) = (printer.merchant_id, printer.id)
              and status = 'PENDING' and sent_at is null and (due_at is null or due_at <= clock.now)""";

    @Schema(name = "PrinterCondition")
    public enum State {
        OK("已恢复正常", "is working again"),
        OFFLINE("离线或未就绪，请检查电源、网络和机盖", "is offline or not ready: check its power, network and cover"),
        NO_PAPER("缺纸，请换纸", "is out of paper"),
        /** Never tried, or its last ticket had no proof. */
        UNKNOWN("状态未知", "is in an unknown state");

        private final Bilingual news;

        State(String zh, String en) {
            this.news = new Bilingual(zh, en);
        }

        public boolean isDown() {
            return this == OFFLINE || this == NO_PAPER;
        }

        public static State after(Cause cause) {
            return switch (cause) {
                case OUT_OF_PAPER, PAPER_RAN_OUT -> NO_PAPER;
                case NO_CONNECTION, NOT_READY, NOT_SET_UP -> OFFLINE;
                default -> UNKNOWN;
            };
        }
    }

    /** {@code waiting} counts the tickets that are due and not sent. */
    public record PrinterState(Id printerId, Id merchantId, State state, Instant since, int waiting) {}

    /**
     * @param unknownTasks the print tasks that wait for a person, oldest first
     * @param version grows with each ticket that becomes unknown
     */
    public record Trouble(
            PrinterState printer,
            List<String> unknownTasks,
            long version,
            @Nullable Instant firstUnknownAt) {}

    record Known(Printer printer, @Nullable String device, boolean answersStatus, State state) {}

    private static final RowMapper<PrinterState> STATE =
            new RecordMapper<>(PrinterState.class, "id as printerId", "state_since as since");
    private static final RowMapper<Trouble> TROUBLE = new RecordMapper<>(
            Trouble.class,
            "id as printerId, state_since as since, task_ids as unknownTasks, last as version, first_at as firstUnknownAt");

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Feed feed;
    private final Merchants merchants;
    private final Clock clock;

    PrinterStates(Jdbc jdbc, Transactions transactions, Feed feed, Merchants merchants, Clock clock) {
        this.merchants = merchants;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.feed = feed;
        this.clock = clock;
    }

    /** Without a merchant, all printers. */
    public Page<PrinterState> list(@Nullable Id merchantId, Paging paging) {
        return jdbc.sql("""
                                select *, (%s) as waiting from printer, (select ?::timestamptz as now) clock
                                where merchant_id = coalesce(?, merchant_id) and merchant_id || ' ' || id > ?
                                order by merchant_id || ' ' || id""".formatted(WAITING))
                .params(clock.instant(), merchantId, paging.afterName())
                .page(paging, STATE, each -> each.merchantId() + " " + each.printerId());
    }

    /** The printers that have tickets for a person to decide, or are down while they are needed. */
    public List<Trouble> troubles() {
        return troublesUpTo(Long.MAX_VALUE);
    }

    /** Without the tickets that have become unknown after this version. */
    public List<Trouble> troublesUpTo(long version) {
        return jdbc
                .sql("""
                        with asked as (
                            select merchant_id, printer_id as id, array_agg(task.id order by event.id) as task_ids,
                                   max(event.id) as last, min(event.at) as first_at
                            from print_task task join print_event event on task_id = task.id and type = 'UNKNOWN'
                            where status = 'UNKNOWN' and interim_wait is null and event.id <= ? and %s group by 1, 2)
                        select printer.*, task_ids, last, first_at, (%s) as waiting
                            from printer left join asked using (merchant_id, id), (select ?::timestamptz as now) clock
                            where task_ids is not null or enabled and state in ('OFFLINE', 'NO_PAPER')""".formatted(EngineTables.has(EngineTables.OPEN_TASKS, "task.id"), WAITING))
                .params(version, clock.instant())
                .list(TROUBLE)
                .stream()
                .filter(trouble -> !trouble.unknownTasks().isEmpty()
                        || trouble.printer().waiting() > 0
                        || merchants.isOpenNow(trouble.printer().merchantId()))
                .toList();
    }

    /**
     * The printers to poll: open shops' cloud printers, and reachable printers that are down. One with waiting tickets
     * is left out, since the spooler tries it anyway.
     */
    List<Known> worthChecking() {
        return jdbc.sql("""
                        select *, %s from printer, (select ?::timestamptz as now) clock
                where enabled and device is not null and (state in ('OFFLINE', 'NO_PAPER') or driver <> 'ESCPOS') and (%s) = 0""".formatted(Printers.CANCEL_SLIPS, WAITING)).param(clock.instant()).list(Known.class).stream()
                .filter(known -> known.state().isDown()
                        || merchants.isOpenNow(known.printer().merchantId()))
                .toList();
    }

    Known of(PrintTask task) {
        return jdbc.sql(
                        "select *, " + Printers.CANCEL_SLIPS + " from printer where merchant_id = ? and id = ?",
                        task.merchantId(),
                        task.printerId())
                .single(Known.class);
    }

    void recordAnswersStatus(Printer printer, boolean answers) {
        jdbc.sql("update printer set answers_status = ? where merchant_id = ? and id = ?")
                .params(answers, printer.merchantId(), printer.id())
                .update();
    }

    public void record(PrintTask task, State state) {
        // A ticket without proof says nothing new about a printer that is known to be down.
        record(task.merchantId(), task.printerId(), state, state == State.UNKNOWN ? "state = 'OK'" : "true");
    }

    void record(Printer printer, State state) {
        record(printer.merchantId(), printer.id(), state, "true");
    }

    /** Baton cannot ask a PULL printer, so it is offline when its app lets a ticket expire. */
    public void recordNotFetched(PrintTask task) {
        record(task.merchantId(), task.printerId(), State.OFFLINE, "driver = 'PULL'");
    }

    public void recordPull(Printer printer) {
        record(printer.merchantId(), printer.id(), State.OK, "state = 'OFFLINE'");
    }

    private void record(Id merchantId, Id printerId, State state, String onlyIf) {
        transactions.run(() -> {
            Optional<State> before = jdbc.sql("""
                                with before as (select merchant_id, id, state from printer where merchant_id = ? and id = ? and state <> ? and %s for no key update)
                                update printer set state = ?, state_since = ? from before
                                where (printer.merchant_id, printer.id) = (before.merchant_id, before.id) returning before.state""".formatted(onlyIf))
                    .params(merchantId, printerId, state, state, clock.instant())
                    .optional(State.class);
            before.filter(was -> was.isDown() ? state == State.OK : state.isDown())
                    .ifPresent(was -> feed.send(new Notice(
                            Caller.merchant(merchantId),
                            state.isDown() ? "printer.down" : "printer.back",
                            (String) null,
                            new Bilingual("打印机 %s %s", "Printer %s %s").with(printerId, state.news),
                            false)));
            return before;
        });
    }
}
