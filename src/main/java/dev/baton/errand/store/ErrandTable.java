package dev.baton.errand.store;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.Consignment;
import dev.baton.errand.Delivery;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandType;
import dev.baton.errand.Goods;
import dev.baton.errand.Kitchen;
import dev.baton.errand.OrderItem;
import dev.baton.errand.ParcelSize;
import dev.baton.errand.PickupCode;
import dev.baton.errand.Price;
import dev.baton.errand.ReceiptCode;
import dev.baton.errand.Recipient;
import dev.baton.errand.rules.CampusDeadlines;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.parties.campus.Building;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.diagram.table.Surcharge;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Repository;

/** The errand table, always read together with its order. Writers hold the order's lock. */
@Repository
public class ErrandTable {

    private final Jdbc jdbc;
    private final OrderTable orders;
    private final OrderDiagrams diagrams;

    ErrandTable(Jdbc jdbc, OrderTable orders, OrderDiagrams diagrams) {
        this.jdbc = jdbc;
        this.orders = orders;
        this.diagrams = diagrams;
    }

    @Bean
    static OrderTable.Reader errandReader(OrderDiagrams diagrams) {
        return new OrderTable.Reader(OrderKind.ERRAND, (row, n) -> read(row, diagrams));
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
                .list((row, n) -> read(row, diagrams));
    }

    public Page<Errand> of(Caller caller, CampusScope scope, OrderFilter filter, Paging paging) {
        return orders.list(OrderKind.ERRAND, caller, scope, filter, paging).map(Errand.class::cast);
    }

    /** @param pickUpWithin the campus's own limit in seconds, or 0 for the usual one */
    public void insert(Errand errand, int pickUpWithin) {
        orders.remember(errand);
        Consignment consignment = errand.consignment();
        Price price = errand.price();
        Recipient recipient = requireNonNull(consignment.recipient());
        jdbc.sql("""
                        insert into errand (order_no, type, campus_id, building_id, building_name, pickup_point, parcel_count, pickup_code,
                            recipient_name, recipient_phone, recipient_room, note,
                            fee_fen, tip_fen, goods_fen, commission_fen, appointment_at, pick_up_within_seconds, receipt_code,
                                            accept_within_seconds, goods_commission_fen, terms, items, size, surcharges)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb, ?::jsonb, ?, ?::jsonb)""")
                .params(errand.no(), consignment.type(), consignment.campusId())
                .params(consignment.building().id(), consignment.building().name())
                .params(consignment.pickupPoint(), consignment.parcelCount())
                .nullableParam(Types.VARCHAR, consignment.pickupCode())
                .params(recipient.name(), recipient.phone())
                .nullableParam(Types.VARCHAR, recipient.room())
                .nullableParam(Types.VARCHAR, consignment.note())
                .params(price.fee(), price.tip(), price.goods(), price.commission())
                .nullableParam(Types.TIMESTAMP_WITH_TIMEZONE, consignment.appointmentAt())
                .nullableParam(Types.INTEGER, pickUpWithin == 0 ? null : pickUpWithin)
                .nullableParam(Types.VARCHAR, errand.delivery().receiptCode())
                .params(
                        errand.kitchen().acceptWithin().toSeconds(),
                        errand.kitchen().commission())
                .params(Json.writeLarge(errand.terms()), Json.writeLarge(consignment.items()))
                .params(consignment.size(), Json.write(price.surcharges()))
                .queue();
    }

    /** Writes the parts of the errand's own row that have changed. Its order's row is the event log's to write. */
    public void save(Errand errand) {
        Errand before = get(errand.no());
        orders.remember(errand.with(before.order()));
        Consignment what = errand.consignment();
        if (!what.equals(before.consignment())) {
            set(
                    errand,
                    "building_id, building_name, parcel_count, pickup_code, appointment_at",
                    what.building().id(),
                    what.building().name(),
                    what.parcelCount(),
                    what.pickupCode(),
                    what.appointmentAt());
        }
        if (!what.items().equals(before.consignment().items())) {
            jdbc.sql(
                            "update errand set items = ?::jsonb where order_no = ?",
                            Json.writeLarge(what.items()),
                            errand.no())
                    .queue();
        }
        Recipient recipient = what.recipient();
        if (recipient != null && !recipient.equals(before.consignment().recipient())) {
            set(
                    errand,
                    "recipient_name, recipient_phone, recipient_room",
                    recipient.name(),
                    recipient.phone(),
                    recipient.room());
        }
        Kitchen kitchen = errand.kitchen();
        if (!kitchen.equals(before.kitchen())) {
            set(
                    errand,
                    "merchant_accepted_at, ready_at, goods_commission_fen",
                    kitchen.acceptedAt(),
                    kitchen.readyAt(),
                    kitchen.commission());
        }
        if (kitchen.numbered() != null && before.kitchen().numbered() == null) {
            set(
                    errand,
                    "day_no, business_day, paid_at",
                    kitchen.numbered().value(),
                    kitchen.numbered().day(),
                    kitchen.paidAt());
        }
        Goods goods = errand.goods();
        if (!goods.equals(before.goods())) {
            set(errand, "goods_added_fen, goods_asked_fen, goods_cost_fen", goods.added(), goods.asked(), goods.cost());
        }
        Delivery how = errand.delivery();
        if (!how.equals(before.delivery())) {
            set(
                    errand,
                    "contact_attempts, storage_place, wrong_codes, proof, settlement_held",
                    how.contactAttempts(),
                    how.storagePlace(),
                    how.wrongCodes(),
                    how.proof(),
                    how.settlementBlocked());
        }
        CancelRequest request = errand.cancelRequest();
        if (request != null && !request.equals(before.cancelRequest())) {
            set(errand, "cancel_no, cancel_status, cancel_asked_at", request.no(), request.status(), request.askedAt());
        }
    }

