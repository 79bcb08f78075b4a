package dev.baton.errand;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.Orders;
import dev.baton.parties.campus.Building;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.paper.Item;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The errand table, always read together with its order. Writers hold the order's lock. */
@Repository
class Errands {

    private final Jdbc jdbc;
    private final Orders orders;

    Errands(Jdbc jdbc, Orders orders) {
        this.jdbc = jdbc;
        this.orders = orders;
    }

    Errand get(OrderNo no) {
        return orders.get(OrderKind.ERRAND, no, (row, n) -> read(row));
    }

    Page<Errand> of(Caller caller, OrderFilter filter, Paging paging) {
        return orders.list(OrderKind.ERRAND, caller, filter, paging, (row, n) -> read(row));
    }

    void insert(Errand errand) {
        Consignment consignment = errand.consignment();
        Price price = errand.price();
        Recipient recipient = requireNonNull(consignment.recipient());
        jdbc.sql("""
                        insert into errand (order_no, type, campus_id, building_id, building_name, pickup_point, parcel_count, pickup_code,
                            recipient_name, recipient_phone, recipient_room, note,
                            fee_fen, tip_fen, goods_fen, commission_fen, appointment_at, pick_up_within_seconds, items)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb)""")
                .params(
                        errand.no(),
                        consignment.type(),
                        consignment.campusId(),
                        consignment.building().id(),
                        consignment.building().name(),
                        consignment.pickupPoint(),
                        consignment.parcelCount(),
                        consignment.pickupCode())
                .params(recipient.name(), recipient.phone(), recipient.room(), consignment.note())
                .params(price.fee(), price.tip(), price.goods(), price.commission(), errand.appointmentAt())
                .param(
                        errand.pickUpWithin() == null
                                ? null
                                : errand.pickUpWithin().toSeconds())
                .param(Json.write(consignment.items()))
                .update();
    }

    void correct(OrderNo no, Consignment consignment) {
        jdbc.sql(
                        "update errand set building_id = ?, building_name = ?, parcel_count = ?, pickup_code = ? where order_no = ?")
                .params(
                        consignment.building().id(),
                        consignment.building().name(),
                        consignment.parcelCount(),
                        consignment.pickupCode(),
                        no)
                .update();
    }

    void appoint(OrderNo no, Instant at) {
        jdbc.sql("update errand set appointment_at = ? where order_no = ?")
                .params(at, no)
                .update();
    }

    /** Counts a failed attempt to reach the recipient. A null {@code storagePlace} keeps the stored one. */
    void countAttempt(OrderNo no, @Nullable String storagePlace) {
        jdbc.sql(
                        "update errand set contact_attempts = contact_attempts + 1, storage_place = coalesce(?, storage_place) where order_no = ?")
                .params(storagePlace, no)
                .update();
    }

    void holdSettlement(OrderNo no, boolean held) {
        jdbc.sql("update errand set settlement_held = ? where order_no = ?")
                .params(held, no)
                .update();
    }

    /** The kind of the problem that was reported last. */
    String lastProblem(OrderNo no) {
        return jdbc.sql(
                        "select data ->> 'kind' from order_event where order_no = ? and type = 'REPORT_PROBLEM' order by seq desc limit 1")
                .param(no)
                .query(String.class)
                .single();
    }

    private static Errand read(ResultSet row) throws SQLException {
        return new Errand(
                Orders.read(row),
                new Consignment(
                        ErrandType.valueOf(row.getString("type")),
                        Rows.id(row, "campus_id"),
                        new Building(row.getString("building_id"), row.getString("building_name")),
                        row.getString("pickup_point"),
                        row.getInt("parcel_count"),
                        Rows.orNull(row, "pickup_code", PickupCode::new),
                        row.getString("recipient_phone") == null
                                ? null
                                : new Recipient(
                                        row.getString("recipient_name"),
                                        new Phone(row.getString("recipient_phone")),
                                        row.getString("recipient_room")),
                        row.getString("note"),
                        List.of(Json.read(row.getString("items"), Item[].class))),
                new Price(
                        Rows.fen(row, "fee_fen"),
                        Rows.fen(row, "tip_fen"),
                        Rows.fen(row, "goods_fen"),
                        Rows.fen(row, "commission_fen")),
                Rows.instantOrNull(row, "appointment_at"),
                Rows.orNull(row, "pick_up_within_seconds", seconds -> Duration.ofSeconds(Long.parseLong(seconds))),
                new Errand.Progress(
                        row.getObject("batch_id", Long.class),
                        row.getInt("contact_attempts"),
                        row.getString("storage_place"),
                        row.getBoolean("settlement_held")));
    }
}
