package dev.baton.money.ledger;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * The double-entry ledger. Each entry names a source and a destination account, so the accounts always balance. Entries
 * are never changed; a correction is a new entry.
 */
@Repository
public class Ledger {

    public record Balance(Fen availableFen, Fen reservedFen) {}

    /** {@code amountFen} is negative if money left the wallet. */
    public record WalletEntry(
            String id, EntryKind kind, @Nullable OrderNo orderNo, Fen amountFen, Instant at) {}

    public record StatementLine(WalletEntry entry, Fen balance) {}

    private static final String ENTRIES = """
        select id, kind, order_no, at, case when to_account = wallet then amount_fen else -amount_fen end as change
        from ledger_entry where wallet = ?""";

    private final Jdbc jdbc;
    private final Clock clock;

    Ledger(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /**
     * Books the amount at most once for each kind and reference, so it is safe to repeat. A database trigger updates
     * the wallet balances.
     */
    public void move(
            Fen amount, Account from, Account to, EntryKind kind, String reference, @Nullable OrderNo orderNo) {
        if (!amount.isZero()) {
            jdbc.sql("""
                            insert into ledger_entry (amount_fen, from_account, to_account, kind, reference, order_no, at)
                            values (?, ?, ?, ?, ?, ?, ?) on conflict (kind, reference) do nothing""")
                    .params(amount, from, to, kind, reference, orderNo, clock.instant())
                    .update();
        }
    }

    /** Credits an account with its share of what the customer paid for a completed order. */
    public void share(OrderNo orderNo, Fen amount, Account to, EntryKind kind) {
        move(amount, Account.Books.HELD, to, kind, orderNo.value(), orderNo);
    }

    public Balance balanceOf(Account.Wallet wallet) {
        return balance(wallet, "");
    }

    /** Locks the wallet's row, so that no other transaction can change the balance until this one ends. */
    public Balance lockBalanceOf(Account.Wallet wallet) {
        return balance(wallet, "for no key update");
    }

    private Balance balance(Account.Wallet wallet, String lock) {
        return jdbc.sql("select available_fen, reserved_fen from wallet where account = ? " + lock)
                .param(wallet)
                .query((row, n) -> new Balance(Rows.fen(row, "available_fen"), Rows.fen(row, "reserved_fen")))
                .optional()
                .orElse(new Balance(Fen.ZERO, Fen.ZERO));
    }

    public Page<WalletEntry> entriesOf(Account.Wallet wallet, Paging paging) {
        return paging.page(
                jdbc.sql(ENTRIES + " and id < ? order by id desc limit ?")
                        .params(wallet, paging.beforeNumber(), paging.rowsToFetch())
                        .query(Ledger::entry)
                        .list(),
                WalletEntry::id);
    }

    /** Returns the entries from {@code from} (inclusive) to {@code until} (exclusive), oldest first. */
    public List<StatementLine> statementOf(
            Account.Wallet wallet, @Nullable Instant from, @Nullable Instant until, int limit) {
        return jdbc.sql("select * from (select *, sum(change) over (order by id) as balance from (" + ENTRIES
                        + ") entries) lines where at <@ tstzrange(?, ?) order by id limit ?")
                .params(wallet, from, until != null && from != null && until.isBefore(from) ? from : until, limit)
                .query((row, n) -> new StatementLine(entry(row, n), Rows.fen(row, "balance")))
                .list();
    }

    private static WalletEntry entry(ResultSet row, int n) throws SQLException {
        return new WalletEntry(
                row.getString("id"),
                EntryKind.valueOf(row.getString("kind")),
                Rows.orNull(row, "order_no", OrderNo::new),
                Rows.fen(row, "change"),
                Rows.instant(row, "at"));
    }
}
