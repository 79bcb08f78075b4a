package dev.baton.errand;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.Orders;
import dev.baton.parties.campus.Building;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.PerTransaction;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.paper.Item;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionSynchronization;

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
        Errand errand = orders.get(OrderKind.ERRAND, no, (row, n) -> read(row));
        lastRead().errands.put(errand.no(), errand);
        return errand;
    }

    /**
     * The errand as this transaction last read it, which saves a query. Its own columns are current; its order may have
     * moved on.
     */
    Errand asLastRead(OrderNo no) {
        return requireNonNullElseGet(lastRead().errands.get(no), () -> get(no));
    }

    private static final class LastRead implements TransactionSynchronization {
        private final Map<OrderNo, Errand> errands = new HashMap<>();
    }

    private static LastRead lastRead() {
        return PerTransaction.of(LastRead.class, LastRead::new).orElseGet(LastRead::new);
    }

    /** Oldest first. */
    List<Errand> awaitingPickupBy(Id rider) {
        return jdbc.sql(
                        "select * from orders join errand using (order_no) where courier_id = ? and status = 'ACCEPTED' order by position")
                .param(rider)
                .query((row, n) -> read(row))
                .list();
    }

    Page<Errand> of(Caller caller, CampusScope scope, OrderFilter filter, Paging paging) {
        return orders.list(OrderKind.ERRAND, caller, scope, filter, paging, (row, n) -> read(row));
    }

    void insert(Errand errand) {
        Consignment consignment = errand.consignment();
        Price price = errand.price();
        Recipient recipient = requireNonNull(consignment.recipient());
        jdbc.sql("""
                        insert into errand (order_no, type, campus_id, building_id, building_name, pickup_point, parcel_count, pickup_code,
                            recipient_name, recipient_phone, recipient_room, note,
                            fee_fen, tip_fen, goods_fen, commission_fen, appointment_at, pick_up_within_seconds, receipt_code,
                                            accept_within_seconds, goods_commission_fen, terms, items)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb, ?::jsonb)""")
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
                .nullableParam(Types.VARCHAR, errand.receiptCode())
                .params(
                        errand.kitchen().acceptWithin().toSeconds(),
                        errand.kitchen().commission())
                .params(Json.write(errand.terms()), Json.write(consignment.items()))
                .update();
    }

    void correct(OrderNo no, Consignment consignment) {
        set(
                no,
                "building_id = ?, building_name = ?, parcel_count = ?, pickup_code = ?",
                consignment.building().id(),
                consignment.building().name(),
                consignment.parcelCount(),
                consignment.pickupCode());
    }

    void appoint(OrderNo no, Instant at) {
        set(no, "appointment_at = ?", at);
    }

    /** Counts a failed attempt to reach the recipient. A null {@code storagePlace} keeps the stored one. */
    void countAttempt(OrderNo no, @Nullable String storagePlace) {
        set(no, "contact_attempts = contact_attempts + 1, storage_place = coalesce(?, storage_place)", storagePlace);
    }

    /** Returns the number of wrong codes so far. The same {@code attempt} counts once. */
    int countWrongCode(OrderNo no, String attempt) {
        lastRead().errands.remove(no);
        return jdbc.sql(
                        "update errand set wrong_codes = array_append(array_remove(wrong_codes, ?::text), ?::text) where order_no = ? returning cardinality(wrong_codes)")
                .params(attempt, attempt, no)
                .query(Integer.class)
                .single();
    }

    void recordProof(OrderNo no, Errand.Proof proof) {
        set(no, "proof = ?", proof);
    }

    void recordGoodsCost(OrderNo no, Fen cost) {
        set(no, "goods_cost_fen = ?", cost);
    }

    void addToBudget(OrderNo no, Fen amount) {
        set(no, "goods_added_fen = goods_added_fen + ?", amount);
    }

    void recordGoodsAsked(OrderNo no, Fen price) {
        set(no, "goods_asked_fen = ?", price);
    }

    void markPaid(OrderNo no, Instant at, LocalDate day, int dayNo) {
        set(no, "paid_at = ?, business_day = ?, day_no = ?", at, day, dayNo);
    }

    void record(OrderNo no, CancelRequest request) {
        set(
                no,
                "cancel_no = ?, cancel_status = ?, cancel_asked_at = ?",
                request.no(),
                request.status(),
                request.askedAt());
    }

    OrderNo orderOfCancelRequest(String requestNo) {
        return jdbc.sql("select order_no from errand where cancel_no = ?")
                .param(requestNo)
                .query((row, n) -> Rows.orderNo(row))
                .single();
    }

    void markAcceptedByMerchant(OrderNo no, Instant at) {
        set(no, "merchant_accepted_at = ?", at);
    }

    void markReady(OrderNo no, Instant at) {
        set(no, "ready_at = ?", at);
    }

    void holdSettlement(OrderNo no, boolean held) {
        set(no, "settlement_held = ?", held);
    }

    private void set(OrderNo no, String assignments, @Nullable Object... values) {
        lastRead().errands.remove(no);
        jdbc.sql("update errand set " + assignments + " where order_no = ?")
                .params(values)
                .param(no)
                .update();
    }

    /** The kind of the problem that was reported last. */
    String lastProblem(OrderNo no) {
        return jdbc.sql(
                        "select data ->> 'kind' from order_event where order_no = ? and type = 'REPORT_PROBLEM' and actor_role <> 'SYSTEM' order by seq desc limit 1")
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
                ErrandTerms.read(row.getString("terms")),
                Rows.orNull(row, "receipt_code", ReceiptCode::new),
                new Errand.Progress(
                        row.getObject("batch_id", Long.class),
                        row.getInt("contact_attempts"),
                        row.getString("storage_place"),
                        row.getBoolean("settlement_held"),
                        Rows.strings(row, "wrong_codes").size(),
                        Rows.orNull(row, "proof", Errand.Proof::valueOf),
                        Rows.fenOrNull(row, "goods_cost_fen"),
                        Rows.fen(row, "goods_added_fen"),
                        Rows.fenOrNull(row, "goods_asked_fen")),
                new Errand.Kitchen(
                        Duration.ofSeconds(row.getInt("accept_within_seconds")),
                        Rows.fen(row, "goods_commission_fen"),
                        row.getObject("day_no", Integer.class),
                        Rows.instantOrNull(row, "paid_at"),
                        Rows.instantOrNull(row, "merchant_accepted_at"),
                        Rows.instantOrNull(row, "ready_at")),
                row.getString("cancel_no") == null
                        ? null
                        : new CancelRequest(
                                row.getString("cancel_no"),
                                CancelRequest.Status.valueOf(row.getString("cancel_status")),
                                Rows.instant(row, "cancel_asked_at")));
    }

    void forgetWrongCodes(OrderNo no) {
        jdbc.sql("update errand set wrong_codes = '{}' where order_no = ? and proof is null")
                .param(no)
                .update();
    }
}
