package dev.baton.parties.courier;

import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/** Stores the roster of couriers and their presence. */
@Repository
public class Couriers {

    private static final int BATCH = 2_000;

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Campuses campuses;
    private final Clock clock;

    private final ServiceArea area;
    private final StaffLog log;

    Couriers(Jdbc jdbc, Transactions transactions, Campuses campuses, ServiceArea area, Clock clock, StaffLog log) {
        this.area = area;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.campuses = campuses;
        this.clock = clock;
        this.log = log;
    }

    public static Refusal unknown() {
        return Code.COURIER_UNKNOWN.because("该骑手或司机不在名册中", "This courier is not on the roster");
    }

    public Optional<Courier> find(Id id) {
        return select(id, "").optional();
    }

    /**
     * Locks the courier's row during an assignment, so that two concurrent orders cannot both use the last of the
     * courier's capacity.
     */
    public Optional<Courier> lock(Id id) {
        return locking(id).optional();
    }

    public Query<Courier> locking(Id id) {
        return select(id, "for no key update");
    }

    public Map<Id, Courier.Contact> contactsFor(List<Order> orders) {
        List<Id> ids = orders.stream()
                .flatMap(order -> Stream.ofNullable(order.courierId()))
                .toList();
        return ids.isEmpty()
                ? Map.of()
                : jdbc.sql("select * from courier where id = any (?)", ids).list(Couriers::courier).stream()
                        .collect(Collectors.toMap(
                                Courier::id, courier -> new Courier.Contact(courier.name(), courier.phone())));
    }

    public List<Id> withPhone(Phone phone) {
        return jdbc.sql("select id from courier where phone = ?", phone).list(Rows.of(Id.class));
    }

    public List<Courier> ridersOnlineAt(Id campusId) {
        return jdbc.sql("select * from courier where online and kind = 'RIDER' and campus_id = ?", campusId)
                .list(Couriers::courier);
    }

    /** Returns the online drivers in the bounding box of the circle, however old their last position is. */
    public List<Courier> driversOnlineAround(Position centre, int meters) {
        return jdbc.sql("select * from courier where online and kind = 'DRIVER' and point(lng, lat) <@ ?::box")
                .param(centre.boxWithin(meters))
                .list(Couriers::courier);
    }

    public Page<Courier> list(CampusScope scope, Paging paging) {
        return jdbc.where("select * from courier")
                .and(CampusScope.covering("campus_id"), scope.limit())
                .and("id > ?", paging.afterName())
                .then("order by id")
                .page(paging, Couriers::courier, Courier::id);
    }

    public Courier put(Id id, CourierChange change) {
        return transactions.run(() -> {
            Optional<Courier> stored = lock(id);
            Courier courier =
                    change.onto(id, stored, campus -> campuses.named(campus).id());
            String columns =
                    "name, phone, kind, campus_id, approved, enabled, takes_online_orders, account_blocked, capacity";
            jdbc.save("courier", stored.isPresent(), columns, "id")
                    .params(
                            courier.name(),
                            courier.phone(),
                            courier.kind(),
                            courier.campusId(),
                            courier.approved(),
                            courier.enabled())
                    .params(courier.takesOnlineOrders(), courier.accountBlocked(), courier.capacity(), id)
                    .update();
            log.recordPut("/couriers/" + id, stored, courier);
            return courier;
        });
    }

    public Map<Id, Courier> lockAll(List<Id> ids) {
        return jdbc
                .sql("select * from courier where id = any (?) order by id for no key update", ids)
                .list(Couriers::courier)
                .stream()
                .collect(Collectors.toMap(Courier::id, courier -> courier));
    }

    public List<Courier> withAnyPhone(List<Phone> phones) {
        return jdbc.sql(
                        "select * from courier where phone = any (?)",
                        phones.stream().map(Phone::value).toList())
                .list(Couriers::courier);
    }

    public List<Courier> withLeadingZeros() {
        return jdbc.sql("select * from courier where id like '0%'").list(Couriers::courier);
    }

    /** Inserts or updates the couriers without changing their online status or position. */
    public void saveAll(List<Courier> couriers) {
        for (int from = 0; from < couriers.size(); from += BATCH) {
            jdbc.sql("""
                insert into courier (id, name, phone, kind, campus_id, approved, enabled, takes_online_orders, account_blocked, capacity)
                select * from jsonb_to_recordset(?::jsonb) as sent (id text, name text, phone text, kind text, "campusId" text,
                    approved boolean, enabled boolean, "takesOnlineOrders" boolean, "accountBlocked" boolean, capacity int)
                on conflict (id) do update
                set (name, phone, kind, campus_id, approved, enabled, takes_online_orders, account_blocked, capacity)
                    = (excluded.name, excluded.phone, excluded.kind, excluded.campus_id, excluded.approved, excluded.enabled,
                       excluded.takes_online_orders, excluded.account_blocked, excluded.capacity)""")
                    .param(Json.write(couriers.subList(from, Math.min(couriers.size(), from + BATCH))))
                    .update();
        }
    }

    public Presence report(Id id, Presence presence) {
        Position at = presence.position() == null ? null : area.require("position", presence.position());
        return jdbc.sql("""
                        update courier set online = coalesce(?, online),
                            lng = coalesce(?, lng), lat = coalesce(?, lat), position_at = coalesce(?, position_at)
                        where id = ? returning online, lng, lat""")
                .params(
                        presence.online(),
                        at == null ? null : at.lng(),
                        at == null ? null : at.lat(),
                        at == null ? null : clock.instant(),
                        id)
                .optional(Couriers::presence)
                .orElseThrow(Couriers::unknown);
    }

    public Presence presenceOf(Id id) {
        return jdbc.sql("select online, lng, lat from courier where id = ?", id)
                .optional(Couriers::presence)
                .orElseThrow(Couriers::unknown);
    }

    private Query<Courier> select(Id id, String lock) {
        return jdbc.sql("select * from courier where id = ? " + lock, id).query(Couriers::courier);
    }

    private static Presence presence(ResultSet row, int n) throws SQLException {
        return new Presence(row.getBoolean("online"), row.getObject("lng") == null ? null : Position.read(row, ""));
    }

    /** This row mapper is public for the desk, which selects couriers together with their load. */
    public static Courier courier(ResultSet row, int n) throws SQLException {
        return new Courier(
                Rows.id(row, "id"),
                row.getString("name"),
                new Phone(row.getString("phone")),
                Courier.Kind.valueOf(row.getString("kind")),
                Rows.orNull(row, "campus_id", Id::new),
                row.getBoolean("approved"),
                row.getBoolean("enabled"),
                row.getBoolean("takes_online_orders"),
                row.getBoolean("account_blocked"),
                row.getInt("capacity"),
                row.getBoolean("online"),
                row.getObject("lng") == null
                        ? null
                        : new Courier.Sighting(Position.read(row, ""), Rows.instant(row, "position_at")));
    }
}
