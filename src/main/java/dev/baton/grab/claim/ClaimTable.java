package dev.baton.grab.claim;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
class ClaimTable {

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
        return jdbc.sql("select * from claim where id = ?")
                .param(claimId)
                .query(ClaimTable::claim)
                .optional();
    }

    /** The courier's pending claim on any order, and the claim with which they won this one. */
    List<Claim> live(Id courierId, Order order) {
        return jdbc.sql(
                        "select * from claim where courier_id = ? and (status = 'PENDING' or (status = 'WON' and order_no = ? and courier_id = ?))")
                .params(courierId, order.no(), order.courierId())
                .query(ClaimTable::claim)
                .list();
    }

    List<Claim> pendingFor(Duration atLeast) {
        return jdbc.sql("select * from claim where status = 'PENDING' and made_at <= ? order by made_at")
                .param(clock.instant().minus(atLeast))
                .query(ClaimTable::claim)
                .list();
    }

    /** Returns false if it was already decided. */
    boolean decide(Claim claim, Claim.Status status, @Nullable Code code) {
        return jdbc.sql("update claim set status = ?, code = ?, decided_at = ? where id = ? and status = 'PENDING'")
                        .params(status, code, clock.instant(), claim.claimId())
                        .update()
                == 1;
    }

    private static Claim claim(ResultSet row, int n) throws SQLException {
        return new Claim(
                row.getString("id"),
                Rows.orderNo(row),
                Rows.id(row, "courier_id"),
                Claim.Status.valueOf(row.getString("status")),
                Rows.orNull(row, "code", Code::valueOf));
    }
}