    private void set(Errand errand, String columns, @Nullable Object... values) {
        jdbc.save("errand", true, columns, "order_no")
                .params(values)
                .param(errand.no())
                .queue();
    }

    public OrderNo orderOfCancelRequest(String requestNo) {
        return jdbc.sql("select order_no from errand where cancel_no = ?", requestNo)
                .single((row, n) -> Rows.orderNo(row));
    }

    /** The kind of the problem that was reported last. */
    public String lastProblem(OrderNo no) {
        return jdbc.sql(
                        "select data ->> 'kind' from order_event where order_no = ? and type = 'REPORT_PROBLEM' and actor_role <> 'SYSTEM' order by seq desc limit 1")
                .param(no)
                .single(Rows.of(String.class));
    }

    private static Errand read(ResultSet row, OrderDiagrams diagrams) throws SQLException {
        Order order = OrderTable.read(row);
        ErrandTerms terms = ErrandTerms.read(row.getString("terms"));
        return new Errand(
                order,
                CampusDeadlines.onto(diagrams.timetableOf(order), terms, row.getInt("pick_up_within_seconds")),
                new Consignment(
                        ErrandType.valueOf(row.getString("type")),
                        Rows.id(row, "campus_id"),
                        new Building(row.getString("building_id"), row.getString("building_name")),
                        row.getString("pickup_point"),
                        row.getInt("parcel_count"),
                        ParcelSize.valueOf(row.getString("size")),
                        Rows.orNull(row, "pickup_code", PickupCode::new),
                        row.getString("recipient_phone") == null
                                ? null
                                : new Recipient(
                                        row.getString("recipient_name"),
                                        new Phone(row.getString("recipient_phone")),
                                        row.getString("recipient_room")),
                        row.getString("note"),
                        List.of(Json.read(row.getString("items"), OrderItem[].class)),
                        Rows.instantOrNull(row, "appointment_at")),
                new Price(
                        Rows.fen(row, "fee_fen"),
                        List.of(Json.read(row.getString("surcharges"), Surcharge[].class)),
                        Rows.fen(row, "tip_fen"),
                        Rows.fen(row, "goods_fen"),
                        Rows.fen(row, "commission_fen")),
                terms,
                new Kitchen(
                        Duration.ofSeconds(row.getInt("accept_within_seconds")),
                        Rows.fen(row, "goods_commission_fen"),
                        row.getObject("day_no") == null
                                ? null
                                : new Merchants.DayNo(
                                        row.getObject("business_day", LocalDate.class), row.getInt("day_no")),
                        Rows.instantOrNull(row, "paid_at"),
                        Rows.instantOrNull(row, "merchant_accepted_at"),
                        Rows.instantOrNull(row, "ready_at")),
                new Goods(
                        Rows.fen(row, "goods_added_fen"),
                        Rows.fenOrNull(row, "goods_asked_fen"),
                        Rows.fenOrNull(row, "goods_cost_fen")),
                new Delivery(
                        Rows.orNull(row, "receipt_code", ReceiptCode::new),
                        row.getInt("contact_attempts"),
                        row.getString("storage_place"),
                        Rows.strings(row, "wrong_codes"),
                        Rows.orNull(row, "proof", Delivery.Proof::valueOf),
                        row.getBoolean("settlement_held")),
                row.getString("cancel_no") == null
                        ? null
                        : new CancelRequest(
                                row.getString("cancel_no"),
                                CancelRequest.Status.valueOf(row.getString("cancel_status")),
                                Rows.instant(row, "cancel_asked_at")));
    }
}
