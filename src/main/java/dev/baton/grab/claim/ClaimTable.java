package dev.baton.grab.claim;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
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
    private final RecordTable<Claim> table;

    ClaimTable(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.table = jdbc.table("claim", "id", new RecordMapper<>(Claim.class, "id as claimId"));
    }

    void insert(Claim claim) {
        table.insert(claim, "made_at", clock.instant());
    }

    Optional<Claim> find(String claimId) {
        return table.find(claimId);
    }

    /** The courier's pending claim on any order, and the claim with which they won this one. */
    List<Claim> live(Id courierId, Order order) {
        return table.where(
                        "courier_id = ? and (status = 'PENDING' or (status = 'WON' and order_no = ? and courier_id = ?))",
                        courierId,
                        order.no(),
                        order.courierId())
                .list();
    }

    List<Claim> pendingFor(Duration atLeast) {
        return table.where(
                        "status = 'PENDING' and made_at <= ? order by made_at",
                        clock.instant().minus(atLeast))
                .list();
    }

    /** Returns false if it was already decided. */
    boolean decide(Claim claim, Claim.Status status, @Nullable Code code) {
        return jdbc.sql("update claim set status = ?, code = ?, decided_at = ? where id = ? and status = 'PENDING'")
                        .params(status, code, clock.instant(), claim.claimId())
                        .update()
                == 1;
    }
}
