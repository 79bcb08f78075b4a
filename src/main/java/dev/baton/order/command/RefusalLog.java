package dev.baton.order.command;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.baton.core.Actor;
import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.EventLog;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** Records refused messages, so that a dispatcher can see why a rider is stuck. */
@Repository
public class RefusalLog {

    private static final Logger log = LoggerFactory.getLogger(RefusalLog.class);

    public record RefusedMessage(
            String id,
            String name,
            Code code,
            Bilingual detail,
            OrderStatus orderStatus,
            String actor,
            String actorRole,
            Instant at,

            @JsonRawValue String data) {}

    private static final RowMapper<RefusedMessage> REFUSED =
            new RecordMapper<>(RefusedMessage.class, "message as name");

    private final Jdbc jdbc;

    private final MessageMetrics metrics;

    RefusalLog(Jdbc jdbc, MessageMetrics metrics) {
        this.metrics = metrics;
        this.jdbc = jdbc;
    }

    /**
     * Call only after the refused transaction has released its connection. Otherwise many refusals at once would
     * exhaust the connection pool.
     */
    public void note(Step<?> step, Refusal refusal) {
        try {
            insert(step.orderNo(), step.order().status(), step.actor(), step.message(), step.at(), refusal);
        } catch (DataAccessException failure) {
            // Not rethrown: the caller must still get the original refusal.
            log.warn("Could not note {} on {}", refusal.code(), step.orderNo(), failure);
        }
    }

    public void insert(OrderNo no, OrderStatus status, Actor actor, OrderMessage message, Instant at, Refusal refusal) {
        metrics.refused(message, refusal);
        jdbc.sql(
                        "insert into refusal (order_no, message, code, detail_zh, detail_en, order_status, actor, actor_role, at, data) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb)")
                .params(
                        no,
                        message.name(),
                        refusal.code(),
                        refusal.detail().zh(),
                        refusal.detail().en())
                .params(status, actor.actorId(), actor.actorRole(), at, EventLog.factsOf(message))
                .queue();
    }

    public Page<RefusedMessage> of(OrderNo no, Paging paging) {
        return jdbc.sql("select * from refusal where order_no = ? and id > ? order by id", no, paging.afterNumber())
                .page(paging, REFUSED, RefusedMessage::id);
    }
}
