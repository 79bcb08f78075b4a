package dev.baton.notification;

import dev.baton.core.Caller;
import dev.baton.core.Jdbc;
import dev.baton.core.OrderNo;
import dev.baton.core.Page;
import dev.baton.core.Paging;
import dev.baton.core.Rows;
import dev.baton.core.Sentence;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.springframework.stereotype.Repository;

/** Each person's durable list of notices. */
@Repository
public class Feed {

    /** {@code id} is the item's position in its recipient's feed, and serves as a cursor. */
    public record FeedItem(String id, String type, OrderNo orderNo, Sentence text, Instant at) {}

    private final Jdbc jdbc;
    private final Clock clock;

    Feed(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    public void send(Notice... notices) {
        send(List.of(notices));
    }

    /**
     * Positions come from a counter that stays locked until the commit, so no item can appear behind a reader's cursor.
     * Pass all of a step's notices at once: the counters are locked in a fixed order.
     */
    public void send(List<Notice> notices) {
        for (Notice notice : notices.stream()
                .sorted(Comparator.comparing(each -> each.recipient().value()))
                .toList()) {
            jdbc.sql("""
                            with counted as (
                                insert into feed (recipient, length) values (?, 1)
                                on conflict (recipient) do update set length = feed.length + 1
                                returning recipient, length)
                            insert into notice (recipient, position, type, order_no, text_zh, text_en, resent, at)
                            select recipient, length, ?, ?, ?, ?, ?, ? from counted""")
                    .params(
                            notice.recipient(),
                            notice.type(),
                            notice.orderNo(),
                            notice.text().zh(),
                            notice.text().en(),
                            notice.resent(),
                            clock.instant())
                    .update();
        }
    }

    /** A feed has no end, so {@code next} is always where to ask from next time. */
    public Page<FeedItem> read(Caller recipient, Paging paging) {
        List<FeedItem> items = jdbc.sql(
                        "select * from notice where recipient = ? and position > ? order by position limit ?")
                .params(recipient, paging.afterNumber(), paging.limit())
                .query((row, n) -> new FeedItem(
                        row.getString("position"),
                        row.getString("type"),
                        Rows.orderNo(row),
                        Rows.sentence(row, "text"),
                        Rows.instant(row, "at")))
                .list();
        return new Page<>(
                items,
                items.isEmpty()
                        ? String.valueOf(paging.afterNumber())
                        : items.get(items.size() - 1).id());
    }
}
