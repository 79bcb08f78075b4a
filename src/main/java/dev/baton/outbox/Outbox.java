package dev.baton.outbox;

import dev.baton.core.Jdbc;
import dev.baton.core.Page;
import dev.baton.core.Paging;
import dev.baton.core.Rows;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Repository;

/** Letters are posted in the transaction that causes them, and leave at least once after it commits. */
@Repository
public class Outbox {

    /** Where letters go. Each lane is worked on its own, so that a dead receiver holds up no other. */
    record Lane(String channel, String address) {}

    /** A letter that was given up on. */
    public record DeadLetter(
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

    Outbox(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Posts a letter about {@code subject}, the number of an order or a refund. */
    public void post(String channel, String address, String type, String subject, String body) {
        Instant now = clock.instant();
        jdbc.sql("""
                        insert into outbox (channel, address, type, subject, body, created_at, due_at)
                        values (?, ?, ?, ?, ?, ?, ?)""").params(channel, address, type, subject, body, now, now).update();
    }

    /** Takes back what has not been delivered, once it would do harm. */
    public void withdraw(String type, String subject) {
        jdbc.sql(
                        "update outbox set state = 'WITHDRAWN' where type = ? and subject = ? and state in ('PENDING', 'DEAD')")
                .params(type, subject)
                .update();
    }

    public Page<DeadLetter> dead(String channel, String address, Paging paging) {
        record Numbered(long position, DeadLetter letter) {}
        List<Numbered> rows = jdbc.sql("""
                        select * from outbox where state = 'DEAD' and channel = ? and address = ? and position > ?
                        order by position limit ?""")
                .params(channel, address, paging.afterNumber(), paging.rowsToFetch())
                .query((row, n) -> new Numbered(
                        row.getLong("position"),
                        new DeadLetter(
                                row.getString("id"),
                                channel,
                                address,
                                row.getString("type"),
                                row.getString("subject"),
                                row.getInt("attempts"),
                                row.getString("error"),
                                Rows.instant(row, "created_at"))))
                .list();
        return paging.page(rows, Numbered::position).map(Numbered::letter);
    }

    /** Gives a lane's dead letters a fresh set of attempts, under their old ids. */
    public int revive(String channel, String address) {
        return jdbc.sql(
                        "update outbox set state = 'PENDING', attempts = 0, due_at = ? where state = 'DEAD' and channel = ? and address = ?")
                .params(clock.instant(), channel, address)
                .update();
    }

    List<Lane> lanesWithLettersDue() {
        return jdbc.sql("select distinct channel, address from outbox where state = 'PENDING' and due_at <= ?")
                .param(clock.instant())
                .query((row, n) -> new Lane(row.getString("channel"), row.getString("address")))
                .list();
    }

    /**
     * Chosen by state and never by a cursor, which would skip a letter that committed late. If this node dies, the
     * lease runs out.
     */
    Optional<Letter> lease(Lane lane, Duration lease) {
        Instant now = clock.instant();
        return jdbc.sql("""
                        update outbox set attempts = attempts + 1, due_at = ?
                        where position = (
                            select position from outbox
                            where state = 'PENDING' and channel = ? and address = ? and due_at <= ?
                            order by due_at, position limit 1 for update skip locked)
                        returning id, type, body, attempts""")
                .params(now.plus(lease), lane.channel(), lane.address(), now)
                .query((row, n) -> new Letter(
                        row.getObject("id", UUID.class),
                        lane.channel(),
                        lane.address(),
                        row.getString("type"),
                        row.getString("body"),
                        row.getInt("attempts")))
                .optional();
    }

    void delivered(Letter letter) {
        jdbc.sql("update outbox set state = 'SENT', error = null where id = ?")
                .param(letter.id())
                .update();
    }

    void retry(Letter letter, Duration after, String error) {
        jdbc.sql("update outbox set due_at = ?, error = ? where id = ? and state = 'PENDING'")
                .params(clock.instant().plus(after), error, letter.id())
                .update();
    }

    void giveUp(Letter letter, String error) {
        jdbc.sql("update outbox set state = 'DEAD', error = ? where id = ? and state = 'PENDING'")
                .params(error, letter.id())
                .update();
    }
}
