package dev.baton.platform.outbox;

import dev.baton.platform.database.Jdbc;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Repository;

/**
 * The transactional outbox. A message is stored in the transaction that causes it, and sent at least once after the
 * commit.
 */
@Repository
public class Outbox {

    /**
     * A destination of outbox messages. Each lane is processed independently, so that an unreachable receiver blocks no
     * other.
     */
    record Lane(String channel, String address) {}

    private final Jdbc jdbc;
    private final Clock clock;

    private final ApplicationEventPublisher relay;

    Outbox(Jdbc jdbc, Clock clock, ApplicationEventPublisher relay) {
        this.relay = relay;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Posts a message about {@code subject}, the number of an order or a refund. */
    public void post(String channel, String address, String type, String subject, String body) {
        post(channel, address, type, subject, body, Duration.ZERO);
    }

    void post(String channel, String address, String type, String subject, String body, Duration after) {
        Instant now = clock.instant();
        jdbc.sql("""
                        insert into outbox (channel, address, type, subject, body, created_at, due_at)
                        values (?, ?, ?, ?, ?, ?, ?)""")
                .params(channel, address, type, subject, body, now, now.plus(after))
                .queue();
        relay.publishEvent(new Lane(channel, address));
    }

    /** Cancels undelivered messages, including dead letters, when delivering them would now do harm. */
    public void cancel(String type, String subject) {
        jdbc.sql(
                        "update outbox set state = 'WITHDRAWN' where type = ? and subject = ? and state in ('PENDING', 'DEAD')")
                .params(type, subject)
                .update();
    }

    public boolean isPending(String address, String type, String subject) {
        return jdbc.exists(
                "select from outbox where address = ? and type = ? and subject = ? and state = 'PENDING'",
                address,
                type,
                subject);
    }

    /** Makes pending messages due now and resets their backoff. */
    void makeDueNow(String type, String subject) {
        jdbc.sql("update outbox set due_at = ?, attempts = 0 where type = ? and subject = ? and state = 'PENDING'")
                .params(clock.instant(), type, subject)
                .update();
    }

    Optional<String> lastError(String channel, String subject) {
        return jdbc.sql(
                        "select error from outbox where channel = ? and subject = ? and state = 'PENDING' and error is not null limit 1")
                .params(channel, subject)
                .optional(String.class);
    }

    /** Skips through the index from lane to lane, since {@code distinct} would read a whole backlog at each poll. */
    List<Lane> lanesWithMessagesDue() {
        return jdbc.sql("""
                        with recursive lane (channel, address, due_at) as (
                            select '', '', null::timestamptz
                            union all
                            select earliest.* from lane, lateral (
                                select channel, address, due_at from outbox
                                where state = 'PENDING' and (channel, address) > (lane.channel, lane.address)
                                order by channel, address, due_at limit 1) earliest)
                        select channel, address from lane where due_at <= ?""").param(clock.instant()).list(Lane.class);
    }

    /**
     * Leases a lane's due messages; if this node dies, they become due again when the lease expires. They are selected
     * by state rather than by a cursor, which would skip a message that committed late.
     */
    List<OutboxMessage> lease(Lane lane, int limit, Duration lease) {
        Instant now = clock.instant();
        return jdbc.sql("""
                        with leased as (
                            update outbox set attempts = attempts + 1, due_at = ?
                            where position = any (array(
                                select position from outbox
                                where state = 'PENDING' and channel = ? and address = ? and due_at <= ?
                                order by due_at, position limit ? for update skip locked))
                            returning *)
                        select * from leased order by position""")
                .params(now.plus(lease), lane.channel(), lane.address(), now, limit)
                .list(OutboxMessage.class);
    }

    void delivered(List<OutboxMessage> messages) {
        if (!messages.isEmpty()) {
            jdbc.sql("update outbox set state = 'SENT' where id = any (?::uuid[]) and state = 'PENDING'")
                    .param(messages.stream().map(OutboxMessage::id).toList())
                    .update();
        }
    }

    void retry(OutboxMessage message, Duration after, String error) {
        jdbc.sql("update outbox set due_at = ?, error = ? where id = ? and state = 'PENDING'")
                .params(clock.instant().plus(after), error, message.id())
                .update();
    }
}
