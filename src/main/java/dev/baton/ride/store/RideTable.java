package dev.baton.ride.store;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.ride.Place;
import dev.baton.ride.Ride;
import dev.baton.ride.RideMessage;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.fare.Tariff;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** The ride table, always read together with its order. Writers hold the order's lock. */
@Repository
public class RideTable {

    private static final RowMapper<Report> REPORT = new RecordMapper<>(Report.class);

    private final Jdbc jdbc;
    private final OrderTable orders;

    RideTable(Jdbc jdbc, OrderTable orders) {
        this.jdbc = jdbc;
        this.orders = orders;
    }

    @Bean
    static OrderTable.Reader rideReader(OrderDiagrams diagrams) {
        return new OrderTable.Reader(OrderKind.RIDE, (row, n) -> read(row, diagrams));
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
        Tariff tariff = ride.tariff();
        Ride.Booking booking = ride.booking();
        Place from = booking.pickup();
        Place to = booking.destination();
        jdbc.sql("""
                        insert into ride (order_no, pickup_lng, pickup_lat, pickup_address, destination_lng, destination_lat,
                                          destination_address, phone, plate, preferred_courier_id, appointment_at,
                                          base_fee_fen, included_meters, per_km_fen, commission_bps, terms)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb)""")
                .params(ride.no(), from.lng(), from.lat(), from.address(), to.lng(), to.lat(), to.address())
                .params(booking.phone(), booking.plate(), booking.preferredCourierId(), booking.appointmentAt())
                .params(
                        tariff.baseFeeFen(),
                        tariff.includedMeters(),
                        tariff.perKmFen(),
                        tariff.commissionBps(),
                        Json.write(tariff.terms()))
                .queue();
    }

    /** Writes the parts of the ride's own row that have changed. Its order's row is the event log's to write. */
    void save(Ride ride) {
        Ride before = get(ride.no());
        orders.remember(ride.with(before.order()));
        Ride.Progress progress = ride.progress();
        if (!progress.equals(before.progress())) {
            jdbc.sql("update ride set arrived_at = ?, started_at = ?, finished_at = ? where order_no = ?")
                    .params(progress.arrivedAt(), progress.startedAt(), progress.finishedAt(), ride.no())
                    .queue();
        }
        Ride.Bill bill = ride.bill();
        if (bill != null && !bill.equals(before.bill())) {
            jdbc.sql("update ride set distance_meters = ?, extras_fen = ?, fare = ?::jsonb where order_no = ?")
                    .params(bill.meters(), bill.extras(), Json.write(bill.fare()), ride.no())
                    .queue();
        }
    }

    /** The rides whose fare or cancellation fee this passenger has not paid, oldest first. */
    public List<OrderNo> unpaidBy(Id customerId) {
        return jdbc.sql(
                        "select order_no from debt join orders using (order_no, customer_id) where customer_id = ? and debt.kind <> 'GOODS' order by position")
                .param(customerId)
                .list((row, n) -> Rows.orderNo(row));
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
                        order by seq""", no).list(REPORT);
    }

    private static Ride read(ResultSet row, OrderDiagrams diagrams) throws SQLException {
        String fare = row.getString("fare");
        Order order = OrderTable.read(row);
        return new Ride(
                order,
                diagrams.timetableOf(order),
                new Ride.Booking(
                        Place.read(row, "pickup_"),
                        Place.read(row, "destination_"),
                        Rows.orNull(row, "phone", Phone::new),
                        row.getString("plate"),
                        Rows.orNull(row, "preferred_courier_id", Id::new),
                        Rows.instantOrNull(row, "appointment_at")),
                Tariff.read(row),
                new Ride.Progress(
                        Rows.instantOrNull(row, "arrived_at"),
                        Rows.instantOrNull(row, "started_at"),
                        Rows.instantOrNull(row, "finished_at")),
                fare == null
                        ? null
                        : new Ride.Bill(
                                row.getInt("distance_meters"),
                                Rows.fen(row, "extras_fen"),
                                Json.read(fare, Fare.class)),
                row.getBoolean("first_diagram"));
    }

    public Optional<Integer> typedMeters(OrderNo no) {
        return jdbc.sql(
                        "select (data ->> 'distanceMeters')::int from order_event where order_no = ? and type = 'FINISH'")
                .param(no)
                .optional(Rows.of(Integer.class));
    }
}
