package dev.baton.errand.store;

import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.errand.Consignment;
import dev.baton.errand.Errand;
import dev.baton.order.OrderStatus;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/**
 * What one rider carries to one building on one trip. A batch is open until its last order has left the rider's hands.
 */
@Repository
public class HandoverBatches {

    public record HandoverBatch(
            String batchId,
            Id courierId,
            Id campusId,
            String buildingId,
            boolean open,
            List<String> orderNos,
            int parcelCount,
            Instant openedAt) {}

    private static final RowMapper<HandoverBatch> BATCH = new RecordMapper<>(HandoverBatch.class, "id as batchId");

    private final Jdbc jdbc;
    private final Clock clock;

    HandoverBatches(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** A parcel is in a batch while a rider carries it. It stays listed in its last batch, as a record of the trip. */
    void follow(Errand before, Errand after) {
        boolean carried = before.status() == OrderStatus.PICKED;
        boolean goesOn = after.status() == OrderStatus.PICKED;
        boolean sameTrip = carried
                && goesOn
                && before.order().assignee().equals(after.order().assignee())
                && before.consignment().building().equals(after.consignment().building());
        if (carried && !sameTrip) {
            jdbc.sql(
                            "update handover_batch set carried = carried - 1 where id = (select batch_id from errand where order_no = ?)")
                    .param(before.no())
                    .queue();
        }
        if (goesOn && !sameTrip) {
            join(after.no(), after.order().assignee(), after.consignment());
        }
    }

    private void join(OrderNo no, Id rider, Consignment consignment) {
        jdbc.sql("""
                        with batch as (
                            insert into handover_batch (courier_id, campus_id, building_id, carried, opened_at) values (?, ?, ?, 1, ?)
                            on conflict (courier_id, campus_id, building_id) where carried > 0 do update set carried = handover_batch.carried + 1
                            returning id)
                        update errand set batch_id = (select id from batch) where order_no = ?""")
                .params(rider, consignment.campusId(), consignment.building().id(), clock.instant(), no)
                .queue();
    }

    /** Newest first. Without a rider, everyone's. */
    public Page<HandoverBatch> of(@Nullable Id rider, CampusScope scope, Paging paging) {
        return jdbc.where("""
                        select batch.*, carried > 0 as open, array_agg(errand.order_no order by errand.order_no) as order_nos, sum(errand.parcel_count) as parcel_count
                        from handover_batch batch join errand on errand.batch_id = batch.id""")
                .and("batch.courier_id = ?", rider)
                .and(CampusScope.covering("batch.campus_id"), scope.limit())
                .and("batch.id < ?", paging.beforeNumber())
                .then("group by batch.id order by batch.id desc")
                .page(paging, BATCH, HandoverBatch::batchId);
    }
}
