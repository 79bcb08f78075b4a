package dev.baton.platform.idempotency;

import dev.baton.core.Code;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Repository;

/** Remembers which request each key was used for. */
@Repository
public class RequestKeys {

    private record Binding(String fingerprint, String subject, boolean fresh) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Clock clock;

    RequestKeys(Jdbc jdbc, Transactions transactions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
    }

    /**
     * Runs a request in one transaction with its key, so that a refusal leaves the key unused. A concurrent request
     * with the same key waits until this one has ended.
     *
     * @param subject what the request creates or acts on
     * @param again answers a replay, given the first request's subject
     */
    public <T> T once(RequestKey key, Object body, String subject, Supplier<T> first, Function<String, T> again) {
        return transactions.run(() -> bind(key, body, subject).get().map(again).orElseGet(first));
    }

    /** For a request whose work cannot share one transaction. Returns whether it is a replay. */
    public boolean isReplay(RequestKey key, Object body, String subject) {
        return once(key, body, subject, () -> false, earlier -> true);
    }

    /**
     * For a caller with its own transaction, who sends more in the same round trip. What this returns gives the subject
     * of the first request, if this one is a replay.
     */
    public Supplier<Optional<String>> bind(RequestKey key, Object body, String subject) {
        String fingerprint = Secrets.sha256(key.route() + "\n" + Json.write(body));
        Supplier<Query<Binding>> binding = () -> jdbc.sql("""
        with fresh as (insert into request_key (caller, key, fingerprint, subject, created_at) values (?, ?, ?, ?, ?)
                       on conflict do nothing returning fingerprint, subject)
        select *, true as fresh from fresh
        union all select fingerprint, subject, false from request_key where caller = ? and key = ? limit 1""")
                .params(key.caller(), key.key(), fingerprint, subject, clock.instant(), key.caller(), key.key())
                .query(Binding.class);
        Query<Binding> first = binding.get();
        // A statement that waited for a concurrent request with the same key cannot see that request's row, so run it
        // again.
        return () -> subjectOf(first.optional().orElseGet(() -> binding.get().single()), fingerprint);
    }

    private static Optional<String> subjectOf(Binding earlier, String fingerprint) {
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
                .queue();
    }

    /** Frees the key of a request that turned out to have nothing to do. */
    public void release(RequestKey key) {
        jdbc.sql("delete from request_key where caller = ? and key = ?", key.caller(), key.key())
                .queue();
    }
}
