package dev.baton.money.ledger;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.Types;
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

    /** {@code heldFen} is inside its hold or under a complaint, and is not part of {@code availableFen}. */
    public record Balance(Fen availableFen, Fen reservedFen, Fen heldFen) {}

    /** What an account has got from one order, or has lost by it if negative. */
    public record Standing(Account account, Fen amount) {}

    public record Entry(Account from, Fen amount, String reference) {}

    /** {@code amountFen} is negative if money left the wallet. */
    public record WalletEntry(
            String id, EntryKind kind, @Nullable OrderNo orderNo, Fen amountFen, Instant at) {}

    public record StatementLine(WalletEntry entry, Fen balance) {}

    private static final String ENTRIES = """
        select id, kind, order_no, at, case when to_account = wallet then amount_fen else -amount_fen end as amount_fen
        from ledger_entry where wallet = ? and (?::text[] is null or %s)""".formatted(CampusScope.covering("campus_of(order_no)"));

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
        move(amount, from, to, kind, reference, orderNo, null);
    }

    /** Until {@code heldUntil}, nothing that the receiving wallet has got from this order can be withdrawn. */
    public void move(
            Fen amount,
            Account from,
            Account to,
            EntryKind kind,
            String reference,
            @Nullable OrderNo orderNo,
            @Nullable Instant heldUntil) {
        if (!amount.isZero()) {
            jdbc.sql("""
          insert into ledger_entry (amount_fen, from_account, to_account, kind, reference, order_no, at, held_until)
          values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (kind, reference) do nothing""")
                    .params(amount, from, to, kind, reference, orderNo, clock.instant())
                    .nullableParam(Types.TIMESTAMP_WITH_TIMEZONE, heldUntil)
                    .queue();
        }
    }

    /**
     * Holds what anyone got from the order. It locks their wallets, so a withdrawal either comes first or sees the
     * hold.
     */
    public void dispute(OrderNo orderNo) {
        jdbc.sql(
                        "select account from wallet where account in (select wallet from ledger_entry where order_no = ?) order by account for no key update")
                .param(orderNo)
                .list(String.class);
        jdbc.sql("insert into disputed_order values (?) on conflict do nothing", orderNo)
                .update();
    }

    public void endDispute(OrderNo orderNo) {
        jdbc.sql("delete from disputed_order where order_no = ?", orderNo).update();
    }

    public List<Standing> standingsIn(OrderNo orderNo) {
        return jdbc.sql("""
         select account, sum(fen) as amount_fen from ledger_entry, lateral (values (to_account, amount_fen), (from_account, -amount_fen)) as side (account, fen)
         where order_no = ? group by account order by account""", orderNo).list(Standing.class);
    }

    public List<Entry> entriesIn(OrderNo orderNo, EntryKind kind) {
        return jdbc.sql(
                        "select *, from_account as from from ledger_entry where order_no = ? and kind = ? order by id",
                        orderNo,
                        kind)
                .list(Entry.class);
    }

    /**
     * A hold is only a date on an entry, so it ends without a timer. Money that was withdrawn before a complaint cannot
     * be held.
     */
    public Balance balanceOf(Account.Wallet wallet) {
        return jdbc.sql("""
         select available_fen, reserved_fen, (
             select coalesce(sum(net), 0) from (
                 select greatest(0, sum(case when to_account = wallet then amount_fen else -amount_fen end)) as net
                 from ledger_entry
                 where wallet = account and order_no = any (array(
                     select order_no from ledger_entry where wallet = account and held_until > ?
                     union select order_no from disputed_order))
                 group by order_no) held) as held_fen
         from wallet where account = ?""")
                .params(clock.instant(), wallet)
                .optional((row, n) -> {
                    Fen total = Rows.fen(row, "available_fen");
                    Fen held = Rows.fen(row, "held_fen").atMost(total.beyond(Fen.ZERO));
                    return new Balance(total.minus(held), Rows.fen(row, "reserved_fen"), held);
                })
                .orElse(new Balance(Fen.ZERO, Fen.ZERO, Fen.ZERO));
    }

    /** Locks the wallet's row, so that no other transaction can change the balance until this one ends. */
    public Balance lockBalanceOf(Account.Wallet wallet) {
        // Two statements, so that the second sees a complaint that committed while the first waited.
        jdbc.sql("select account from wallet where account = ? for no key update", wallet)
                .list(String.class);
        return balanceOf(wallet);
    }

    public Page<WalletEntry> entriesOf(Account.Wallet wallet, CampusScope scope, Paging paging) {
        return entriesOf(wallet, scope, null, null, paging);
    }

    /** Newest first, from {@code from} (inclusive) to {@code until} (exclusive). */
    public Page<WalletEntry> entriesOf(
            Account.Wallet wallet, CampusScope scope, @Nullable Instant from, @Nullable Instant until, Paging paging) {
        return jdbc.sql(ENTRIES + " and coalesce(at >= ?, true) and coalesce(at < ?, true) and id < ? order by id desc")
                .params(wallet, scope.limit(), scope.limit(), from, until, paging.beforeNumber())
                .page(paging, WalletEntry.class, WalletEntry::id);
    }

    /** Returns the entries from {@code from} (inclusive) to {@code until} (exclusive), oldest first. */
    public List<StatementLine> statementOf(
            Account.Wallet wallet, CampusScope scope, @Nullable Instant from, @Nullable Instant until, int limit) {
        return jdbc.sql("select * from (select *, sum(amount_fen) over (order by id) as balance_fen from (" + ENTRIES
                        + ") entries) lines where at <@ tstzrange(?, ?) order by id limit ?")
                .params(wallet, scope.limit(), scope.limit())
                .params(from, until != null && from != null && until.isBefore(from) ? from : until, limit)
                .list(StatementLine.class);
    }

    public List<Caller> inDebtAmong(List<Caller> owners) {
        return jdbc.sql(
                        "select account from wallet where account = any (?) and available_fen < 0",
                        owners.stream().map(Caller::value).toList())
                .list(Caller.class);
    }
}
