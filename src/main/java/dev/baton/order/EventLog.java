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
import dev.baton.platform.database.Rows;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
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

            @JsonRawValue @Schema(implementation = Object.class)
            String data) {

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

    private final Jdbc jdbc;
    private final ApplicationEventPublisher listeners;
    private final OrderDiagrams diagrams;
    private final StaffLog staffLog;

    EventLog(Jdbc jdbc, ApplicationEventPublisher listeners, OrderDiagrams diagrams, StaffLog staffLog) {
        this.jdbc = jdbc;
        this.listeners = listeners;
        this.diagrams = diagrams;
        this.staffLog = staffLog;
    }

    /**
     * Updates the order and appends the step's event, unless the order has changed since the step read it. This makes a
     * delegate safe to run twice: when this returns false, the delegate does nothing more.
     */
    public boolean append(Step<?> step, OrderState to, String outcome) {
        Order order = step.order();
        OrderMessage message = step.message();
        String type = order.kind().key() + "." + outcome;
        OrderStatus from = order.eventCount() == 0 ? null : order.status();
        Optional<List<String>> appended = jdbc.sql("""
                        with moved as (
                            update orders set status = ?, courier_id = ?, since = ?, deadline_at = ?, event_count = event_count + 1,
                                interim_wait = case when status = ? then interim_wait end
                            where order_no = ? and status = ? and event_count = ?
                            returning order_no, event_count, status)
                        insert into order_event (order_no, seq, to_status, from_status, type, actor, actor_role, at, occurred_at, data)
                        select order_no, event_count, status, ?, ?, ?, ?, ?, ?, ?::jsonb from moved
                        returning array(""" + OrderChanged.SUBSCRIBERS + ") as webhooks")
                .param(to.status())
                .nullableParam(Types.VARCHAR, to.courierId())
                .param(to.since())
                .nullableParam(Types.TIMESTAMP_WITH_TIMEZONE, to.deadline())
                .params(to.status(), order.no(), order.status(), order.eventCount())
                .nullableParam(Types.VARCHAR, from)
                .params(message.name(), step.actor().actorId(), step.actor().actorRole(), step.at())
                .params(requireNonNullElse(message.occurredAt(), step.at()), factsOf(message), type)
                .query((row, n) -> Rows.strings(row, "webhooks"))
                .optional();
        if (appended.isPresent()) {
            LockedOrders.now().keep(order.after(to));
            if (!(message instanceof OrderDecision)) {
                // A decision is in the staff's log already, with its task.
                staffLog.record(step.actor(), step.asStaffAction(to));
            }
            listeners.publishEvent(new OrderChanged(
                    type,
                    order.no(),
                    order.eventCount() + 1,
                    message.name(),
                    from,
                    to.status(),
                    order.customerId(),
                    to.courierId(),
                    order.amount(),
                    Duration.between(order.state().since(), step.at()),
                    appended.get()));
        }
        return appended.isPresent();
    }

    /**
     * Like {@link #append}, but only if the diagram accepts the message in the order's status. A dispatcher's decision
     * is accepted by any open order.
     */
    public boolean appendIfTaken(Step<?> step, OrderState to, String outcome) {
        boolean taken = step.message() instanceof OrderDecision
                ? !step.order().status().isFinal()
                : diagrams.takes(step.message().name(), step.order());
        return taken && append(step, to, outcome);
    }

    /** Null while the order is open. */
    public @Nullable Ending endingOf(Order order) {
        return !order.status().isFinal()
                ? null
                : jdbc.sql(
                                "select actor_role, data ->> 'reason' as reason from order_event where order_no = ? and to_status = ? order by seq limit 1")
                        .params(order.no(), order.status())
                        .query((row, n) -> new Ending(row.getString("actor_role"), row.getString("reason")))
                        .optional()
                        .orElse(null);
    }

    /** When a person last caused an event of one of these types. */
    public Optional<Instant> lastTimeOf(OrderNo no, List<String> types) {
        return jdbc.sql(
                        "select at from order_event where order_no = ? and type = any (?) and actor_role <> 'SYSTEM' order by seq desc limit 1")
                .params(no, types)
                .query((row, n) -> Rows.instant(row, "at"))
                .optional();
    }

    /** Whether the order has had this event, at all or since it last lost its courier. */
    boolean includes(OrderNo no, String type, boolean sinceTheLastRelease) {
        String later =
                " and not exists (select from order_event where order_no = event.order_no and seq > event.seq and type = 'RELEASE')";
        return jdbc.exists(
                "select from order_event event where order_no = ? and type = ?" + (sinceTheLastRelease ? later : ""),
                no,
                type);
    }

    /** Whether the latest event of this type was this actor's. */
    public boolean wasLastTakenBy(Actor actor, OrderNo no, String type) {
        return jdbc.sql(
                        "select actor = ? and actor_role = ? from order_event where order_no = ? and type = ? order by seq desc limit 1")
                .params(actor.actorId(), actor.actorRole(), no, type)
                .query(Boolean.class)
                .optional()
                .orElse(false);
    }

    public Page<OrderEvent> of(OrderNo no, Paging paging) {
        return paging.page(
                jdbc.sql("select * from order_event where order_no = ? and seq > ? order by seq limit ?")
                        .params(no, paging.afterNumber(), paging.rowsToFetch())
                        .query((row, n) -> new OrderEvent(
                                row.getInt("seq"),
                                row.getString("type"),
                                Rows.orNull(row, "from_status", OrderStatus::valueOf),
                                OrderStatus.valueOf(row.getString("to_status")),
                                row.getString("actor"),
                                row.getString("actor_role"),
                                Rows.instant(row, "at"),
                                Rows.instant(row, "occurred_at"),
                                row.getString("data")))
                        .list(),
                OrderEvent::seq);
    }

    /** The message as JSON, without {@code name} and {@code occurredAt}, which have their own columns. */
    static String factsOf(OrderMessage message) {
        return Json.write(Json.tree(message.facts()).without(List.of("name", "occurredAt")));
    }

    /** Who has caused events of this type after the one with this number. */
    public List<Id> actorsAfter(OrderNo no, int seq, String type) {
        return jdbc.sql("select distinct actor from order_event where order_no = ? and seq > ? and type = ?")
                .params(no, seq, type)
                .query((row, n) -> Rows.id(row, "actor"))
                .list();
    }
}
