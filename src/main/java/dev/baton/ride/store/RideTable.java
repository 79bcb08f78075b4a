package dev.baton.ride.store;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.ride.Ride;
import dev.baton.ride.RideMessage;
import dev.baton.ride.fare.Tariff;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Repository;

/** The ride table, always read together with its order. Writers hold the order's lock. */
@Repository
public class RideTable {

    private record Row(
            OrderNo orderNo, Ride.Booking booking, Tariff tariff, Ride.Progress progress, Ride.@Nullable Bill bill) {

        static Row of(Ride ride) {
            return new Row(ride.no(), ride.booking(), ride.tariff(), ride.progress(), ride.bill());
        }
    }

    private static final RecordMapper<Row> ROW = new RecordMapper<>(
            Row.class,
            "pickup_* as pickup, destination_* as destination, terms::json as terms",
            "distance_meters as meters, fare::json as fare");

    private final Jdbc jdbc;
    private final OrderTable orders;
    private final RecordTable<Row> table;

    RideTable(Jdbc jdbc, OrderTable orders) {
        this.jdbc = jdbc;
        this.orders = orders;
        this.table = jdbc.table("ride", "order_no", ROW);
    }

    @Bean
    static OrderTable.Reader rideReader(OrderDiagrams diagrams) {
        return new OrderTable.Reader(OrderKind.RIDE, (row, n) -> read(row, n, diagrams));
    }

    public Ride get(OrderNo no) {
        return (Ride) orders.get(OrderKind.RIDE, no);
    }

    public List<Ride> among(List<Order> listed) {
        return orders.among(OrderKind.RIDE, listed).stream()
                .map(Ride.class::cast)
                .toList();
    }

    public Page<Ride> of(Caller caller, OrderFilter filter, Paging paging) {
        return orders.list(OrderKind.RIDE, caller, CampusScope.ALL, filter, paging)
                .map(Ride.class::cast);
    }

    public void insert(Ride ride) {
        orders.remember(ride);
        table.insert(Row.of(ride));
    }

    /** Writes the parts of the ride's own row that have changed. Its order's row is the event log's to write. */
    void save(Ride ride) {
        Ride before = get(ride.no());
        orders.remember(ride.with(before.order()));
        table.update(Row.of(before), Row.of(ride));
    }

    /** The rides whose fare or cancellation fee this passenger has not paid, oldest first. */
    public List<OrderNo> unpaidBy(Id customerId) {
        return jdbc.sql(
                        "select order_no from debt join orders using (order_no, customer_id) where customer_id = ? and debt.kind <> 'GOODS' order by position")
                .param(customerId)
                .list(OrderNo.class);
    }

    /** A reported problem that no dispatcher has answered yet. */
    public record Report(
            RideMessage.ProblemKind kind, @Nullable String note, boolean byThePassenger) {}

    /** Oldest first. */
    public List<Report> openProblems(OrderNo no) {
        return jdbc.sql("""
                        select data ->> 'kind' as kind, data ->> 'note' as note, actor_role = 'CUSTOMER' as by_the_passenger from order_event report
                        where order_no = ? and type = 'REPORT_PROBLEM'
                          and not exists (select from order_event where order_no = report.order_no and type = 'RESUME' and seq > report.seq)
                        order by seq""", no).list(Report.class);
    }

    private static Ride read(ResultSet joined, int n, OrderDiagrams diagrams) throws SQLException {
        Order order = OrderTable.ORDER.mapRow(joined, n);
        Row row = ROW.mapRow(joined, n);
        return new Ride(
                order,
                diagrams.timetableOf(order),
                row.booking(),
                row.tariff(),
                row.progress(),
                row.bill(),
                joined.getBoolean("first_diagram"));
    }

    public Optional<Integer> typedMeters(OrderNo no) {
        return jdbc.sql(
                        "select (data ->> 'distanceMeters')::int from order_event where order_no = ? and type = 'FINISH'")
                .param(no)
                .optional(Integer.class);
    }
}
