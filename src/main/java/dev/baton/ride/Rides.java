package dev.baton.ride;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.Orders;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.fare.Tariff;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The ride table, always read together with its order. Writers hold the order's lock. */
@Repository
class Rides {

    private final Jdbc jdbc;
    private final Orders orders;

    Rides(Jdbc jdbc, Orders orders) {
        this.jdbc = jdbc;
        this.orders = orders;
    }

    Ride get(OrderNo no) {
        return orders.get(OrderKind.RIDE, no, Rides::read);
    }

    Page<Ride> of(Caller caller, OrderFilter filter, Paging paging) {
        return orders.list(OrderKind.RIDE, caller, CampusScope.ALL, filter, paging, Rides::read);
    }

    void insert(Ride ride) {
        Tariff tariff = ride.tariff();
        jdbc.sql("""
                        insert into ride (order_no, pickup_lng, pickup_lat, pickup_address, destination_lng, destination_lat,
                                          destination_address, phone, plate, preferred_courier_id, appointment_at,
                                          base_fee_fen, included_meters, per_km_fen, commission_bps, terms)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb)""")
                .params(
                        ride.order().no(),
                        ride.pickup().lng(),
                        ride.pickup().lat(),
                        ride.pickup().address())
                .params(
                        ride.destination().lng(),
                        ride.destination().lat(),
                        ride.destination().address())
                .params(ride.phone(), ride.plate(), ride.preferredCourierId(), ride.appointmentAt())
                .params(
                        tariff.baseFeeFen(),
                        tariff.includedMeters(),
                        tariff.perKmFen(),
                        tariff.commissionBps(),
                        Json.write(tariff.terms()))
                .update();
    }

    void record(OrderNo no, Ride.Progress progress) {
        jdbc.sql("update ride set arrived_at = ?, started_at = ?, finished_at = ? where order_no = ?")
                .params(progress.arrivedAt(), progress.startedAt(), progress.finishedAt(), no)
                .update();
    }

    void record(OrderNo no, Ride.Bill bill) {
        jdbc.sql("update ride set distance_meters = ?, extras_fen = ?, fare = ?::jsonb where order_no = ?")
                .params(bill.meters(), bill.extras(), Json.write(bill.fare()), no)
                .update();
        orders.price(no, bill.fare().total());
    }

    /** The rides whose fare or cancellation fee this passenger has not paid, oldest first. */
    List<OrderNo> unpaidBy(Id customerId) {
        return jdbc.sql(
                        "select order_no from debt join orders using (order_no, customer_id) where customer_id = ? and debt.kind <> 'GOODS' order by position")
                .param(customerId)
                .query((row, n) -> Rows.orderNo(row))
                .list();
    }

    /** A reported problem that no dispatcher has answered yet. */
    record Report(RideMessage.ProblemKind kind, @Nullable String note, boolean byThePassenger) {}

    /** Oldest first. */
    List<Report> openProblems(OrderNo no) {
        return jdbc.sql("""
                        select data ->> 'kind' as kind, data ->> 'note' as note, actor_role = 'CUSTOMER' as by_passenger from order_event report
                        where order_no = ? and type = 'REPORT_PROBLEM'
                          and not exists (select from order_event where order_no = report.order_no and type = 'RESUME' and seq > report.seq)
                        order by seq""")
                .param(no)
                .query((row, n) -> new Report(
                        RideMessage.ProblemKind.valueOf(row.getString("kind")),
                        row.getString("note"),
                        row.getBoolean("by_passenger")))
                .list();
    }

    private static Ride read(ResultSet row, int n) throws SQLException {
        String fare = row.getString("fare");
        return new Ride(
                Orders.read(row),
                Place.read(row, "pickup_"),
                Place.read(row, "destination_"),
                Rows.orNull(row, "phone", Phone::new),
                row.getString("plate"),
                Rows.orNull(row, "preferred_courier_id", Id::new),
                Rows.instantOrNull(row, "appointment_at"),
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

    Optional<Integer> typedMeters(OrderNo no) {
        return jdbc.sql(
                        "select (data ->> 'distanceMeters')::int from order_event where order_no = ? and type = 'FINISH'")
                .param(no)
                .query(Integer.class)
                .optional();
    }
}
