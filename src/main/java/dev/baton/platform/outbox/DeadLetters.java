package dev.baton.platform.outbox;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.CampusChoice;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Clock;
import java.time.Instant;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Repository;

/** Lists and requeues the outbox messages that a transport or a RabbitMQ consumer gave up on. */
@Repository
public class DeadLetters {

    private static final Logger log = LoggerFactory.getLogger(DeadLetters.class);

    /** {@code subject} is the number of the order or refund that it is about. */
    public record DeadLetter(
            @JsonIgnore long position,
            String id,
            String channel,
            String address,
            String type,
            String subject,
            int attempts,
            String error,
            Instant createdAt) {}

    private final Jdbc jdbc;
    private final Clock clock;

    DeadLetters(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Oldest first. */
    public Page<DeadLetter> all(CampusChoice campuses, Paging paging) {
        return page(
                jdbc.where("select * from outbox")
                        .within(campuses, "campus_of(subject)")
                        .then("and state = 'DEAD' and position > ? order by position limit ?"),
                paging);
    }

    public Page<DeadLetter> of(String channel, String address, Paging paging) {
        return page(
                jdbc.sql(
                                "select * from outbox where state = 'DEAD' and channel = ? and address = ? and position > ? order by position limit ?")
                        .params(channel, address),
                paging);
    }

    /** Requeues dead letters under their old ids, with their attempt counts reset. Returns how many there were. */
    public int requeue(String channel, String address) {
        return requeuing("channel = ? and address = ?").params(channel, address).update();
    }

    public int requeue(UUID id) {
        return requeuing("id = ?").param(id).update();
    }

    void giveUp(OutboxMessage message, String why) {
        log.warn(
                "Gave up on {} {} to {} '{}': {}",
                message.type(),
                message.id(),
                message.channel(),
                message.address(),
                why);
        jdbc.sql("update outbox set state = 'DEAD', error = ? where id = ? and state = 'PENDING'")
                .params(why, message.id())
                .update();
    }

    /** Stores why a consumer failed, since the broker does not pass the reason to its dead-letter queue. */
    void noteReason(UUID id, String why) {
        jdbc.sql("update outbox set error = ? where id = ?", why, id).update();
    }

    /**
     * Records a message from the broker's dead-letter queue. It has no outbox row yet if something other than Baton
     * published it.
     */
    void recordDead(OutboxMessage message) {
        log.warn("The broker handed back {} {}", message.type(), message.id());
        jdbc.sql("""
                        insert into outbox (id, channel, address, type, subject, body, state, error, created_at, due_at)
                        values (?, ?, ?, ?, '', ?, 'DEAD', 'No consumer could take it', ?, ?)
                        on conflict (id) do update set state = 'DEAD', error = coalesce(outbox.error, excluded.error)""")
                .params(
                        message.id(),
                        message.channel(),
                        message.address(),
                        message.type(),
                        message.body(),
                        clock.instant(),
                        clock.instant())
                .update();
    }

    private Jdbc.Sql requeuing(String which) {
        return jdbc.sql("update outbox set state = 'PENDING', attempts = 0, due_at = ? where state = 'DEAD' and "
                        + which)
                .param(clock.instant());
    }

    private static Page<DeadLetter> page(Jdbc.Sql query, Paging paging) {
        return paging.page(
                query.params(paging.afterNumber(), paging.rowsToFetch()).list(DeadLetter.class), DeadLetter::position);
    }
}
