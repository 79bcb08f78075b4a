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
import dev.baton.platform.database.PerTransaction;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.Types;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionSynchronization;

/**
 * The orders table. A transaction reads an order once, with its lock and with the row of its kind, and then works on
 * that copy. Locks are taken in this order: order or withdrawal, day number or printer, courier, listing, grantor,
 * wallet, handover batch, feeds, dishes.
 */
@Repository
public class OrderTable {

    /** Reads an order that is joined with the table of its kind. Declare one bean for each kind. */
    public record Reader(OrderKind kind, RowMapper<WholeOrder> joined) {}

    /** Nobody else can change these until the transaction ends. */
    private static final class Locked implements TransactionSynchronization {
        private final Map<OrderNo, WholeOrder> orders = new HashMap<>();
    }

    /** Public for the features that join their own table to this one. */
    public static final RecordMapper<Order> ORDER =
            new RecordMapper<>(Order.class, "order_no as no", "deadline_at as deadline");

    private static final String BY_NUMBER = "upper(order_no) = upper(?)";

    private final Jdbc jdbc;
    private final Map<OrderKind, RowMapper<WholeOrder>> readers;
    private final RecordTable<Order> table;

    OrderTable(Jdbc jdbc, List<Reader> readers) {
        this.jdbc = jdbc;
        this.readers = readers.stream().collect(Collectors.toMap(Reader::kind, Reader::joined));
        this.table = jdbc.table("orders", "order_no", ORDER);
    }

