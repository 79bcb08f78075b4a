package dev.baton.platform.engine.correlation;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.platform.support.Json;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Stores messages from providers and printers while their process is stopped, and applies them once it runs again. */
@Repository
public class DeferredMessages {
    private static final Logger log = LoggerFactory.getLogger(DeferredMessages.class);

    /**
     * Applies one type of deferred message; declare one bean per type. It runs in a transaction, and refuses with
     * UNAVAILABLE while the process is stopped.
     */
    public record Handler<T>(String type, Class<T> body, Consumer<T> apply) {
        private void receive(String json) {
            apply.accept(Json.read(json, body));
        }
    }

    public record Deferred(long id, String type, String businessKey, String body, Instant deferredAt) {}

    private static final RowMapper<Deferred> DEFERRED = new RecordMapper<>(Deferred.class, "kept_at as deferredAt");

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final ObjectProvider<Handler<?>> handlers;
    private final Clock clock;

    DeferredMessages(Jdbc jdbc, Transactions transactions, ObjectProvider<Handler<?>> handlers, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.handlers = handlers;
        this.clock = clock;
    }

    /** Runs {@code apply} in a transaction. If a process is stopped, rolls back and runs {@code defer} in a new one. */
    public <T> T applyOrDefer(Supplier<T> apply, Supplier<T> defer) {
        try {
            return transactions.run(apply);
        } catch (Refusal refusal) {
            if (refusal.code() != Code.UNAVAILABLE) {
                throw refusal;
            }
            return transactions.run(defer);
        }
    }

    /** False where the same message is deferred already. */
    public boolean defer(String type, String businessKey, Object body) {
        return jdbc.sql(
                                "insert into kept_message (type, business_key, body, kept_at) values (?, ?, ?, ?) on conflict do nothing")
                        .params(type, businessKey, Json.write(body), clock.instant())
                        .update()
                == 1;
    }

    public boolean existFor(String businessKey) {
        return jdbc.exists("select from kept_message where business_key = ?", businessKey);
    }

    /** The oldest message of each business key, since those of one key are applied in order. */
    public List<Deferred> next() {
        return jdbc.sql("select distinct on (business_key) * from kept_message order by business_key, id")
                .list(DEFERRED);
    }

    @Scheduled(fixedDelay = 2_000)
    void applyPending() {
        BackgroundJob.runAndLogFailure(
                () -> next().forEach(deferred -> BackgroundJob.runAndLogFailure(() -> apply(deferred))));
    }

    private void apply(Deferred deferred) {
        Handler<?> handler = handlers.stream()
                .filter(each -> each.type().equals(deferred.type()))
                .findAny()
                .orElseThrow();
        try {
            transactions.run(() -> {
                // Of two nodes, only the one that deletes the row applies it.
                boolean ours = remove(deferred);
                if (ours) {
                    handler.receive(deferred.body());
                }
                return ours;
            });
        } catch (Refusal refusal) {
            if (refusal.code() != Code.UNAVAILABLE) {
                log.warn(
                        "A deferred {} for {} no longer applies: {}",
                        deferred.type(),
                        deferred.businessKey(),
                        refusal.detail().en());
                remove(deferred);
            }
        }
    }

    private boolean remove(Deferred deferred) {
        return jdbc.sql("delete from kept_message where id = ?", deferred.id()).update() == 1;
    }
}
