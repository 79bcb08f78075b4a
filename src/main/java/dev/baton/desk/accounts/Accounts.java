package dev.baton.desk.accounts;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Days;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * Sums the ledger for a period. What is owed is all money that has come in and belongs to neither a provider nor the
 * platform.
 */
@Repository
public class Accounts {

    private static final int MOST_DAYS = 366;

    @Schema(name = "AccountsPeriod")
    public record Period(
            @Schema(description = "The first business day. Without it, the first of the month") @Nullable LocalDate from,

            @Schema(description = "The last business day. Without it, today") @Nullable LocalDate to,

            @Nullable Id campusId) {}

    @Schema(name = "AccountsDay")
    public record Day(LocalDate day, @JsonUnwrapped Sums sums) {}

    /** A wallet belongs to no campus, so for a campus nothing is paid out, and what is owed is left out. */
    @Schema(name = "Accounts")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Statement(
            LocalDate from,
            LocalDate to,
            @JsonUnwrapped Sums total,
            @Nullable Fen owedAtStartFen,
            @Nullable Fen owedAtEndFen,
            List<Day> days) {}

    private final Jdbc jdbc;
    private final Campuses campuses;
    private final BusinessZone zone;
    private final Clock clock;

    Accounts(Jdbc jdbc, Campuses campuses, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.campuses = campuses;
        this.zone = zone;
        this.clock = clock;
    }

    /** Without days, this month so far. */
    public Span spanOf(Period period) {
        LocalDate to = requireNonNullElse(period.to(), zone.day(clock.instant()));
        LocalDate from = new Days(requireNonNullElse(period.from(), to.withDayOfMonth(1)), to)
                .atMost(MOST_DAYS)
                .from();
        return new Span(
                from,
                to,
                zone.startOf(from),
                zone.endOf(to),
                period.campusId() == null
                        ? null
                        : campuses.named(period.campusId()).id());
    }

    public Statement of(Span span) {
        // The days' starts are a subquery, or PostgreSQL would parse them again for each entry.
        Map<LocalDate, Sums> booked = jdbc
                .sql("""
        select ?::date + width_bucket(at, (select ?::timestamptz[])) - 1 as day,
            sum(amount_fen) filter (where kind = 'PAYMENT') as paid_in_fen,
            sum(amount_fen) filter (where kind = 'REFUND_PAID') as refunded_fen,
            sum(amount_fen) filter (where kind in ('PAYOUT', 'LATE_PAYOUT')) as paid_out_fen,
            sum(amount_fen) filter (where kind in ('EARNING', 'TIP', 'CANCEL_FEE') or kind = 'SHARE' and wallet like 'COURIER:%') as earnings_fen,
            sum(amount_fen) filter (where kind in ('GOODS', 'TOP_UP') or kind = 'SHARE' and wallet like 'MERCHANT:%') as goods_fen,
                            sum(amount_fen) filter (where kind = 'COMPENSATION') as compensation_fen,
            sum(case 'PLATFORM' when to_account then amount_fen when from_account then -amount_fen end) as platform_fen
        from ledger_entry where\s""" + Span.CONDITION + " group by 1")
                .params(span.from(), span.days().map(zone::startOf).toList())
                .params(span.parameters())
                .list(Day.class)
                .stream()
                .collect(Collectors.toMap(Day::day, Day::sums));
        List<Day> days = span.days()
                .map(day -> new Day(day, booked.getOrDefault(day, Sums.NONE)))
                .toList();
        Sums total = booked.values().stream().reduce(Sums.NONE, Sums::plus);
        Fen atStart = span.campusId() == null ? owedAt(span.since()) : null;
        return new Statement(
                span.from(),
                span.to(),
                total,
                atStart,
                atStart == null ? null : atStart.plus(total.changeInOwed()),
                days);
    }

    /** Each of the two sums has an index of its own, whose condition must match. */
    private Fen owedAt(Instant time) {
        return jdbc.sql("""
        select (select coalesce(sum(amount_fen), 0) from ledger_entry
                                where at < ? and from_account in ('CASHIER', 'WECHAT', 'PLATFORM'))
                             - (select coalesce(sum(amount_fen), 0) from ledger_entry
                                where at < ? and to_account in ('CASHIER', 'WECHAT', 'PLATFORM')) as owed""", time, time).single(Fen.class);
    }
}
