package dev.baton.desk;

import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.order.OrderStatus;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.support.BusinessZone;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** The figures on the Dispatch page. The queries read only open orders and today's orders. */
@Repository
public class DeskFigures {

    /** {@code campusId} is null for rides. Final statuses count the orders that ended today. */
    public record Count(@Nullable Id campusId, @Nullable String campusName, OrderStatus status, int orders) {}

    /**
     * The wait is measured from payment (for a ride, from the start of dispatching) until the order is first assigned
     * to a courier.
     */
    public record Hour(int hour, int orders, @Nullable Integer medianWaitSeconds) {}

    private static final RowMapper<Count> COUNT = new RecordMapper<>(Count.class, "name as campusName");

    private final Jdbc jdbc;
    private final BusinessZone zone;
    private final Clock clock;

    DeskFigures(Jdbc jdbc, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.zone = zone;
        this.clock = clock;
    }

    /** Uses subqueries for the orders' campuses, because the planner would run a join as a full table scan. */
    public List<Count> counts(CampusScope scope) {
        return jdbc.sql("""
                select campus_id, campus.name, status, orders from (
                    select (select campus_id from errand where errand.order_no = shown.order_no), status, count(*) as orders
                    from (select order_no, status from orders where status = any (?)
                          union all
                          select order_no, status from orders where since >= ? and deadline_at is null and not erased) shown
                    group by 1, 2) counted
                left join campus on campus.id = campus_id order by campus_id, status""").params(OrderStatus.open(), today()).list(COUNT).stream()
                .filter(count -> scope.covers(count.campusId()))
                .toList();
    }

    /** Returns today's figures by the hour, leaving out hours without orders. */
    public List<Hour> hours(CampusScope scope) {
        return jdbc.sql("""
                select extract(hour from created_at at time zone ?::interval)::int as hour, count(*) as orders,
                    percentile_cont(0.5) within group (order by (
                        select extract(epoch from min(at) filter (where to_status in ('ACCEPTED', 'AWAIT_CAR'))
                                                - min(at) filter (where to_status in ('PAID', 'DISPATCHING')))
                        from order_event where order_event.order_no = orders.order_no))::int as median_wait_seconds
                from orders where created_at >= ? and (?::text[] is null or %s)
                        group by 1 order by 1""".formatted(CampusScope.covering("campus_of(order_no)")))
                .params(
                        zone.local(clock.instant()).getOffset().getTotalSeconds() + " seconds",
                        today(),
                        scope.limit(),
                        scope.limit())
                .list(Hour.class);
    }

    public LocalDate day() {
        return zone.day(clock.instant());
    }

    private Instant today() {
        return zone.startOf(day());
    }
}
