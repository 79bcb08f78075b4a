package dev.baton.order;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** An order's history, and the only way in which its status changes. */
@Repository
public class EventLog {

    /** {@code at} is when Baton recorded it, {@code occurredAt} when the sender says it happened. */
    public record OrderEvent(
            int seq,
            String type,
            @Nullable OrderStatus from,
            OrderStatus to,
            String actor,
            String actorRole,
            Instant at,
            Instant occurredAt,

            @JsonRawValue String data) {

        /**
         * Only staff and the author see typed text. The payment's transaction id and the customer's id are hidden from
         * readers who do not need them.
         */
        public OrderEvent shownTo(Caller reader, Order order) {
            if (reader.role().isStaff()
                    || (reader.actorId().equals(actor) && reader.actorRole().equals(actorRole))) {
                return this;
            }
            ObjectNode facts = Json.read(data, ObjectNode.class);
            if (!actorRole.equals(Actor.Unattended.BATON.actorRole())) {
                facts.remove(List.of("reason", "note"));
            }
            if (!order.isPlacedBy(reader)) {
                facts.remove("transactionId");
            }
            boolean unnamed = actorRole.equals(Role.CUSTOMER.name()) && !order.showsPersonalDataTo(reader);
            return new OrderEvent(
                    seq, type, from, to, unnamed ? actorRole : actor, actorRole, at, occurredAt, Json.write(facts));
        }
    }

    private static final RowMapper<OrderEvent> EVENT =
            new RecordMapper<>(OrderEvent.class, "from_status as from", "to_status as to");

    private static final RowMapper<History.Latest> LATEST =
            new RecordMapper<>(History.Latest.class, "actor as actorId");

    private final Jdbc jdbc;
    private final OrderTable orders;
    private final ApplicationEventPublisher listeners;
    private final StaffLog staffLog;

    EventLog(Jdbc jdbc, OrderTable orders, ApplicationEventPublisher listeners, StaffLog staffLog) {
        this.jdbc = jdbc;
        this.orders = orders;
        this.listeners = listeners;
        this.staffLog = staffLog;
    }

    /** Logs the first event of an order that has just been inserted. */
    public void begin(Step<?> creation) {
        insert(creation, null, creation.order(), "created");
    }

    /**
     * Stores the order as the step has left it, with the step's event. The event follows those that the step has seen,
     * so the primary key refuses a step that was decided on an order that has since moved on.
     *
     * @param outcome names the event for webhooks, as {@code delivered} does in {@code errand.delivered}
     */
    public void append(Step<?> step, Order after, String outcome) {
        Order counted = after.withEvents(step.order().eventCount() + 1);
        orders.change(after.no(), before -> counted);
        insert(step, step.order().status(), counted, outcome);
    }

    /** For a step that leaves the order as it is. */
    public void note(Step<?> step, String outcome) {
        append(step, orders.get(step.orderNo()), outcome);
    }

    private void insert(Step<?> step, @Nullable OrderStatus from, Order after, String outcome) {
        OrderMessage message = step.message();
        jdbc.sql(
                        "insert into order_event (from_status, order_no, seq, to_status, type, actor, actor_role, at, occurred_at, data) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb)")
                .nullableParam(Types.VARCHAR, from)
                .params(after.no(), after.eventCount(), after.status())
                .params(message.name(), step.actor().actorId(), step.actor().actorRole(), step.at())
                .params(requireNonNullElse(message.occurredAt(), step.at()), factsOf(message))
                .queue();
        // A decision is in the staff's log already, with its task.
        if (step.actor() instanceof Caller sender && sender.role().isStaff() && !(message instanceof OrderDecision)) {
            staffLog.record(sender, step.asStaffAction(after.state()));
        }
        listeners.publishEvent(new OrderChanged(
                after.kind().key() + "." + outcome,
                after.no(),
                after.eventCount(),
                message.name(),
                from,
                after.status(),
                after.customerId(),
                after.courierId(),
                after.amount(),
                Duration.between(step.order().state().since(), step.at())));
    }

    /** When a person last caused an event of one of these types. */
    public Optional<Instant> lastTimeOf(OrderNo no, List<String> types) {
        return jdbc.sql(
                        "select at from order_event where order_no = ? and type = any (?) and actor_role <> 'SYSTEM' order by seq desc limit 1")
                .params(no, types)
                .optional(Instant.class);
    }

    public History historyOf(OrderNo no) {
        return new History(jdbc.sql(
                        "select distinct on (type) type, seq, actor, actor_role from order_event where order_no = ? order by type, seq desc")
                .param(no)
                .list(LATEST));
    }

    public Page<OrderEvent> of(OrderNo no, Paging paging) {
        return jdbc.sql(
                        "select * from order_event where order_no = ? and seq > ? order by seq",
                        no,
                        paging.afterNumber())
                .page(paging, EVENT, OrderEvent::seq);
    }

    /** The message as JSON, without {@code name} and {@code occurredAt}, which have their own columns. */
    public static String factsOf(OrderMessage message) {
        return Json.writeLarge(Json.tree(message.facts()).without(List.of("name", "occurredAt")));
    }

    /** Who has caused events of this type after the one with this number. */
    public List<Id> actorsAfter(OrderNo no, int seq, String type) {
        return jdbc.sql("select distinct actor from order_event where order_no = ? and seq > ? and type = ?")
                .params(no, seq, type)
                .list(Id.class);
    }
}
