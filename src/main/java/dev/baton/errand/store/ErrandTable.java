package dev.baton.errand.store;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.Consignment;
import dev.baton.errand.Delivery;
import dev.baton.errand.Errand;
import dev.baton.errand.Goods;
import dev.baton.errand.Kitchen;
import dev.baton.errand.Price;
import dev.baton.errand.rules.CampusDeadlines;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.SqlParameterValue;
import org.springframework.stereotype.Repository;

/** The errand table, always read together with its order. Writers hold the order's lock. */
@Repository
public class ErrandTable {

    private record Row(
            OrderNo orderNo,
            Consignment consignment,
            Price price,
            ErrandTerms terms,
            Kitchen kitchen,
            Goods goods,
            Delivery delivery,
            @Nullable CancelRequest cancelRequest) {

        static Row of(Errand errand) {
            return new Row(
                    errand.no(),
                    errand.consignment(),
                    errand.price(),
                    errand.terms(),
                    errand.kitchen(),
                    errand.goods(),
                    errand.delivery(),
                    errand.cancelRequest());
        }
    }

    private static final RecordMapper<Row> ROW = new RecordMapper<>(
            Row.class,
            "building_* as building, null as building.enabled, recipient_* as recipient, terms::json as terms",
            "goods_commission_fen as kitchen.commission, merchant_accepted_at as acceptedAt",
            "business_day as numbered.day, day_no as numbered.value",
            "goods_* as goods, settlement_held as settlementBlocked, cancel_* as cancelRequest");

    private final Jdbc jdbc;
    private final OrderTable orders;
    private final OrderDiagrams diagrams;
    private final RecordTable<Row> table;

    ErrandTable(Jdbc jdbc, OrderTable orders, OrderDiagrams diagrams) {
        this.jdbc = jdbc;
        this.orders = orders;
        this.diagrams = diagrams;
        this.table = jdbc.table("errand", "order_no", ROW);
    }

    @Bean
    static OrderTable.Reader errandReader(OrderDiagrams diagrams) {
        return new OrderTable.Reader(OrderKind.ERRAND, (row, n) -> read(row, n, diagrams));
    }

    public Errand get(OrderNo no) {
        return (Errand) orders.get(OrderKind.ERRAND, no);
    }

    public List<Errand> among(List<Order> listed) {
        return orders.among(OrderKind.ERRAND, listed).stream()
                .map(Errand.class::cast)
                .toList();
    }

    /** Oldest first. */
    public List<Errand> awaitingPickupBy(Id rider) {
        return jdbc.sql(
                        "select * from orders join errand using (order_no) where courier_id = ? and status = 'ACCEPTED' order by position")
                .param(rider)
                .list((row, n) -> read(row, n, diagrams));
    }

    public Page<Errand> of(Caller caller, CampusScope scope, OrderFilter filter, Paging paging) {
        return orders.list(OrderKind.ERRAND, caller, scope, filter, paging).map(Errand.class::cast);
    }

    /** @param pickUpWithin the campus's own limit in seconds, or 0 for the usual one */
    public void insert(Errand errand, int pickUpWithin) {
        orders.remember(errand);
        table.insert(
                Row.of(errand),
                "pick_up_within_seconds",
                new SqlParameterValue(Types.INTEGER, pickUpWithin == 0 ? null : pickUpWithin));
    }

    /** Writes the parts of the errand's own row that have changed. Its order's row is the event log's to write. */
    public void save(Errand errand) {
        Errand before = get(errand.no());
        orders.remember(errand.with(before.order()));
        table.update(Row.of(before), Row.of(errand));
    }

    public OrderNo orderOfCancelRequest(String requestNo) {
        return jdbc.sql("select order_no from errand where cancel_no = ?", requestNo)
                .single(OrderNo.class);
    }

    /** The kind of the problem that was reported last. */
    public String lastProblem(OrderNo no) {
        return jdbc.sql(
                        "select data ->> 'kind' from order_event where order_no = ? and type = 'REPORT_PROBLEM' and actor_role <> 'SYSTEM' order by seq desc limit 1")
                .param(no)
                .single(String.class);
    }

    private static Errand read(ResultSet joined, int n, OrderDiagrams diagrams) throws SQLException {
        Order order = OrderTable.ORDER.mapRow(joined, n);
        Row row = ROW.mapRow(joined, n);
        return new Errand(
                order,
                CampusDeadlines.onto(diagrams.timetableOf(order), row.terms(), joined.getInt("pick_up_within_seconds")),
                row.consignment(),
                row.price(),
                row.terms(),
                row.kitchen(),
                row.goods(),
                row.delivery(),
                row.cancelRequest());
    }
}
