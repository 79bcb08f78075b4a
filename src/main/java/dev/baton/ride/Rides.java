package dev.baton.ride;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.Orders;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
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
        return orders.list(OrderKind.RIDE, caller, filter, paging, Rides::read);
    }

    void insert(Ride ride) {
        Tariff tariff = ride.tariff();
        jdbc.sql("""
                insert into ride (order_no, pickup_lng, pickup_lat, pickup_address, destination_lng, destination_lat,
                    destination_address, phone, preferred_courier_id, base_fee_fen, included_meters, per_km_fen, commission_bps)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(
                        ride.order().no(),
                        ride.pickup().lng(),
                        ride.pickup().lat(),
                        ride.pickup().address())
                .params(
                        ride.destination().lng(),
                        ride.destination().lat(),
                        ride.destination().address())
                .params(ride.phone(), ride.preferredCourierId())
                .params(tariff.baseFeeFen(), tariff.includedMeters(), tariff.perKmFen(), tariff.commissionBps())
                .update();
    }

    void measure(OrderNo no, int meters, Fen fare) {
        jdbc.sql("update ride set distance_meters = ? where order_no = ?")
                .params(meters, no)
                .update();
        orders.price(no, fare);
    }

    private static Ride read(ResultSet row, int n) throws SQLException {
        return new Ride(
                Orders.read(row),
                Place.read(row, "pickup_"),
                Place.read(row, "destination_"),
                Rows.orNull(row, "phone", Phone::new),
                Rows.orNull(row, "preferred_courier_id", Id::new),
                Tariff.read(row),
                row.getObject("distance_meters", Integer.class));
    }
}
