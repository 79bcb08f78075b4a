package dev.baton.parties.merchant;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

@Repository
public class Printers {

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Merchants merchants;
    private final PrinterDrivers drivers;
    private final Clock clock;
    private final StaffLog log;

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
    }

    public Printer get(Id merchantId, Id id) {
        return select(merchantId, id, "").orElseThrow(Printers::notFound);
    }

    public Printer lock(Id merchantId, Id id) {
        return select(merchantId, id, "for no key update").orElseThrow(Printers::notFound);
    }

    private static Refusal notFound() {
        return Code.NOT_FOUND.because("该商家没有这台打印机", "This merchant has no such printer");
    }

    public List<Printer> enabledOf(Id merchantId) {
        return jdbc.sql("select * from printer where merchant_id = ? and enabled order by id", merchantId)
                .list(Printers::printer);
    }

    public Page<Printer> list(Id merchantId, Paging paging) {
        return jdbc.sql(
                        "select * from printer where merchant_id = ? and id > ? order by id",
                        merchants.get(merchantId).id(),
                        paging.afterName())
                .page(paging, Printers::printer, Printer::id);
    }

    /** Tickets that are still waiting go to the printer as it is now. */
    public Printer put(Id merchantId, Id id, PrinterChange change) {
        if (change.key() != null) {
            drivers.bind(
                    change.onto(merchantId, id, select(merchants.get(merchantId).id(), id, ""), drivers), change.key());
        }
        return transactions.run(() -> {
            Optional<Printer> stored = select(merchants.get(merchantId).id(), id, "for no key update");
            Printer printer = change.onto(merchantId, id, stored, drivers);
            jdbc.save(
                            "printer",
                            stored.isPresent(),
                            "driver, columns, host, port, proof, serial, enabled",
                            "merchant_id, id")
                    .params(printer.driver(), printer.columns(), printer.host(), printer.port(), printer.proof())
                    .params(printer.serial(), printer.enabled(), merchantId, id)
                    .update();
            jdbc.sql(
                            "update printer set cancel_slips_since = case when ? then coalesce(cancel_slips_since, ?) end where merchant_id = ? and id = ?")
                    .params(printer.cancelSlips(), clock.instant(), merchantId, id)
                    .update();
            log.recordPut("/merchants/" + merchantId + "/printers/" + id, stored, printer);
            return printer;
        });
    }

    private Optional<Printer> select(Id merchantId, Id id, String lock) {
        return jdbc.sql("select * from printer where merchant_id = ? and id = ? " + lock, merchantId, id)
                .optional(Printers::printer);
    }

    public static Printer printer(ResultSet row, int n) throws SQLException {
        return new Printer(
                Rows.id(row, "merchant_id"),
                Rows.id(row, "id"),
                row.getString("driver"),
                row.getInt("columns"),
                row.getString("host"),
                row.getInt("port"),
                Printer.Proof.valueOf(row.getString("proof")),
                row.getString("serial"),
                row.getBoolean("enabled"),
                row.getObject("cancel_slips_since") != null);
    }
}