    public static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这个订单", "There is no such order");
    }

    public Optional<Order> find(OrderNo no) {
        return locked(no)
                .map(WholeOrder::order)
                .or(() -> table.where(BY_NUMBER, no).optional());
    }

    public Order get(OrderNo no) {
        return find(no).orElseThrow(OrderTable::notFound);
    }

    /** The errand or the ride. */
    public WholeOrder get(OrderKind kind, OrderNo no) {
        return locked(no)
                .filter(whole -> whole.order().kind() == kind)
                .or(() -> select(kind, no).optional())
                .orElseThrow(OrderTable::notFound);
    }

    /** Those of these orders that are of this kind. */
    public List<WholeOrder> among(OrderKind kind, List<Order> orders) {
        List<OrderNo> nos = orders.stream()
                .filter(order -> order.kind() == kind)
                .map(Order::no)
                .toList();
        return nos.isEmpty()
                ? List.of()
                : jdbc.sql(joinedTo(kind) + "where order_no = any (?)", nos).list(requireNonNull(readers.get(kind)));
    }

    /** Refuses with NOT_FOUND unless the caller is staff or a party to the order. */
    public Order getFor(Caller caller, OrderNo no) {
        return find(no).filter(order -> order.concerns(caller)).orElseThrow(OrderTable::notFound);
    }

    public Optional<Order> lock(OrderNo no) {
        return lock(no, null);
    }

    /** Empty unless the order is of this kind, if one is given. */
    public Optional<Order> lock(OrderNo no, @Nullable OrderKind kind) {
        return locking(no, kind).get();
    }

    /** Like {@link #lock}. What the caller queries before asking for the order shares its round trip, and its lock. */
    public Supplier<Optional<Order>> locking(OrderNo no, @Nullable OrderKind kind) {
        Optional<WholeOrder> held = locked(no);
        Supplier<Optional<WholeOrder>> whole = held.isPresent() ? () -> held : load(no, kind);
        return () -> whole.get().map(WholeOrder::order);
    }

    private Supplier<Optional<WholeOrder>> load(OrderNo no, @Nullable OrderKind kind) {
        // Not FOR UPDATE, which would deadlock with the checks of foreign keys. The read is a statement of its own,
        // because one that has waited for a lock sees the newest state of only that row.
        Query<Boolean> lock = jdbc.sql("select from orders where " + BY_NUMBER + " for no key update", no)
                .query((row, n) -> true);
        List<Query<WholeOrder>> reads = (kind == null ? Stream.of(OrderKind.values()) : Stream.of(kind))
                .map(each -> select(each, no))
                .toList();
        return () -> {
            // An order that was placed between the two statements is not locked, and so does not exist yet.
            Optional<WholeOrder> loaded = lock.optional()
                    .flatMap(held ->
                            reads.stream().flatMap(read -> read.list().stream()).findAny());
            loaded.ifPresent(this::remember);
            return loaded;
        };
    }

    /** For the tables of the kinds, when they have written the row of a new or a locked order. */
    public void remember(WholeOrder whole) {
        PerTransaction.of(Locked.class, Locked::new).ifPresent(locked -> locked.orders.put(whole.no(), whole));
    }

    private static Optional<WholeOrder> locked(OrderNo no) {
        return PerTransaction.of(Locked.class, Locked::new).map(locked -> locked.orders.get(no));
    }

    /** Changes the order as it stands now, without an event. */
    public void change(OrderNo no, UnaryOperator<Order> change) {
        WholeOrder whole = locked(no).or(() -> load(no, null).get()).orElseThrow();
        Order order = change.apply(whole.order());
        remember(whole.with(order));
        table.update(whole.order(), order);
    }

    /**
     * Inserts an order, whose first event must follow. Refuses a number that is taken, or a customer who is blocked or
     * owes for goods.
     */
    public Order open(
            OrderNo no, OrderKind kind, Id customerId, @Nullable Id merchantId, Fen amount, OrderState state) {
        int inserted = jdbc.sql("""
                insert into orders (order_no, kind, customer_id, amount_fen, status, since, deadline_at, created_at, merchant_id, event_count)
                select ?, ?, ?, ?, ?, ?, ?, ?, ?, 1
                where not exists (select from customer where id = ? and blocked)
                  and not exists (select from debt where customer_id = ? and kind = 'GOODS')
                on conflict do nothing""")
                .params(no, kind, customerId, amount, state.status(), state.since(), state.deadline(), state.since())
                .nullableParam(Types.VARCHAR, merchantId)
                .params(customerId, customerId)
                .update();
        if (inserted == 0) {
            throw find(no).isEmpty()
                    ? whyNotFor(customerId)
                    : Code.ORDER_EXISTS.because("订单号 %s 已存在", "The order number %s is taken", no);
        }
        return new Order(no, kind, customerId, merchantId, amount, state, null, null, 1, false, false, state.since());
    }

    private Refusal whyNotFor(Id customerId) {
        return jdbc.sql(
                        "select order_no from debt where customer_id = ? and kind = 'GOODS' and not exists (select from customer where id = customer_id and blocked) limit 1")
                .param(customerId)
                .optional((row, n) -> Code.UNPAID_ORDER.because(
                        "订单 %s 的货款尚未付清，请先支付",
                        "Order %s has goods that are not paid for. Please pay for them first", Rows.orderNo(row)))
                .orElse(Code.CUSTOMER_BLOCKED.because(
                        "该顾客已被暂停下单，请联系客服", "This customer may not place orders; please contact support"));
    }

    /** Newest first. Staff see all orders in their scope; anyone else sees their own. */
    public Page<WholeOrder> list(OrderKind kind, Caller caller, CampusScope scope, OrderFilter filter, Paging paging) {
        record Numbered(long position, WholeOrder order) {}
        RowMapper<WholeOrder> joined = requireNonNull(readers.get(kind));
        return jdbc.where(joinedTo(kind))
                .and(caller.role().name() + "_id = ?", caller.role().isStaff() ? null : caller.subject())
                .and(filter.condition())
                .and(CampusScope.covering("campus_id"), scope.limit())
                .and("position < ?", paging.beforeNumber())
                .then("order by position desc")
                .page(
                        paging,
                        (row, n) -> new Numbered(row.getLong("position"), requireNonNull(joined.mapRow(row, n))),
                        Numbered::position)
                .map(Numbered::order);
    }

    private static String joinedTo(OrderKind kind) {
        return "select * from orders join " + kind.key() + " using (order_no) ";
    }

    private Query<WholeOrder> select(OrderKind kind, OrderNo no) {
        return jdbc.sql(joinedTo(kind) + "where " + BY_NUMBER, no).query(requireNonNull(readers.get(kind)));
    }

    public boolean owesForGoods(Id customerId) {
        return jdbc.exists("select from debt where customer_id = ? and kind = 'GOODS'", customerId);
    }
}
