package dev.baton.order;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/**
 * The orders table. Locks are taken in one order everywhere: order or withdrawal, courier, listing, handover batch,
 * grantor, wallet, feeds.
 */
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
        return LockedOrders.now().find(no).or(() -> select(no, ""));
    }

    public Order get(OrderNo no) {
        return find(no).orElseThrow(Orders::notFound);
    }

    /** Refuses with NOT_FOUND unless the caller is staff or a party to the order. */
    public Order getFor(Caller caller, OrderNo no) {
        return find(no).filter(order -> order.concerns(caller)).orElseThrow(Orders::notFound);
    }

    /** Not FOR UPDATE, which would deadlock with the checks of foreign keys. */
    public Optional<Order> lock(OrderNo no) {
        LockedOrders held = LockedOrders.now();
        return held.find(no).or(() -> select(no, "for no key update").map(held::keep));
    }

    /**
     * Inserts an order that has no event yet, or refuses a number that is taken, or a customer who is blocked or owes
     * for goods.
     */
    public Order open(
            OrderNo no, OrderKind kind, Id customerId, @Nullable Id merchantId, Fen amount, OrderState state) {
        int inserted = jdbc.sql("""
                        insert into orders (order_no, kind, customer_id, merchant_id, amount_fen, status, since, deadline_at, created_at)
                        select ?, ?, ?, ?, ?, ?, ?, ?, ? where not exists (select from customer where id = ? and blocked)
                    and not exists (select from debt where customer_id = ? and kind = 'GOODS')
                        on conflict do nothing""")
                .params(
                        no,
                        kind,
                        customerId,
                        merchantId,
                        amount,
                        state.status(),
                        state.since(),
                        state.deadline(),
                        state.since(),
                        customerId,
                        customerId)
                .update();
        if (inserted == 0 && find(no).isEmpty()) {
            throw whyNotFor(customerId);
        }
        if (inserted == 0) {
            throw Code.ORDER_EXISTS.because("订单号 %s 已存在", "The order number %s is taken", no);
        }
        return new Order(no, kind, customerId, merchantId, amount, state, null, null, 0, false, false, state.since());
    }

    private Refusal whyNotFor(Id customerId) {
        return jdbc.sql(
                        "select order_no from debt where customer_id = ? and kind = 'GOODS' and not exists (select from customer where id = customer_id and blocked) limit 1")
                .param(customerId)
                .query((row, n) -> Code.UNPAID_ORDER.because(
                        "订单 %s 的货款尚未付清，请先支付",
                        "Order %s has goods that are not paid for. Please pay for them first", Rows.orderNo(row)))
                .optional()
                .orElse(Code.CUSTOMER_BLOCKED.because(
                        "该顾客已被暂停下单，请联系客服", "This customer may not place orders; please contact support"));
    }

    /** Changes only the deadline, without logging an event. */
    public void postpone(OrderNo no, Instant deadline) {
        LockedOrders.now().forget(no);
        jdbc.sql("update orders set deadline_at = ? where order_no = ?")
                .params(deadline, no)
                .update();
    }

    /**
     * Moves the order's wait back by {@code delay}. The time for a free cancellation still counts from the acceptance.
     */
    void markPlace(OrderNo no, @Nullable String interimWait, Duration delay) {
        LockedOrders.now().forget(no);
        jdbc.sql(
                        "update orders set interim_wait = ?, since = case status when 'ACCEPTED' then since else since + ?::interval end, deadline_at = deadline_at + ?::interval where order_no = ?")
                .params(interimWait, delay.toString(), delay.toString(), no)
                .update();
    }

    void markDiagram(OrderNo no, @Nullable String definitionId) {
        LockedOrders.now().forget(no);
        jdbc.sql("update orders set diagram = ? where order_no = ?")
                .params(definitionId, no)
                .update();
    }

    public void markAdjusted(OrderNo no) {
        LockedOrders.now().forget(no);
        jdbc.sql("update orders set adjusted = true where order_no = ?")
                .param(no)
                .update();
    }

    public void markOwed(OrderNo no, boolean owed) {
        LockedOrders.now().forget(no);
        jdbc.sql("update orders set owed = ? where order_no = ?")
                .params(owed, no)
                .update();
    }

    public void price(OrderNo no, Fen amount) {
        LockedOrders.now().forget(no);
        jdbc.sql("update orders set amount_fen = ? where order_no = ?")
                .params(amount, no)
                .update();
    }

    /** Reads an order joined with its row in the errand or ride table. */
    public <T> T get(OrderKind kind, OrderNo no, RowMapper<T> joined) {
        return jdbc.sql(joinedTo(kind) + "where upper(orders.order_no) = upper(?)")
                .param(no)
                .query(joined)
                .optional()
                .orElseThrow(Orders::notFound);
    }

    /** Newest first. Staff see all orders in their scope; anyone else sees their own. */
    public <T> Page<T> list(
            OrderKind kind, Caller caller, CampusScope scope, OrderFilter filter, Paging paging, RowMapper<T> joined) {
        record Numbered<T>(long position, T order) {}
        List<Numbered<T>> rows = jdbc.where(joinedTo(kind))
                .and(caller.role().name() + "_id = ?", caller.role().isStaff() ? null : caller.subject())
                .and("status = any (?)", filter.statuses())
                .and(CampusScope.covering("campus_id"), scope.limit())
                .and("position < ?", paging.beforeNumber())
                .then("order by position desc limit ?")
                .param(paging.rowsToFetch())
                .query((row, n) -> new Numbered<T>(row.getLong("position"), requireNonNull(joined.mapRow(row, n))))
                .list();
        return paging.page(rows, Numbered::position).map(Numbered::order);
    }

    private static String joinedTo(OrderKind kind) {
        return "select * from orders join " + kind.key() + " using (order_no) ";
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
                Rows.orNull(row, "merchant_id", Id::new),
                Rows.fen(row, "amount_fen"),
                new OrderState(
                        OrderStatus.valueOf(row.getString("status")),
                        Rows.orNull(row, "courier_id", Id::new),
                        Rows.instant(row, "since"),
                        Rows.instantOrNull(row, "deadline_at")),
                row.getString("interim_wait"),
                row.getString("diagram"),
                row.getInt("event_count"),
                row.getBoolean("adjusted"),
                row.getBoolean("owed"),
                Rows.instant(row, "created_at"));
    }

    public boolean owesForGoods(Id customerId) {
        return jdbc.exists("select from debt where customer_id = ? and kind = 'GOODS'", customerId);
    }
}
