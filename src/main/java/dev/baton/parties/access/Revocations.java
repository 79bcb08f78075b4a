package dev.baton.parties.access;

import dev.baton.core.Caller;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BackgroundJob;
import jakarta.annotation.PostConstruct;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Ends tokens before they expire. A token carries how often its holder's tokens had been ended when it was issued, and
 * is dead once that count has risen. Each node keeps the counts in memory, so that a request costs no query.
 */
@Repository
public class Revocations {
    private final Map<String, Integer> counts = new ConcurrentHashMap<>();

    private final Jdbc jdbc;

    Revocations(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    /** Ends this person's tokens and sockets: here at the commit, and on other nodes within two seconds. */
    public void revoke(Caller holder) {
        revoke(holder.value());
    }

    void revoke(String holder) {
        int times = jdbc.sql(
                        "insert into revocation values (?, 1) on conflict (holder) do update set times = revocation.times + 1 returning times")
                .param(holder)
                .single(Integer.class);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                counts.merge(holder, times, Math::max);
            }
        });
    }

    /** For a new token. It reads the table, since this node's counts may lag behind. */
    int countNow(List<String> holders) {
        return jdbc.sql("select coalesce(sum(times), 0) from revocation where holder = any (?)", holders)
                .single(Integer.class);
    }

    int countKnown(List<String> holders) {
        return holders.stream()
                .mapToInt(holder -> counts.getOrDefault(holder, 0))
                .sum();
    }

    @PostConstruct
    @Scheduled(fixedDelay = 2_000)
    void refresh() {
        BackgroundJob.runAndLogFailure(() -> jdbc.sql("select * from revocation")
                .list((row, n) -> Map.entry(row.getString("holder"), row.getInt("times")))
                .forEach(count -> counts.merge(count.getKey(), count.getValue(), Math::max)));
    }
}
