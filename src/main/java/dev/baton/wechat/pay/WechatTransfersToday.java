package dev.baton.wechat.pay;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.BusinessZone;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** What counts against WeChat's daily limits. */
@Repository
class WechatTransfersToday {

    private final Jdbc jdbc;
    private final BusinessZone zone;
    private final Clock clock;

    WechatTransfersToday(Jdbc jdbc, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.zone = zone;
        this.clock = clock;
    }

    /** Without a payee, to everyone. */
    Fen sumFor(@Nullable Caller payee) {
        return jdbc.where("select coalesce(sum(amount_fen), 0) as fen from withdrawal")
                .and(
                        "provider = 'WECHAT' and status <> 'FAILED' and created_at >= ?",
                        zone.startOf(zone.day(clock.instant())))
                .and("wallet = ?", payee)
                .then("")
                .single((row, n) -> Rows.fen(row, "fen"));
    }
}
