package dev.baton.desk.accounts;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.spreadsheet.XlsxDownload.Column;
import dev.baton.platform.spreadsheet.XlsxDownload.Sheet;
import dev.baton.platform.support.BusinessZone;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The accounts for a bookkeeper: the totals, each day, each wallet and each entry. */
@Repository
public class AccountsWorkbook {

    private static final int MOST_ENTRIES = 300_000;
    private static final String NAME = """
    coalesce((select name from courier where wallet like 'COURIER:%' and id = substr(wallet, 9)),
        (select name from merchant where wallet like 'MERCHANT:%' and id = substr(wallet, 10)), '')""";
    private static final List<Column<Sums>> SUMS = List.of(
            new Column<>("收款", "Paid in", 14, Sums::paidInFen),
            new Column<>("退款", "Refunded", 14, Sums::refundedFen),
            new Column<>("提现到账", "Paid out", 14, Sums::paidOutFen),
            new Column<>("平台所得", "Platform", 14, Sums::platformFen),
            new Column<>("记入钱包：接单收入", "Into wallets: earnings", 22, Sums::earningsFen),
            new Column<>("记入钱包：货款", "Into wallets: goods", 22, Sums::goodsFen),
            new Column<>("记入钱包：赔偿", "Into wallets: compensation", 26, Sums::compensationFen));

    private record Line(Bilingual title, @Nullable Object value) {}

    private record Wallet(Caller wallet, String name, Fen opening, Fen credited, Fen debited) {}

    private record Entry(
            Instant at,
            EntryKind kind,
            @Nullable String orderNo,
            Account fromAccount,
            Account toAccount,
            String name,
            Fen amount,
            String reference) {}

    private final Jdbc jdbc;
    private final Accounts accounts;
    private final BusinessZone zone;
    private final Campuses campuses;

    AccountsWorkbook(Jdbc jdbc, Accounts accounts, BusinessZone zone, Campuses campuses) {
        this.jdbc = jdbc;
        this.accounts = accounts;
        this.zone = zone;
        this.campuses = campuses;
    }

    public List<Sheet<?>> of(Span span) {
        long count = jdbc.sql("select count(*) from ledger_entry where " + Span.CONDITION, span.parameters())
                .single(Long.class);
        if (count > MOST_ENTRIES) {
            throw Code.TOO_LARGE.because(
                    "这段时间有 %s 条分录，一次最多导出 %s 条；请缩短期间",
                    "This period has %s entries, and a workbook holds %s; choose a shorter one", count, MOST_ENTRIES);
        }
        Accounts.Statement statement = accounts.of(span);
        return List.of(
                summary(
                        statement,
                        span.campusId() == null
                                ? null
                                : campuses.named(span.campusId()).name()),
                days(statement),
                wallets(span),
                entries(span));
    }

    private static Sheet<Line> summary(Accounts.Statement statement, @Nullable String campus) {
        return new Sheet<>(
                new Bilingual("汇总", "Summary"),
                List.of(
                        new Column<>("项目", "Item", 36, Line::title),
                        new Column<>("金额（元）", "Amount (yuan)", 24, Line::value)),
                Stream.of(
                                Stream.of(
                                        new Line(new Bilingual("校区", "Campus"), campus),
                                        new Line(
                                                new Bilingual("期间", "Period"),
                                                statement.from() + " – " + statement.to()),
                                        new Line(
                                                new Bilingual("期初应付", "Owed at the start"),
                                                statement.owedAtStartFen())),
                                SUMS.stream()
                                        .map(sum -> new Line(
                                                sum.title(), sum.value().apply(statement.total()))),
                                Stream.of(new Line(new Bilingual("期末应付", "Owed at the end"), statement.owedAtEndFen())))
                        .flatMap(lines -> lines)
                        .filter(line -> line.value() != null));
    }

    private static Sheet<Accounts.Day> days(Accounts.Statement statement) {
        return new Sheet<>(
                new Bilingual("每日", "Days"),
                Stream.concat(
                                Stream.of(new Column<Accounts.Day>("日期", "Day", 12, Accounts.Day::day)),
                                SUMS.stream()
                                        .map(sum -> new Column<Accounts.Day>(
                                                sum.title(),
                                                sum.width(),
                                                day -> sum.value().apply(day.sums()))))
                        .toList(),
                statement.days().stream());
    }

    /** For a campus, only what its orders brought into each wallet and took from it. */
    private Sheet<Wallet> wallets(Span span) {
        boolean whole = span.campusId() == null;
        List<Wallet> all = jdbc.sql("""
        select *, %s as name from (
            select wallet, sum(case wallet when to_account then amount_fen else -amount_fen end) filter (where at < ?) as opening_fen,
                sum(amount_fen) filter (where at >= ? and to_account = wallet) as credited_fen, sum(amount_fen) filter (where at >= ? and from_account = wallet) as debited_fen
            from ledger_entry where wallet is not null and %s group by wallet) sums order by wallet""".formatted(NAME, Span.CONDITION))
                .params(
                        span.since(),
                        span.since(),
                        span.since(),
                        whole ? Instant.EPOCH : span.since(),
                        span.until(),
                        span.campusId(),
                        span.campusId())
                .list(Wallet.class);
        return new Sheet<>(
                new Bilingual("钱包", "Wallets"),
                List.of(
                        new Column<>("户主", "Owner", 36, each -> owner(each.wallet(), each.name())),
                        new Column<>("期初余额", "At the start", 14, wallet -> whole ? wallet.opening() : null),
                        new Column<>("入账", "In", 14, Wallet::credited),
                        new Column<>("出账", "Out", 14, Wallet::debited),
                        new Column<>(
                                "期末余额",
                                "At the end",
                                14,
                                wallet -> whole
                                        ? wallet.opening()
                                                .plus(wallet.credited())
                                                .minus(wallet.debited())
                                        : null)),
                all.stream());
    }

    /** Read a day at a time, so that memory does not grow with the period. */
    private Sheet<Entry> entries(Span span) {
        return new Sheet<>(
                new Bilingual("分录", "Entries"),
                List.of(
                        new Column<>("时间", "Time", 20, entry -> zone.local(entry.at())),
                        new Column<>("摘要", "What", 20, entry -> entry.kind().title()),
                        new Column<>("订单号", "Order", 24, Entry::orderNo),
                        new Column<>("转出", "From", 30, entry -> titleOf(entry.fromAccount(), entry.name())),
                        new Column<>("转入", "To", 30, entry -> titleOf(entry.toAccount(), entry.name())),
                        new Column<>("金额（元）", "Amount (yuan)", 14, Entry::amount),
                        new Column<>("凭据", "Reference", 30, Entry::reference)),
                span.days()
                        .flatMap(day -> jdbc
                                .sql("select *, " + NAME + " as name from ledger_entry where " + Span.CONDITION
                                        + " order by id")
                                .params(zone.startOf(day), zone.endOf(day), span.campusId(), span.campusId())
                                .list(Entry.class)
                                .stream()));
    }

    private static Bilingual titleOf(Account account, String name) {
        return account instanceof Account.Wallet wallet
                ? owner(wallet.owner(), name)
                : ((Account.Books) account).title();
    }

    private static Bilingual owner(Caller owner, String name) {
        return (switch (owner.role()) {
                    case COURIER -> new Bilingual("接单人 %s（%s）", "Courier %s (%s)");
                    case MERCHANT -> new Bilingual("商家 %s（%s）", "Merchant %s (%s)");
                    default -> new Bilingual("顾客%s %s", "Customer%s %s");
                })
                .with(name, owner.subject());
    }
}
