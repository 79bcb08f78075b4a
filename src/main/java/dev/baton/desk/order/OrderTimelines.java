package dev.baton.desk.order;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.baton.core.Bilingual;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.diagram.OwnStep;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Tells what has happened to an order, from all its logs. */
@Repository
public class OrderTimelines {

    private static final int MOST_MOMENTS = 1000;

    public enum Source {
        EVENT,
        REFUSAL,
        MONEY,
        DECISION,
        TICKET,
        NOTICE
    }

    /**
     * One timeline entry. {@code who} is the party that acted, was notified or was paid; {@code data} holds what they
     * sent, as typed.
     */
    public record Moment(
            Instant at,
            Source source,
            String type,
            String who,
            @Nullable String whoName,

            @Schema(description = "The name of the courier whom data.courierId means") @Nullable String courierName,

            @Nullable Bilingual text,

            @JsonRawValue String data) {}

    public record Timeline(
            List<Moment> timeline,

            @Schema(description = "The operator's own step at which it waits") @Nullable Bilingual waitsAt,

            @Schema(description = "The message that ends that step") @Nullable String ownMessage) {}

    /**
     * Entries written by one transaction differ by milliseconds, so sorting by time keeps the order in which they were
     * written.
     */
    private static final String TIMELINE = """
            with asked (no) as (values (?))
            select *, data ->> 'courierId' as courier_id from (
                select at, 0 as source, seq as n, type, actor_role || ':' || actor as who, null as text_zh, null as text_en, data
                from order_event, asked where order_no = no
                union all
                select at, 1, id, message, actor_role || ':' || actor, detail_zh, detail_en, data || jsonb_build_object('code', code)
                from refusal, asked where order_no = no
                union all
                select at, 2, id, kind, coalesce(wallet, ''), null, null, jsonb_build_object('amountFen', amount_fen, 'reference', nullif(reference, no))
                from ledger_entry, asked where order_no = no
                union all
                select at, 3, 0, outcome, actor_role || ':' || actor, null, null, jsonb_build_object('reason', reason)
                from decision, asked where order_no = no and (kind in ('WRONG_AMOUNT', 'REFUND_UNRESOLVED', 'STRAY_PARCEL', 'CHARGE_UNPAID', 'PROCESS_STOPPED')
                    or subject in (select follow_up_no from follow_up where order_no = no))
                union all
                select event.at, 4, event.id, event.type, actor_role || ':' || actor, null, null,
                    jsonb_build_object('printerId', printer_id, 'kind', nullif(task.kind, 'ORDER'), 'cause', event.cause, 'reason', reason)
                from asked, ticket join print_task task on task.ticket_id = ticket.id join print_event event on event.task_id = task.id
                where baton_order_no = no
                union all
                select at, 5, position, type, recipient, text_zh, text_en, '{}'
                from notice, asked where order_no = no and type not like 'print.%'
                order by at desc, source desc, n desc limit ?) newest
            order by at, source, n""";

    private final Jdbc jdbc;
    private final OrderParties parties;
    private final OrderDiagrams diagrams;

    OrderTimelines(Jdbc jdbc, OrderParties parties, OrderDiagrams diagrams) {
        this.jdbc = jdbc;
        this.parties = parties;
        this.diagrams = diagrams;
    }

    Timeline of(Order order) {
        Map<String, Bilingual> labels = diagrams.of(order)
                .own()
                .messages()
                .collect(Collectors.toMap(OwnStep.Message::message, OwnStep::name, (one, other) -> one));
        var names = new HashMap<String, Optional<String>>();
        Function<String, @Nullable String> nameOf =
                who -> names.computeIfAbsent(who, each -> Optional.ofNullable(parties.nameOf(each)))
                        .orElse(null);
        List<Moment> timeline = jdbc.sql(TIMELINE, order.no(), MOST_MOMENTS)
                .list((row, n) -> new Moment(
                        Rows.instant(row, "at"),
                        Source.values()[row.getInt("source")],
                        row.getString("type"),
                        row.getString("who"),
                        nameOf.apply(row.getString("who")),
                        Rows.orNull(row, "courier_id", id -> nameOf.apply("COURIER:" + id)),
                        row.getString("text_zh") == null ? labels.get(row.getString("type")) : Rows.text(row, "text"),
                        row.getString("data")));
        Optional<OwnStep> own = diagrams.ownStepOf(order);
        return new Timeline(
                timeline,
                own.map(OwnStep::name).orElse(null),
                own.flatMap(OwnStep::awaited).orElse(null));
    }
}
