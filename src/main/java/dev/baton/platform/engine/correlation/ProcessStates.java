package dev.baton.platform.engine.correlation;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.PerTransaction;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.util.function.SingletonSupplier;

/** Compares open rows with their instances. It reads the engine's tables, since its API would cache unlocked state. */
@Repository
public class ProcessStates {
    private static final String STATES = """
            select * from (%s) open, lateral (
                select coalesce(array_agg(instance.id_::text), '{}') as instance_ids,
                    count(*) filter (where super_exec_ is null) as roots,
                    coalesce(bool_or(suspension_state_ <> 1), false) as suspended,
                    array(select execution_id_ || ' ' || event_name_ from act_ru_event_subscr
                        where event_type_ = 'message' and proc_inst_id_ = any (array_agg(instance.id_))) as subscriptions
                from act_ru_execution instance where business_key_ = open.business_key) engine""";

    /** How long to cache "nothing is stopped": the desk polls every few seconds, and a check reads all open rows. */
    private static final Duration HEALTHY_FOR = Duration.ofSeconds(10);

    /** Each is used once, since the process may move afterwards. */
    private static final class ReadAhead implements TransactionSynchronization {
        private final Map<String, Query<ProcessState>> states = new HashMap<>();
    }

    private final Jdbc jdbc;
    private final Diagrams diagrams;
    private final Clock clock;

    /** Resolved lazily to avoid a dependency cycle: the owners need the engine, and the engine needs this class. */
    private final Supplier<List<ProcessOwner>> owners;

    private final Map<String, String> statesOfOne = new ConcurrentHashMap<>();
    private volatile Instant healthyAt = Instant.EPOCH;

    ProcessStates(Jdbc jdbc, Diagrams diagrams, Clock clock, ObjectProvider<ProcessOwner> owners) {
        this.jdbc = jdbc;
        this.diagrams = diagrams;
        this.clock = clock;
        this.owners = SingletonSupplier.of(() -> owners.stream().toList());
    }

    /**
     * Reads the row's state in the round trip that locks it, for the next {@link #lock}. At any other place than these
     * the engine's tables are not read.
     */
    public void readAhead(String process, String businessKey, List<String> places) {
        PerTransaction.of(ReadAhead.class, ReadAhead::new)
                .orElseThrow()
                .states
                .put(
                        businessKey,
                        query(ownerOf(process), " and status = any ((select ?::text[])::text[])", businessKey, places));
    }

    /** Empty once the row has ended. */
    Optional<ProcessState> lock(String process, String businessKey) {
        ProcessOwner owner = ownerOf(process);
        owner.lock(businessKey);
        Optional<ProcessState> state = PerTransaction.of(ReadAhead.class, ReadAhead::new)
                .map(ahead -> ahead.states.remove(businessKey))
                .flatMap(Query::optional)
                .or(() -> query(owner, "", businessKey).optional());
        if (state.map(ProcessState::stopCause).isPresent()) {
            healthyAt = Instant.EPOCH;
        }
        return state;
    }

    /** The state of the open row with this number, in any process. */
    public Optional<ProcessState> find(String businessKey) {
        return owners.get().stream()
                .flatMap(owner -> query(owner, "", businessKey).list().stream())
                .findAny();
    }

    /**
     * The open rows whose process is stopped. An empty result is cached for a few seconds, or until a message finds a
     * stopped process.
     */
    public List<ProcessState> stopped() {
        Instant now = clock.instant();
        if (Duration.between(healthyAt, now).abs().compareTo(HEALTHY_FOR) < 0) {
            return List.of();
        }
        List<ProcessState> stopped = owners.get().stream()
                .flatMap(owner ->
                        jdbc.sql(STATES.formatted(owner.openRows())).list((row, n) -> state(owner, row)).stream())
                .filter(state -> state.stopCause() != null)
                .toList();
        if (stopped.isEmpty()) {
            healthyAt = now;
        }
        return stopped;
    }

    /** The names of the processes of which no new instance can start. */
    public List<String> suspendedDefinitions() {
        return jdbc.sql("""
                        select name_ from (select distinct on (key_) * from act_re_procdef order by key_, version_ desc) latest
                        where suspension_state_ <> 1""").list(String.class);
    }

    public ProcessOwner ownerOf(String process) {
        return findOwner(process).orElseThrow();
    }

    /** Empty for a process that only another calls. */
    public Optional<ProcessOwner> findOwner(String process) {
        return owners.get().stream().filter(owner -> owner.owns(process)).findAny();
    }

    private Query<ProcessState> query(ProcessOwner owner, String condition, Object... values) {
        // A subquery hides a value from the planner, which would otherwise plan the statement afresh for each message.
        String ofOne = statesOfOne.computeIfAbsent(
                owner.process(),
                process -> STATES.formatted(owner.openRows()) + " where business_key = (select ?::text)");
        return jdbc.sql(ofOne + condition, values).query((row, n) -> state(owner, row));
    }

    private ProcessState state(ProcessOwner owner, ResultSet row) throws SQLException {
        List<ProcessState.Subscription> subscriptions = Rows.strings(row, "subscriptions").stream()
                .map(pair -> pair.split(" ", 2))
                .map(pair -> new ProcessState.Subscription(pair[0], pair[1]))
                .toList();
        String status = row.getString("status");
        boolean agrees = diagrams.of(owner.process())
                .agrees(
                        status,
                        subscriptions.stream()
                                .map(ProcessState.Subscription::message)
                                .toList());
        return new ProcessState(
                owner.process(),
                row.getString("business_key"),
                row.getString("order_no"),
                status,
                Rows.instant(row, "since"),
                Rows.strings(row, "instance_ids"),
                subscriptions,
                stopCause(row.getInt("roots"), agrees, row.getBoolean("suspended")));
    }

    private static @Nullable StopCause stopCause(int instances, boolean agrees, boolean suspended) {
        if (instances != 1) {
            return instances == 0 ? StopCause.MISSING : StopCause.DUPLICATED;
        }
        if (!agrees) {
            return StopCause.AT_ODDS;
        }
        return suspended ? StopCause.SUSPENDED : null;
    }
}
