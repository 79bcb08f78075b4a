package dev.baton.app;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Days;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** What has come into a wallet on each day. Withdrawals are left out, since they are not income. */
@Repository
public class DailyTakings {
    private static final int MOST_DAYS = 93;

    /** {@code earnedFen} is after liabilities and adjustments. {@code goodsFen} pays for goods. */
    public record DayTakings(LocalDate day, int orders, Fen earnedFen, Fen goodsFen) {}

    private final Jdbc jdbc;
    private final Merchants merchants;
    private final BusinessZone zone;
    private final Clock clock;

    DailyTakings(Jdbc jdbc, Merchants merchants, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.merchants = merchants;
        this.zone = zone;
        this.clock = clock;
    }

    /** Newest first, and today if no day is given. A day without an entry is left out. */
    public List<DayTakings> of(Caller owner, @Nullable LocalDate from, @Nullable LocalDate to) {
        Duration shift =
                owner.role() == Role.MERCHANT ? merchants.get(owner.subject()).dayShift() : Duration.ZERO;
        LocalDate last = requireNonNullElse(to, zone.day(clock.instant().minus(shift)));
        Days days = new Days(requireNonNullElse(from, last), last).atMost(MOST_DAYS);
        // The days' starts come from here, since PostgreSQL would read a zone such as +08:00 as west of Greenwich.
        List<Instant> starts =
                days.each().map(day -> zone.startOf(day).plus(shift)).toList();
        return jdbc.sql("""
    select ?::date + width_bucket(at, (select ?::timestamptz[])) - 1 as day, count(distinct order_no) filter (where kind in ('EARNING', 'GOODS')) as orders,
           coalesce(sum(fen) filter (where kind not in ('GOODS', 'TOP_UP')), 0) as earned_fen,
           coalesce(sum(fen) filter (where kind in ('GOODS', 'TOP_UP')), 0) as goods_fen
    from ledger_entry, lateral (select case when to_account = wallet then amount_fen else -amount_fen end as fen) signed
    where wallet = ? and at >= ? and at < ? and kind not in ('WITHDRAWAL', 'WITHDRAWAL_RETURNED', 'PAYOUT', 'LATE_PAYOUT')
    group by 1 order by 1 desc""")
                .params(
                        days.from(),
                        starts,
                        owner,
                        starts.get(0),
                        zone.endOf(days.to()).plus(shift))
                .list(DayTakings.class);
    }
}
