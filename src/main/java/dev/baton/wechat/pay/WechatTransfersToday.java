package dev.baton.wechat.pay;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BusinessZone;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** What counts against WeChat's daily limits. */
@Repository
record WechatTransfersToday(Jdbc jdbc, BusinessZone zone, Clock clock) {

    /** Without a payee, to everyone. */
    Fen sumFor(@Nullable Caller payee) {
        return jdbc.where("select sum(amount_fen) from withdrawal")
                .and(
                        "provider = 'WECHAT' and status <> 'FAILED' and created_at >= ?",
                        zone.startOf(zone.day(clock.instant())))
                .and("wallet = ?", payee)
                .then("")
                .single(Fen.class);
    }
}
