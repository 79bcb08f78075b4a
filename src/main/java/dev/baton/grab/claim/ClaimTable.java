package dev.baton.grab.claim;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

@Repository
class ClaimTable {

    private static final RowMapper<Claim> CLAIM = new RecordMapper<>(Claim.class, "id as claimId");

    private final Jdbc jdbc;
    private final Clock clock;

    ClaimTable(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void insert(Claim claim) {
        jdbc.sql("insert into claim (id, order_no, courier_id, status, made_at) values (?, ?, ?, ?, ?)")
                .params(claim.claimId(), claim.orderNo(), claim.courierId(), claim.status(), clock.instant())
                .queue();
    }

    Optional<Claim> find(String claimId) {
        return jdbc.sql("select * from claim where id = ?", claimId).optional(CLAIM);
    }

    /** The courier's pending claim on any order, and the claim with which they won this one. */
    List<Claim> live(Id courierId, Order order) {
        return jdbc.sql(
                        "select * from claim where courier_id = ? and (status = 'PENDING' or (status = 'WON' and order_no = ? and courier_id = ?))")
                .params(courierId, order.no(), order.courierId())
                .list(CLAIM);
    }

    List<Claim> pendingFor(Duration atLeast) {
        return jdbc.sql("select * from claim where status = 'PENDING' and made_at <= ? order by made_at")
                .param(clock.instant().minus(atLeast))
                .list(CLAIM);
    }

    /** Returns false if it was already decided. */
    boolean decide(Claim claim, Claim.Status status, @Nullable Code code) {
        return jdbc.sql("update claim set status = ?, code = ?, decided_at = ? where id = ? and status = 'PENDING'")
                        .params(status, code, clock.instant(), claim.claimId())
                        .update()
                == 1;
    }
}
