package dev.baton.print.request;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.PrinterDrivers;
import dev.baton.parties.merchant.Printers;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.print.PrintReports;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.paper.EscPos;
import dev.baton.print.paper.Sheet;
import dev.baton.print.spool.PrinterStates;
import dev.baton.print.spool.Printouts;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The PULL driver: the merchant's app fetches the job, prints it and reports back. */
@Service
public class PrintPulls {

    /** A replay has no ticket, since the first answer may have been printed. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Pulled(
            String taskId,
            String orderNo,
            PrintTask.Status status,
            boolean duplicate,
            @Nullable String text,
            @Nullable String escposBase64) {}

    private final RequestKeys keys;
    private final Printers printers;
    private final PrintTaskTable tasks;
    private final PrintReports reports;
    private final Printouts printouts;
    private final PrinterStates states;

    PrintPulls(
            RequestKeys keys,
            Printers printers,
            PrintTaskTable tasks,
            PrintReports reports,
            Printouts printouts,
            PrinterStates states) {
        this.keys = keys;
        this.printers = printers;
        this.tasks = tasks;
        this.reports = reports;
        this.printouts = printouts;
        this.states = states;
    }

    /** Empty if no ticket is waiting. The request key is then not stored, since apps poll all day. */
    public Optional<Pulled> next(RequestKey key, Id printerId) {
        return keys.once(key, printerId, "", () -> pull(key, printerId), earlier -> {
            PrintTask task = tasks.get(earlier);
            return Optional.of(new Pulled(task.taskId(), task.orderNo(), task.status(), true, null, null));
        });
    }

    private Optional<Pulled> pull(RequestKey key, Id printerId) {
        Printer printer = printers.get(key.caller().subject(), printerId);
        if (!printer.driver().equals(PrinterDrivers.PULL.name()) || !printer.enabled()) {
            throw Refusal.invalid("printerId", "须为已启用的 PULL 打印机", "must be a PULL printer that is enabled");
        }
        Optional<PrintTask> next = takeNext(printer, key.caller());
        states.recordPull(printer);
        next.ifPresentOrElse(task -> keys.rebind(key, task.taskId()), () -> keys.release(key));
        return next.map(task -> {
            Sheet sheet = printouts.of(task).on(printer.columns());
            return new Pulled(
                    task.taskId(),
                    task.orderNo(),
                    task.status(),
                    false,
                    sheet.text(),
                    Base64.getEncoder().encodeToString(EscPos.of(sheet)));
        });
    }

    /** Another app, or a cancellation, may get to a ticket first. Then the next one is tried. */
    private Optional<PrintTask> takeNext(Printer printer, Caller app) {
        return tasks.waitingFor(printer).stream()
                .filter(task -> reports.handOver(task.taskId(), app))
                .findFirst();
    }
}
