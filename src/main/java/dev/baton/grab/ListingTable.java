package dev.baton.grab;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.parties.courier.Position;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The listing table: one row for each order that wants a courier now. */
@Repository
public class ListingTable {

    /** {@code stage} is null until the diagram opens the listing. Until then no courier sees it. */
    public record Listed(
            long position, Listing listing, @Nullable OfferStage stage, Instant listedAt, boolean leased) {

        ServiceRange range() {
            return listing.range();
        }
    }

    private static final String OPEN = "stage is not null and " + EngineTables.isRunning("listing.order_no");

    private static final String TAKEABLE =
            " and position > ? and not exists (select from assignment held where held.order_no = listing.order_no and held.courier_id = ?) and "
                    + OPEN + " order by position limit ?";

    private final Jdbc jdbc;
    private final Clock clock;

    ListingTable(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void put(Listing listing) {
        Jdbc.Sql insert = jdbc.sql("""
                insert into listing (order_no, summary_zh, summary_en, earning_fen, listed_at,
                                             pickup_point, appointment_at, pick_up_within_seconds, campus_id, lng, lat, preferred_id, purchase, details)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb)
                        on conflict (order_no) do update set (summary_zh, summary_en, earning_fen, appointment_at, details) =
                            (excluded.summary_zh, excluded.summary_en, excluded.earning_fen, excluded.appointment_at, excluded.details)""")
                .params(
                        listing.orderNo(),
                        listing.summary().zh(),
                        listing.summary().en(),
                        listing.earning(),
                        clock.instant());
        Optional<Listing.Pickup> pickup = Optional.ofNullable(listing.pickup());
        insert.param(pickup.map(Listing.Pickup::point).orElse(null))
                .nullableParam(Types.TIMESTAMP_WITH_TIMEZONE, listing.appointmentAt())
                .param(pickup.map(known -> known.within().toSeconds()).orElse(null));
        if (listing.range() instanceof ServiceRange.Around around) {
            insert.params(null, around.point().lng(), around.point().lat(), around.preferred());
        } else {
            insert.params(((ServiceRange.OnCampus) listing.range()).campusId(), null, null, null);
        }
        insert.params(listing.range().purchase(), Json.write(requireNonNull(listing.details())))
                .queue();
    }

    public Query<Listed> of(OrderNo orderNo) {
        return jdbc.sql("select * from listing where order_no = ?", orderNo).query(this::listed);
    }

    /** Moves the listing to this stage. Empty if it is already there. */
    Optional<Listed> enter(OrderNo orderNo, OfferStage stage) {
        return jdbc.sql(
                        "update listing set stage = ?, listed_at = case when stage is null then ? else listed_at end where order_no = ? and stage is distinct from ? returning *")
                .params(stage, clock.instant(), orderNo, stage)
                .optional(this::listed);
    }

    void prefer(OrderNo orderNo, Id courierId) {
        jdbc.sql("update listing set preferred_id = ? where order_no = ?", courierId, orderNo)
                .update();
    }

    /** Reserves the listing for a claim. False if another claim's lease is still valid, or the listing is gone. */
    public boolean lease(OrderNo orderNo, String claimId, Duration lease) {
        Instant now = clock.instant();
        return jdbc.sql(
                                "update listing set leased_to = ?, leased_until = ? where order_no = ? and (leased_until is null or leased_until <= ?)")
                        .params(claimId, now.plus(lease), orderNo, now)
                        .update()
                == 1;
    }

    /** Empty where the lease has passed to another claim. */
    Optional<Listed> endLease(OrderNo orderNo, String claimId) {
        return jdbc.sql(
                        "update listing set leased_to = null, leased_until = null where order_no = ? and leased_to = ? returning *")
                .params(orderNo, claimId)
                .optional(this::listed);
    }

    Optional<Listed> remove(OrderNo orderNo) {
        return jdbc.sql("delete from listing where order_no = ? returning *", orderNo)
                .optional(this::listed);
    }

    List<Listed> openAmong(List<OrderNo> orderNos) {
        return jdbc.sql("select * from listing where order_no = any (?) and " + OPEN + " order by position", orderNos)
                .list(this::listed);
    }

    List<Listed> onCampus(Id campusId, Id forCourier, Paging paging) {
        return jdbc.sql("select * from listing where campus_id = ?" + TAKEABLE)
                .params(campusId, paging.afterNumber(), forCourier, paging.rowsToFetch())
                .list(this::listed);
    }

    List<Listed> around(Position centre, int meters, Id forCourier, Paging paging) {
        return jdbc.sql("select * from listing where campus_id is null and point(lng, lat) <@ ?::box" + TAKEABLE)
                .params(centre.boxWithin(meters), paging.afterNumber(), forCourier, paging.rowsToFetch())
                .list(this::listed);
    }

    private Listed listed(ResultSet row, int n) throws SQLException {
        ServiceRange range = row.getString("campus_id") == null
                ? new ServiceRange.Around(
                        RecordMapper.of(Position.class).mapRow(row, n), Rows.orNull(row, "preferred_id", Id::new))
                : new ServiceRange.OnCampus(Rows.id(row, "campus_id"), row.getBoolean("purchase"));
        Fen earning = Rows.fenOrNull(row, "earning_fen");
        Listing.Pickup pickup = row.getString("pickup_point") == null
                ? null
                : new Listing.Pickup(
                        row.getString("pickup_point"), Duration.ofSeconds(row.getLong("pick_up_within_seconds")));

        Instant leasedUntil = Rows.instantOrNull(row, "leased_until");
        return new Listed(
                row.getLong("position"),
                new Listing(
                        Rows.orderNo(row),
                        range,
                        Rows.text(row, "summary"),
                        earning,
                        Rows.instantOrNull(row, "appointment_at"),
                        pickup,
                        Rows.orNull(row, "details", json -> Json.read(json, Listing.Details.class))),
                Rows.orNull(row, "stage", OfferStage::valueOf),
                Rows.instant(row, "listed_at"),
                leasedUntil != null && leasedUntil.isAfter(clock.instant()));
    }
}
