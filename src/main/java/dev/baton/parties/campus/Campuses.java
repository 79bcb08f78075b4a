package dev.baton.parties.campus;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.SqlParameterValue;
import org.springframework.stereotype.Repository;

/** Stores campuses. Lookups by id are case-insensitive. */
@Repository
public class Campuses {

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final StaffLog log;

    Campuses(Jdbc jdbc, Transactions transactions, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.log = log;
    }

    public Optional<Campus> find(Id id) {
        return select(id, "");
    }

    /** Returns the campus that a request names, or refuses the request's {@code campusId} field as invalid. */
    public Campus named(Id id) {
        return find(id).orElseThrow(() -> Refusal.invalid("campusId", "不是已开通的校区", "is no known campus"));
    }

    /** Like {@link #named}, for a new order or its price. */
    public Campus takingOrders(Id id) {
        Campus campus = named(id);
        if (!campus.enabled()) {
            throw Refusal.invalid("campusId", "暂停接单：%s", "takes no orders at present: %s", campus.name());
        }
        return campus;
    }

    public Page<Campus> list(Paging paging) {
        return jdbc.sql("select * from campus where id > ? order by id", paging.afterName())
                .page(paging, Campuses::campus, Campus::id);
    }

    /** Creates or updates a campus. Existing orders keep their price, building and terms. */
    public Campus put(Id id, CampusChange change) {
        return transactions.run(() -> {
            Optional<Campus> stored = select(id, "for no key update");
            Campus campus = change.onto(id, stored);
            if (!stored.map(Campus::name).equals(Optional.of(campus.name()))) {
                requireOwnName(campus);
            }
            jdbc.save(
                            "campus",
                            stored.isPresent(),
                            "name, buildings, base_fee_fen, per_extra_parcel_fen, commission_bps, pick_up_within_seconds, enabled, condition, terms",
                            "id")
                    .params(
                            campus.name(),
                            new SqlParameterValue(Types.OTHER, Json.write(campus.buildings())),
                            campus.baseFeeFen(),
                            campus.perExtraParcelFen(),
                            campus.commissionBps(),
                            campus.pickUpWithinSeconds(),
                            campus.enabled(),
                            campus.condition(),
                            new SqlParameterValue(Types.OTHER, Json.write(campus.terms())),
                            campus.id())
                    .update();
            log.recordPut("/campuses/" + campus.id(), stored, campus);
            return campus;
        });
    }

    /** Screens and rosters know a campus by its name. */
    private void requireOwnName(Campus campus) {
        jdbc.lock("the campuses' names");
        if (jdbc.exists(
                "select from campus where as_typed(name) = as_typed(?) and id <> ?", campus.name(), campus.id())) {
            throw Refusal.invalid("name", "与另一个校区相同", "is that of another campus");
        }
    }

    private Optional<Campus> select(Id id, String lock) {
        return jdbc.sql("select * from campus where lower(id) = lower(?) " + lock, id)
                .optional(Campuses::campus);
    }

    private static Campus campus(ResultSet row, int n) throws SQLException {
        return new Campus(
                Rows.id(row, "id"),
                row.getString("name"),
                List.of(Json.read(row.getString("buildings"), Building[].class)),
                Rows.fen(row, "base_fee_fen"),
                Rows.fen(row, "per_extra_parcel_fen"),
                row.getInt("commission_bps"),
                row.getInt("pick_up_within_seconds"),
                row.getBoolean("enabled"),
                row.getString("condition"),
                ErrandTerms.read(row.getString("terms")));
    }

    /** For the field {@code campusIds}: the id as it is stored, however it was typed. */
    public Id known(Id id) {
        return find(id).map(Campus::id)
                .orElseThrow(
                        () -> Refusal.invalid("campusIds", "中的 %s 不是已开通的校区", "has %s, which is no known campus", id));
    }
}
