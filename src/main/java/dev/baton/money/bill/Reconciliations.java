package dev.baton.money.bill;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.money.ledger.Provider;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Service;

/**
 * Reconciles each bill once. A bill is identified by its parsed content, so a re-saved copy of the file is the same
 * bill.
 */
@Service
public class Reconciliations {
    private static final int MOST_SHOWN = 1_000;
    private static final int MOST_LISTED = 100;

    /** {@code differences} are those found at the time, including any that have been settled since. */
    public record Reconciliation(
            String id,
            LocalDate firstDay,
            LocalDate lastDay,
            int rows,

            @Schema(
                    description = "The first " + MOST_SHOWN + ", and in a list the first " + MOST_LISTED
                            + ". `GET /differences` has all that are open")
            List<Difference> differences,

            int differenceCount,
            Instant at) {}

    public record Reconciled(@JsonUnwrapped Reconciliation reconciliation, boolean duplicate) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final RequestKeys keys;
    private final Comparison comparison;
    private final Differences differences;
    private final Clock clock;

    Reconciliations(
            Jdbc jdbc,
            Transactions transactions,
            RequestKeys keys,
            Comparison comparison,
            Differences differences,
            Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.keys = keys;
        this.comparison = comparison;
        this.differences = differences;
        this.clock = clock;
    }

    public Reconciled run(RequestKey key, Bill bill, Provider provider) {
        return keys.once(
                key, fingerprint(bill), "", () -> reconcile(bill, provider), earlier -> reconcile(bill, provider));
    }

    public Reconciled run(Bill bill, Provider provider) {
        return transactions.run(() -> reconcile(bill, provider));
    }

    private Reconciled reconcile(Bill bill, Provider provider) {
        // Reconcile one bill at a time, so that each sees the lines of all earlier bills.
        jdbc.sql("lock table reconciliation in exclusive mode").update();
        String fingerprint = fingerprint(bill);
        return jdbc.sql("select " + columns(MOST_SHOWN) + " from reconciliation where fingerprint = ?", fingerprint)
                .optional(Reconciliation.class)
                .map(earlier -> new Reconciled(earlier, true))
                .orElseGet(() -> new Reconciled(record(bill, fingerprint, comparison.of(bill, provider)), false));
    }

    private Reconciliation record(Bill bill, String fingerprint, List<Difference> found) {
        differences.raiseAll(found, bill.firstDay(), bill.lastDay());
        differences.settleWhatTurnedUp();
        return jdbc.sql("""
                insert into reconciliation (fingerprint, first_day, last_day, row_count, differences, at)
                        values (?, ?, ?, ?, ?::jsonb, ?) returning\s""" + columns(MOST_SHOWN))
                .params(
                        fingerprint,
                        bill.firstDay(),
                        bill.lastDay(),
                        bill.rows(),
                        Json.writeLarge(found),
                        clock.instant())
                .single(Reconciliation.class);
    }

    public Reconciliation get(long id) {
        return jdbc.sql("select " + columns(MOST_SHOWN) + " from reconciliation where id = ?", id)
                .optional(Reconciliation.class)
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这次对账", "There is no such reconciliation"));
    }

    /** Newest first. */
    public Page<Reconciliation> list(Paging paging) {
        return jdbc.sql("select " + columns(MOST_LISTED) + " from reconciliation where id < ? order by id desc")
                .params(paging.beforeNumber())
                .page(paging, Reconciliation.class, Reconciliation::id);
    }

    private static String columns(int differences) {
        return "id, first_day, last_day, row_count as rows, at, jsonb_array_length(differences) as difference_count, jsonb_path_query_array(differences, '$[0 to %s]') as differences"
                .formatted(differences - 1);
    }

    private static String fingerprint(Bill bill) {
        return Json.sha256(bill);
    }
}
