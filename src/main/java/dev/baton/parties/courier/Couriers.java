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
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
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

    /** Public for the features that join their own table to this one. */
    public static final RecordMapper<Courier> COURIER = new RecordMapper<>(Courier.class, "position_at as at");

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Campuses campuses;
    private final Clock clock;

    private final ServiceArea area;
    private final StaffLog log;
    private final RecordTable<Courier> table;

    Couriers(Jdbc jdbc, Transactions transactions, Campuses campuses, ServiceArea area, Clock clock, StaffLog log) {
        this.area = area;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.campuses = campuses;
        this.clock = clock;
        this.log = log;
        this.table = jdbc.table("courier", "id", COURIER);
    }

    public static Refusal unknown() {
        return Code.COURIER_UNKNOWN.because("该骑手或司机不在名册中", "This courier is not on the roster");
    }

    public Optional<Courier> find(Id id) {
        return table.find(id);
    }

    /**
     * Locks the courier's row during an assignment, so that two concurrent orders cannot both use the last of the
     * courier's capacity.
     */
    public Optional<Courier> lock(Id id) {
        return locking(id).optional();
    }

    public Query<Courier> locking(Id id) {
        return table.lock(id);
    }

    public Map<Id, Courier.Contact> contactsFor(List<Order> orders) {
        List<Id> ids = orders.stream()
                .flatMap(order -> Stream.ofNullable(order.courierId()))
                .toList();
        return ids.isEmpty()
                ? Map.of()
                : table.where("id = any (?)", ids).list().stream()
                        .collect(Collectors.toMap(
                                Courier::id, courier -> new Courier.Contact(courier.name(), courier.phone())));
    }

    public List<Id> withPhone(Phone phone) {
        return jdbc.sql("select id from courier where phone = ?", phone).list(Id.class);
    }

    public List<Courier> ridersOnlineAt(Id campusId) {
        return table.where("online and kind = 'RIDER' and campus_id = ?", campusId)
                .list();
    }

    /** Returns the online drivers in the bounding box of the circle, however old their last position is. */
    public List<Courier> driversOnlineAround(Position centre, int meters) {
        return table.where("online and kind = 'DRIVER' and point(lng, lat) <@ ?::box", centre.boxWithin(meters))
                .list();
    }

    public Page<Courier> list(CampusScope scope, Paging paging) {
        return jdbc.where("select * from courier")
                .and(CampusScope.covering("campus_id"), scope.limit())
                .and("id > ?", paging.afterName())
                .then("order by id")
                .page(paging, COURIER, Courier::id);
    }

    public Courier put(Id id, CourierChange change) {
        return transactions.run(() -> {
            Optional<Courier> stored = lock(id);
            Courier courier =
                    change.onto(id, stored, campus -> campuses.named(campus).id());
            table.save(stored, courier);
            log.recordPut("/couriers/" + id, stored, courier);
            return courier;
        });
    }

    public Map<Id, Courier> lockAll(List<Id> ids) {
        return table.where("id = any (?) order by id for no key update", ids).list().stream()
                .collect(Collectors.toMap(Courier::id, courier -> courier));
    }

    public List<Courier> withAnyPhone(List<Phone> phones) {
        return table.where("phone = any (?)", phones.stream().map(Phone::value).toList())
                .list();
    }

    public List<Courier> withLeadingZeros() {
        return table.where("id like '0%'").list();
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
                .optional(Presence.class)
                .orElseThrow(Couriers::unknown);
    }

    public Presence presenceOf(Id id) {
        return jdbc.sql("select online, lng, lat from courier where id = ?", id)
                .optional(Presence.class)
                .orElseThrow(Couriers::unknown);
    }
}
