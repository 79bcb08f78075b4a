package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.parties.courier.Courier;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Repository;

/** Who has held which order. The schema allows one live assignment for each. */
@Repository
class AssignmentTable {

    private final Jdbc jdbc;
    private final Clock clock;

    AssignmentTable(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** False if the courier is at capacity. The caller holds the courier's lock. */
    boolean begin(OrderNo orderNo, Courier courier) {
        return jdbc.sql("""
                                insert into assignment (order_no, courier_id, began_at) select ?, ?, ?
                                where (select count(*) from assignment where courier_id = ? and parting is null) < ?""")
                        .params(orderNo, courier.id(), clock.instant(), courier.id(), courier.capacity())
                        .update()
                == 1;
    }

    boolean hasRoom(Courier courier) {
        return jdbc.sql("select count(*) < ? from assignment where courier_id = ? and parting is null")
                .params(courier.capacity(), courier.id())
                .query(Boolean.class)
                .single();
    }

    /** Those of these couriers who have spare capacity and have never held this order. */
    Set<Id> freeFor(OrderNo orderNo, List<Id> courierIds) {
        return jdbc.sql("""
                    select id from courier where id = any (?)
                    and capacity > (select count(*) from assignment where courier_id = courier.id and parting is null)
                    and not exists (select from assignment where order_no = ? and courier_id = courier.id)""")
                .params(courierIds, orderNo)
                .query((row, n) -> Rows.id(row, "id"))
                .set();
    }

    void end(OrderNo orderNo, AssignmentEnd end) {
        jdbc.sql("update assignment set parting = ?, ended_at = ? where order_no = ? and parting is null")
                .params(end, clock.instant(), orderNo)
                .update();
    }

    Optional<AssignmentEnd> lastEnd(OrderNo orderNo, Id courierId) {
        return jdbc.sql(
                        "select parting from assignment where order_no = ? and courier_id = ? and parting is not null order by id desc limit 1")
                .params(orderNo, courierId)
                .query((row, n) -> AssignmentEnd.valueOf(row.getString("parting")))
                .optional();
    }
}
