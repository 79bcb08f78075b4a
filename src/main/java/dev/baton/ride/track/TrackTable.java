package dev.baton.ride.track;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Repository;

/** The points that a ride's drivers have reported. It locks no order. */
@Repository
public class TrackTable {
    /** More than five hours of one point a second. */
    public static final int MAX_FOR_A_RIDE = 20_000;

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Clock clock;

    TrackTable(Jdbc jdbc, Transactions transactions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** Returns how many were new. A driver has one point for each instant. */
    public int add(OrderNo no, Id driver, List<TrackPoint> points) {
        return transactions.run(() -> jdbc.sql("""
                        with added as (
                            insert into track_point (order_no, courier_id, received_at, at, lng, lat)
                            select ?, ?, ?, * from unnest(?::timestamptz[], ?::float8[], ?::float8[]) as point (at, lng, lat)
                            order by at on conflict do nothing returning order_no)
                        insert into track select order_no, count(*) from added group by order_no
                        on conflict (order_no) do update set points = track.points + excluded.points
                        returning points, (select count(*) from added) as added""")
                .params(
                        no,
                        driver,
                        clock.instant(),
                        column(points, TrackPoint::at),
                        column(points, TrackPoint::lng),
                        column(points, TrackPoint::lat))
                .optional((row, n) -> {
                    if (row.getInt("points") > MAX_FOR_A_RIDE) {
                        throw Code.TOO_LARGE.because(
                                "每个订单最多 %s 个轨迹点", "A ride's track has at most %s points", MAX_FOR_A_RIDE);
                    }
                    return row.getInt("added");
                })
                .orElse(0));
    }

    /** Oldest first. */
    public List<TrackPoint> since(OrderNo no, Id driver, Instant from, int limit) {
        return jdbc.sql(
                        "select * from track_point where order_no = ? and courier_id = ? and at >= ? order by at limit ?")
                .params(no, driver, from, limit)
                .list(TrackPoint.class);
    }

    /** A point is dated no later than its arrival. Otherwise one from a fast clock would hide the points after it. */
    public Optional<TrackPoint> latest(OrderNo no, Id driver) {
        return jdbc.sql("""
                        select * from (select * from track_point where order_no = ? and courier_id = ? order by at desc limit 600) last
                        order by least(at, received_at) desc, at desc limit 1""", no, driver).optional(TrackPoint.class);
    }

    private static List<Object> column(List<TrackPoint> points, Function<TrackPoint, Object> field) {
        return points.stream().map(field).toList();
    }
}
