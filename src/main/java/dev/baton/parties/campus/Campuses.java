package dev.baton.parties.campus;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Repository;

/** Stores campuses. Lookups by id are case-insensitive. */
@Repository
public class Campuses {

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final StaffLog log;
    private final RecordTable<Campus> table;

    Campuses(Jdbc jdbc, Transactions transactions, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.log = log;
        this.table = jdbc.table("campus", "id", new RecordMapper<>(Campus.class, "terms::json as terms"));
    }

    public Optional<Campus> find(Id id) {
        return lookUp(id).optional();
    }

    private Query<Campus> lookUp(Id id) {
        return table.where("lower(id) = lower(?)", id);
    }

    /** Returns the campus that a request names, or refuses the request's {@code campusId} field as invalid. */
    public Campus named(Id id) {
        return find(id).orElseThrow(Campuses::unknown);
    }

    private static Refusal unknown() {
        return Refusal.invalid("campusId", "不是已开通的校区", "is no known campus");
    }

    /** Like {@link #named}, for a new order or its price. The query shares a round trip with the caller's next one. */
    public Supplier<Campus> takingOrders(Id id) {
        Query<Campus> found = lookUp(id);
        return () -> {
            Campus campus = found.optional().orElseThrow(Campuses::unknown);
            if (!campus.enabled()) {
                throw Refusal.invalid("campusId", "暂停接单：%s", "takes no orders at present: %s", campus.name());
            }
            return campus;
        };
    }

    public Page<Campus> list(Paging paging) {
        return table.page(paging, Campus::id);
    }

    /** Creates or updates a campus. Existing orders keep their price, building and terms. */
    public Campus put(Id id, CampusChange change) {
        return transactions.run(() -> {
            Optional<Campus> stored =
                    table.where("lower(id) = lower(?) for no key update", id).optional();
            Campus campus = change.onto(id, stored);
            if (!stored.map(Campus::name).equals(Optional.of(campus.name()))) {
                requireOwnName(campus);
            }
            table.save(stored, campus);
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

    /** For the field {@code campusIds}: the id as it is stored, however it was typed. */
    public Id known(Id id) {
        return find(id).map(Campus::id)
                .orElseThrow(
                        () -> Refusal.invalid("campusIds", "中的 %s 不是已开通的校区", "has %s, which is no known campus", id));
    }
}
