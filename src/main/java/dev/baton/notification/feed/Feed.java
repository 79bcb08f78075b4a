package dev.baton.notification.feed;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.PerTransaction;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Topic;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.Types;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionSynchronization;

/** Each person's durable list of notices. */
@Repository
public class Feed {

    /** {@code id} is the item's position in its recipient's feed, and serves as a cursor. */
    public record FeedItem(String id, String type, @Nullable String orderNo, Bilingual text, Instant at) {}

    /**
     * The bus message that wakes socket sessions. It lists only the recipients; each session then reads its own feed.
     */
    public record Changed(List<String> recipients) {
        public static final String TYPE = "feed.grown";
    }

    private static final RowMapper<FeedItem> ITEM = new RecordMapper<>(FeedItem.class, "position as id");

    private final Jdbc jdbc;
    private final Bus bus;
    private final Clock clock;

    Feed(Jdbc jdbc, Bus bus, Clock clock) {
        this.jdbc = jdbc;
        this.bus = bus;
        this.clock = clock;
    }

    public void send(Notice... notices) {
        send(List.of(notices));
    }

    /** Buffers the notices. All of a transaction's notices are written together just before it commits. */
    public void send(List<Notice> notices) {
        PerTransaction.of(Unsent.class, Unsent::new).orElseThrow().notices.addAll(notices);
    }

    /** Leaves out those that this transaction is sending already. */
    public void sendOnce(List<Notice> notices) {
        List<Notice> unsent = PerTransaction.of(Unsent.class, Unsent::new).orElseThrow().notices;
        send(notices.stream().filter(notice -> !unsent.contains(notice)).toList());
    }

    private final class Unsent implements TransactionSynchronization {

        private final List<Notice> notices = new ArrayList<>();

        @Override
        public void beforeCommit(boolean readOnly) {
            if (!notices.isEmpty()) {
                write(notices);
            }
        }
    }

    /**
     * Positions come from a counter that stays locked until the commit, so no item can appear behind a reader's cursor.
     * The counters are taken in a fixed order, so two transactions cannot deadlock over them.
     */
    private void write(List<Notice> notices) {
        notices.sort(Comparator.comparing(notice -> notice.recipient().value()));
        for (Notice notice : notices) {
            jdbc.sql("""
                            with counted as (insert into feed values (?, 1) on conflict (recipient) do update set length = feed.length + 1 returning *)
                            insert into notice (recipient, position, type, text_zh, text_en, resent, at, order_no)
                            select recipient, length, ?, ?, ?, ?, ?, ? from counted""")
                    .params(
                            notice.recipient(),
                            notice.type(),
                            notice.text().zh(),
                            notice.text().en(),
                            notice.resent(),
                            clock.instant())
                    .nullableParam(Types.VARCHAR, notice.orderNo())
                    .queue();
        }
        List<String> recipients =
                notices.stream().map(notice -> notice.recipient().value()).toList();
        bus.post(
                Topic.NOTICES, Changed.TYPE, requireNonNullElse(notices.get(0).orderNo(), ""), new Changed(recipients));
    }

    /** Returns the position of each feed's last item. Empty feeds are left out. */
    public Map<String, Long> lengthsOf(List<String> recipients) {
        return jdbc
                .sql("select recipient, length from feed where recipient = any (?)", recipients)
                .list((row, n) -> Map.entry(row.getString("recipient"), row.getLong("length")))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** A feed keeps growing, so {@code next} is never null: it is the cursor for the next call. */
    public Page<FeedItem> read(Caller recipient, Paging paging) {
        List<FeedItem> items = jdbc.sql(
                        // With the limit as a parameter, PostgreSQL would plan this at each push.
                        "select * from notice where recipient = ? and position > ? order by position limit "
                                + paging.limit())
                .params(recipient, paging.afterNumber())
                .list(ITEM);
        return new Page<>(
                items,
                items.isEmpty()
                        ? String.valueOf(paging.afterNumber())
                        : items.get(items.size() - 1).id());
    }
}
