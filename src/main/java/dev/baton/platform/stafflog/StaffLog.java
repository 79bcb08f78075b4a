package dev.baton.platform.stafflog;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Editable;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.SignedIn;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Puts a name on each action of the staff. It writes in the action's own transaction. */
@Repository
public class StaffLog {

    private final Clock clock;
    private final RecordTable<StaffAction> table;

    StaffLog(Jdbc jdbc, Clock clock) {
        this.clock = clock;
        this.table = jdbc.table(
                "staff_action",
                "id",
                new RecordMapper<>(StaffAction.class, "before::json as before, after::json as after"));
    }

    /** Does nothing unless the actor is on the staff. */
    public void record(Actor by, StaffAction action) {
        if (by instanceof Caller person && person.role().isStaff()) {
            table.insert(action, "at", clock.instant(), "staff_id", person.subject());
        }
    }

    /** Records an action of whoever has sent the present request. */
    public void record(StaffAction action) {
        SignedIn.caller().ifPresent(by -> record(by, action));
    }

    /**
     * Records the fields that a PUT to this path has changed, or refuses it if it was made on an older version. One
     * that changes nothing is always taken, so that it can be repeated after a lost reply. The caller holds the
     * record's lock.
     */
    public void recordPut(String path, Optional<? extends Editable> stored, Editable saved) {
        ObjectNode before =
                stored.map(Editable::settings).map(Json::tree).orElseGet(JsonNodeFactory.instance::objectNode);
        ObjectNode after = Json.tree(saved.settings());
        if (before.equals(after)) {
            return;
        }
        if (!RecordVersions.wasSeen(stored)) {
            throw Code.CHANGED_MEANWHILE.because(
                    "这条记录刚被别人新增或修改，请重新查看", "Someone has just added or changed this record. Look at it again");
        }
        List<String> same = after.propertyStream()
                .filter(field -> field.getValue().equals(before.get(field.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        record(StaffAction.of(StaffAction.Kind.SETTING, stored.isEmpty() ? "ADDED" : "CHANGED", path)
                .changing(stored.isEmpty() ? null : before.remove(same), after.remove(same)));
    }
}
