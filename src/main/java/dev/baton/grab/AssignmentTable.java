package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.order.Assignee;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Rows;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Which order has been assigned to whom. The schema allows one live assignment for each. */
@Repository
record AssignmentTable(Jdbc jdbc, Clock clock) {

    private static final String LOAD = """
        select courier.id, (select count(*) from assignment where courier_id = courier.id and parting is null) as held,
               (select count(*) from assignment where courier_id = courier.id and ended_at > ?
                    and (parting = 'GAVE_BACK' or missed_deadline is not null)) as dropped_in_a_day
        from
        """;

    /**
     * Gives no row if the courier is unknown or at capacity, or the order has a courier. The caller holds the courier's
     * lock.
     */
    Query<Long> begin(OrderNo orderNo, Assignee assignee) {
        return jdbc.sql("""
                insert into assignment (order_no, courier_id, began_at)
                select ?, id, ? from courier
                where id = ? and (? or capacity > (select count(*) from assignment where courier_id = courier.id and parting is null))
                on conflict do nothing returning id""")
                .params(orderNo, clock.instant(), assignee.courierId(), assignee.hasTheParcel())
                .query(Long.class);
    }

    /** @param droppedInADay orders that the courier gave back, or lost to their deadline, in the last 24 hours */
    record Load(int held, int droppedInADay) {}

    Query<Load> loadOf(Id courierId) {
        return jdbc.sql(LOAD + "(select ?::text as id) courier", aDayAgo(), courierId)
                .query(Load.class);
    }

    Map<Id, Load> loadsOf(List<Id> courierIds) {
        return jdbc
                .sql(LOAD + "unnest(?::text[]) courier (id)", aDayAgo(), courierIds)
                .list((row, n) -> Map.entry(
                        Rows.id(row, "id"), RecordMapper.of(Load.class).mapRow(row, n)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private Instant aDayAgo() {
        return clock.instant().minus(Duration.ofDays(1));
    }

    record Held(OrderNo orderNo, Id courierId) {}

    Set<Held> everHeld(List<OrderNo> orderNos) {
        return jdbc.sql("select order_no, courier_id from assignment where order_no = any (?)", orderNos)
                .query(Held.class)
                .set();
    }

    /** Those of these couriers who have spare capacity and have never held this order. */
    Set<Id> freeFor(OrderNo orderNo, List<Id> courierIds) {
        return jdbc.sql("""
                    select id from courier where id = any (?)
                    and capacity > (select count(*) from assignment where courier_id = courier.id and parting is null)
                    and not exists (select from assignment where order_no = ? and courier_id = courier.id)""", courierIds, orderNo).query(Id.class).set();
    }

    void end(OrderNo orderNo, AssignmentEnd end) {
        jdbc.sql("update assignment set parting = ?, ended_at = ? where order_no = ? and parting is null")
                .params(end, clock.instant(), orderNo)
                .queue();
    }

    void noteMissedDeadline(OrderNo orderNo, Instant deadline) {
        jdbc.sql(
                        "update assignment set missed_deadline = ? where id = (select max(id) from assignment where order_no = ?)")
                .params(deadline, orderNo)
                .queue();
    }

    Optional<Instant> missedDeadline(OrderNo orderNo, Id courierId) {
        return jdbc.sql(
                        "select missed_deadline from assignment where missed_deadline is not null and id = (select max(id) from assignment where order_no = ? and courier_id = ?)")
                .params(orderNo, courierId)
                .optional(Instant.class);
    }

    /** The latest first. With {@code until}, only those who had got the order by then. */
    List<Id> couriersOf(OrderNo orderNo, @Nullable Instant until) {
        return jdbc.where("select courier_id from assignment")
                .and("order_no = ?", orderNo)
                .and("began_at <= ?", until)
                .then("group by courier_id order by max(id) desc")
                .list(Id.class);
    }

    Query<AssignmentEnd> lastEnd(OrderNo orderNo, Id courierId) {
        return jdbc.sql(
                        "select parting from assignment where order_no = ? and courier_id = ? and parting is not null order by id desc limit 1")
                .params(orderNo, courierId)
                .query(AssignmentEnd.class);
    }
}
