package dev.baton.grab;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Jdbc;
import dev.baton.core.OrderNo;
import dev.baton.core.Page;
import dev.baton.core.Paging;
import dev.baton.core.Rows;
import dev.baton.core.Sentence;
import dev.baton.courier.Courier;
import dev.baton.courier.Couriers;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** The orders that want a courier. */
@Repository
public class Pool {

    public enum Stage {
        POOL
    }

    public record PoolItem(
            @JsonIgnore long position,
            OrderNo orderNo,
            Stage stage,
            Sentence summary,
            Fen earningFen,
            Instant listedAt) {}

    private final Jdbc jdbc;
    private final Couriers couriers;
    private final Clock clock;

    Pool(Jdbc jdbc, Couriers couriers, Clock clock) {
        this.jdbc = jdbc;
        this.couriers = couriers;
        this.clock = clock;
    }

    /** Hands in a listing, or rewords the one there is. Nobody sees it until the grab process opens it. */
    public void list(Listing listing) {
        jdbc.sql("""
                        insert into listing (order_no, campus_id, summary_zh, summary_en, earning_fen, listed_at) values (?, ?, ?, ?, ?, ?)
                        on conflict (order_no) do update set summary_zh = excluded.summary_zh, summary_en = excluded.summary_en""")
                .params(
                        listing.orderNo(),
                        listing.campusId(),
                        listing.summary().zh(),
                        listing.summary().en(),
                        listing.earning(),
                        clock.instant())
                .update();
    }

    public void open(OrderNo orderNo) {
        jdbc.sql("update listing set stage = ? where order_no = ?")
                .params(Stage.POOL, orderNo)
                .update();
    }

    /** Returns the listing, if there was one left to close. */
    public Optional<Listing> close(OrderNo orderNo) {
        return jdbc.sql("delete from listing where order_no = ? returning *")
                .param(orderNo)
                .query((row, n) -> new Listing(
                        orderNo,
                        Rows.id(row, "campus_id"),
                        Rows.sentence(row, "summary"),
                        Rows.fen(row, "earning_fen")))
                .optional();
    }

    /** What this courier may take now, longest waiting first. */
    public Page<PoolItem> openTo(Id courierId, Paging paging) {
        Courier courier = couriers.find(courierId).orElseThrow(Couriers::unknown);
        if (Door.bars(courier, false).isPresent() || courier.kind() != Courier.Kind.RIDER) {
            return new Page<>(List.of(), null);
        }
        return paging.page(
                jdbc.sql("""
                                select * from listing where campus_id = ? and stage is not null and position > ?
                                  and not exists (select from assignment held where held.order_no = listing.order_no and held.courier_id = ?)
                                order by position limit ?""")
                        .params(courier.campusId(), paging.afterNumber(), courierId, paging.rowsToFetch())
                        .query((row, n) -> new PoolItem(
                                row.getLong("position"),
                                Rows.orderNo(row),
                                Stage.valueOf(row.getString("stage")),
                                Rows.sentence(row, "summary"),
                                Rows.fen(row, "earning_fen"),
                                Rows.instant(row, "listed_at")))
                        .list(),
                PoolItem::position);
    }
}
