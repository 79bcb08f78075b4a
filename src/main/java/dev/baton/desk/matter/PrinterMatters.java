package dev.baton.desk.matter;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.CampusChoice;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.parties.access.CampusLookup;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Json;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.spool.PrinterStates;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Makes one matter of a printer that is down or has several unknown tickets, and decides all of those at once. */
@Service
public class PrinterMatters {
    static final String KIND = "PRINTER_DOWN";
    private static final int MOST_AT_ONCE = 200;
    private static final int MOST_NAMED = 10;

    @Schema(name = "TicketsOutcome")
    public enum Outcome {
        PRINTED,
        NOT_PRINTED,
        REPRINT
    }

    @Schema(example = """
            {"outcome": "PRINTED", "reason": "商家确认都已打出", "version": 90}""")
    public record TicketsDecision(
            @NotNull Outcome outcome,

            @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason,

            @Schema(description = "The matter's version. Tickets that came after it are left open") @NotNull Integer version) {}

    public record DecidedTickets(int decided, int left, boolean duplicate) {}

    private final PrinterStates states;

    private final Merchants merchants;
    private final UserTasks tasks;
    private final Transactions transactions;
    private final RequestKeys keys;
    private final CampusLookup lookup;
    private final PrintTaskTable prints;

    PrinterMatters(
            PrinterStates states,
            Merchants merchants,
            UserTasks tasks,
            Transactions transactions,
            RequestKeys keys,
            CampusLookup lookup,
            PrintTaskTable prints) {

        this.states = states;

        this.merchants = merchants;
        this.tasks = tasks;
        this.transactions = transactions;
        this.keys = keys;
        this.lookup = lookup;
        this.prints = prints;
    }

    /** {@code single} describes the task of a working printer's one unknown ticket. */
    Stream<OpenMatters.Matter> all(CampusChoice campuses, Function<OpenTask, OpenMatters.Matter> single) {
        return states.troubles().stream().flatMap(trouble -> {
            List<String> unknown = lookup.within(campuses, trouble.unknownTasks());
            boolean missed = trouble.printer().state().isDown()
                    && (!unknown.isEmpty()
                            || lookup.isServed(campuses, trouble.printer().merchantId()));
            return missed || unknown.size() > 1
                    ? Stream.of(matter(trouble, unknown))
                    : unknown.stream()
                            .flatMap(taskId -> tasks.of(taskId).stream())
                            .map(single);
        });
    }

    /** Each ticket is decided in a transaction of its own, so a repeat decides only what is left. */
    public DecidedTickets decide(
            RequestKey key, CampusChoice campuses, Id merchantId, Id printerId, TicketsDecision request) {
        boolean replay = keys.isReplay(key, request, printerId.value());
        List<String> seen = states.troublesUpTo(request.version()).stream()
                .filter(trouble -> trouble.printer().merchantId().equals(merchantId)
                        && trouble.printer().printerId().equals(printerId))
                .flatMap(trouble -> lookup.within(campuses, trouble.unknownTasks()).stream())
                .toList();
        if (seen.isEmpty() && !replay) {
            keys.release(key);
            throw Code.OUT_OF_ORDER.because(
                    "这些小票已有人处理，或已收到出票确认", "These tickets have been decided or confirmed already");
        }
        int decided = (int) seen.stream()
                .limit(MOST_AT_ONCE)
                .filter(taskId -> decide(taskId, key.caller(), request))
                .count();
        return new DecidedTickets(decided, seen.size() - decided, replay);
    }

    private boolean decide(String printTaskId, Caller by, TicketsDecision request) {
        try {
            return transactions.run(() -> tasks.of(printTaskId).stream()
                    .findAny()
                    .flatMap(open -> tasks.lock(open.taskId()))
                    .map(open -> tasks.decide(open, by, Json.tree(request).without("version")))
                    .isPresent());
        } catch (Refusal refusal) {
            // A ticket that cannot take this outcome, such as REPRINT for a cancelled order, stays open while the
            // others go on.
            if (refusal.code() == Code.INVALID_REQUEST) {
                throw refusal;
            }
            return false;
        }
    }

    private OpenMatters.Matter matter(PrinterStates.Trouble trouble, List<String> unknown) {
        PrinterStates.PrinterState printer = trouble.printer();
        Merchant merchant = merchants.get(printer.merchantId());

        return new OpenMatters.Matter(
                KIND,
                printer.merchantId() + "/" + printer.printerId(),
                merchant.name() + " · " + printer.printerId(),
                null,
                printer.state().isDown() ? List.of(printer.state().name()) : List.of(),
                new Bilingual("%s 张小票在等待，%s 张结果未知%s · %s", "%s ticket(s) waiting, %s unknown%s · %s")
                        .with(printer.waiting(), unknown.size(), numbersOf(unknown), phoneOf(merchant)),
                unknown.isEmpty()
                        ? List.of()
                        : Stream.of(Outcome.values()).map(Outcome::name).toList(),
                requireNonNullElse(trouble.firstUnknownAt(), printer.since()),
                List.of(),
                Math.toIntExact(trouble.version()),
                null,
                Role.DISPATCHER,
                null,
                null,
                null);
    }

    private String numbersOf(List<String> taskIds) {
        return taskIds.isEmpty()
                ? ""
                : taskIds.stream()
                        .limit(MOST_NAMED)
                        .map(id -> prints.get(id).orderNo())
                        .collect(Collectors.joining(", ", " (", taskIds.size() > MOST_NAMED ? ", …)" : ")"));
    }

    static Bilingual phoneOf(Merchant merchant) {
        Phone phone = merchant.phone();
        return phone == null
                ? new Bilingual("（未登记电话）", "(no phone on record)")
                : new Bilingual(phone.value(), phone.value());
    }
}
