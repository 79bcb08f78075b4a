package dev.baton.platform.engine.correlation;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.diagram.table.DecisionTable;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Repository;

/** Finds the newest version of each deployed decision table, whichever node has deployed it. */
@Repository
public class DeployedTables {

    private final Map<String, DecisionTable> byVersion = new ConcurrentHashMap<>();
    private final Jdbc jdbc;

    DeployedTables(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    /** Empty if an admin has deleted it. */
    public Optional<DecisionTable> find(String key) {
        return jdbc.sql("select id_ from act_re_decision_def where key_ = ? order by version_ desc limit 1", key)
                .optional(String.class)
                .map(id -> byVersion.computeIfAbsent(id, this::load));
    }

    private DecisionTable load(String id) {
        return jdbc.sql("""
                select bytes_ from act_re_decision_def definition
                join act_ge_bytearray file on (file.deployment_id_, file.name_) = (definition.deployment_id_, resource_name_)
                where definition.id_ = ?""", id).single((row, n) -> DecisionTable.trusted(row.getBytes("bytes_")));
    }
}
