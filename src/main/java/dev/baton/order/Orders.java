package dev.baton.order;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Jdbc;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Rows;
import dev.baton.engine.EngineWillAct;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;

/** The orders table. Locks are taken in one order everywhere: order, courier, handover batch, wallet, feeds. */
@Repository
public class Orders {

    private final Jdbc jdbc;

    Orders(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    public static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这个订单", "There is no such order");
    }

    public Optional<Order> find(OrderNo no) {
        return select(no, "");
    }

    public Order get(OrderNo no) {
        return find(no).orElseThrow(Orders::notFound);
    }

    /** To anyone whom it does not concern, an order does not exist. */
    public Order getFor(Caller caller, OrderNo no) {
        return find(no).filter(order -> order.concerns(caller)).orElseThrow(Orders::notFound);
    }

    /** Not FOR UPDATE, which would deadlock with the checks of foreign keys. */
    public Optional<Order> lock(OrderNo no) {
        return select(no, "for no key update");
    }

    @EventListener
    void lockFor(EngineWillAct engine) {
        lock(engine.orderNo());
    }

    /** Inserts an order that has no event yet, or refuses a number that is taken. */
    public Order open(OrderNo no, OrderKind kind, Id customerId, Fen amount, Standing standing) {
        int inserted = jdbc.sql("""
                        insert into orders (order_no, kind, customer_id, amount_fen, status, since, deadline_at, created_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""")
                .params(
                        no,
                        kind,
                        customerId,
                        amount,
                        standing.status(),
                        standing.since(),
                        standing.deadline(),
                        standing.since())
                .update();
        if (inserted == 0) {
            throw Code.ORDER_EXISTS.because("订单号 %s 已存在", "The order number %s is taken", no);
        }
        return new Order(no, kind, customerId, amount, standing, 0, standing.since());
    }

    /** Moves the deadline alone, which is no event. */
    public void postpone(OrderNo no, Instant deadline) {
        jdbc.sql("update orders set deadline_at = ? where order_no = ?")
                .params(deadline, no)
                .update();
    }

    private Optional<Order> select(OrderNo no, String lock) {
        return jdbc.sql("select * from orders where upper(order_no) = upper(?) " + lock)
                .param(no)
                .query((row, n) -> read(row))
                .optional();
    }

    /** Public for the features that join their own table to this one. */
    public static Order read(ResultSet row) throws SQLException {
        return new Order(
                Rows.orderNo(row),
                OrderKind.valueOf(row.getString("kind")),
                Rows.id(row, "customer_id"),
                Rows.fen(row, "amount_fen"),
                new Standing(
                        OrderStatus.valueOf(row.getString("status")),
                        Rows.orNull(row, "courier_id", Id::new),
                        Rows.instant(row, "since"),
                        Rows.instantOrNull(row, "deadline_at")),
                row.getInt("event_count"),
                Rows.instant(row, "created_at"));
    }
}
