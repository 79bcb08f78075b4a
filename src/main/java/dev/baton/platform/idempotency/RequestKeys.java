package dev.baton.platform.idempotency;

import dev.baton.core.Code;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import java.time.Clock;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Remembers which request each key was used for. */
@Repository
public class RequestKeys {

    private record Binding(String fingerprint, String subject, boolean fresh) {}

    private final Jdbc jdbc;
    private final Clock clock;

    RequestKeys(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /**
     * Binds the key to this request in the current transaction, so that a refusal leaves the key unused. A concurrent
     * request with the same key blocks on the insert until this transaction ends.
     *
     * @param subject what the request creates or acts on
     * @return the subject of the earlier request, if this one is a replay
     */
    public Optional<String> bind(RequestKey key, Object body, String subject) {
        String fingerprint = Secrets.sha256(key.route() + "\n" + Json.write(body));
        Jdbc.Sql binding = jdbc.sql("""
        with fresh as (insert into request_key (caller, key, fingerprint, subject, created_at) values (?, ?, ?, ?, ?)
                       on conflict do nothing returning fingerprint, subject)
        select *, true as fresh from fresh
        union all select fingerprint, subject, false from request_key where caller = ? and key = ? limit 1""")
                .params(key.caller(), key.key(), fingerprint, subject, clock.instant(), key.caller(), key.key());
        var rows = binding.query((row, n) ->
                new Binding(row.getString("fingerprint"), row.getString("subject"), row.getBoolean("fresh")));
        // A statement that waited for a concurrent request with the same key cannot see that request's row, so run it
        // again.
        Binding earlier = rows.optional().orElseGet(rows::single);
        if (earlier.fresh()) {
            return Optional.empty();
        }
        if (!earlier.fingerprint().equals(fingerprint)) {
            throw Code.REQUEST_CONFLICT.because(
                    "该 Idempotency-Key 已用于另一个请求", "This Idempotency-Key was already used for another request");
        }
        return Optional.of(earlier.subject());
    }

    /**
     * Changes the key's subject when it becomes known only later, as when the request repeats one made under another
     * key.
     */
    public void rebind(RequestKey key, String subject) {
        jdbc.sql("update request_key set subject = ? where caller = ? and key = ?")
                .params(subject, key.caller(), key.key())
                .update();
    }

    /** Frees the key of a request that turned out to have nothing to do. */
    public void release(RequestKey key) {
        jdbc.sql("delete from request_key where caller = ? and key = ?")
                .params(key.caller(), key.key())
                .update();
    }
}
