package dev.baton.parties.merchant;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

@Repository
public class Printers {

    public static final String CANCEL_SLIPS = "cancel_slips_since is not null as cancel_slips";

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Merchants merchants;
    private final PrinterDrivers drivers;
    private final Clock clock;
    private final StaffLog log;
    private final RecordTable<Printer> table;

    Printers(
            Jdbc jdbc,
            Transactions transactions,
            Merchants merchants,
            PrinterDrivers drivers,
            Clock clock,
            StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.merchants = merchants;
        this.drivers = drivers;
        this.clock = clock;
        this.log = log;
        this.table = jdbc.table("printer", "merchant_id, id", new RecordMapper<>(Printer.class), CANCEL_SLIPS);
    }

    public Printer get(Id merchantId, Id id) {
        return table.find(merchantId, id).orElseThrow(Printers::notFound);
    }

    public Printer lock(Id merchantId, Id id) {
        return table.lock(merchantId, id).optional().orElseThrow(Printers::notFound);
    }

    private static Refusal notFound() {
        return Code.NOT_FOUND.because("该商家没有这台打印机", "This merchant has no such printer");
    }

    public List<Printer> enabledOf(Id merchantId) {
        return table.where("merchant_id = ? and enabled order by id", merchantId)
                .list();
    }

    public Page<Printer> list(Id merchantId, Paging paging) {
        return paging.page(
                table.where(
                                "merchant_id = ? and id > ? order by id limit ?",
                                merchants.get(merchantId).id(),
                                paging.afterName(),
                                paging.rowsToFetch())
                        .list(),
                Printer::id);
    }

    /** Tickets that are still waiting go to the printer as it is now. */
    public Printer put(Id merchantId, Id id, PrinterChange change) {
        if (change.key() != null) {
            drivers.bind(
                    change.onto(
                            merchantId, id, table.find(merchants.get(merchantId).id(), id), drivers),
                    change.key());
        }
        return transactions.run(() -> {
            Optional<Printer> stored =
                    table.lock(merchants.get(merchantId).id(), id).optional();
            Printer printer = change.onto(merchantId, id, stored, drivers);
            table.save(stored, printer);
            jdbc.sql(
                            "update printer set cancel_slips_since = case when ? then coalesce(cancel_slips_since, ?) end where merchant_id = ? and id = ?")
                    .params(printer.cancelSlips(), clock.instant(), merchantId, id)
                    .update();
            log.recordPut("/merchants/" + merchantId + "/printers/" + id, stored, printer);
            return printer;
        });
    }
}
