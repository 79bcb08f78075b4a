package dev.baton.desk;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.money.complaint.Complaint;
import dev.baton.money.complaint.ComplaintTable;
import dev.baton.money.payment.Charge;
import dev.baton.money.payment.ChargeTable;
import dev.baton.money.payment.Payments;
import dev.baton.money.payment.Refund;
import dev.baton.money.payment.Refunds;
import dev.baton.money.payment.Waivers;
import dev.baton.money.settlement.Liabilities;
import dev.baton.money.settlement.OrderMoney;
import dev.baton.order.Order;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.Orders;
import dev.baton.order.photo.Photos;
import dev.baton.parties.customer.Customers;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTasks;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Collects everything known about one order, for a dispatcher who is on the phone with the customer. */
@Repository
public class OrderFiles {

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
            @Nullable Sentence text,

            @JsonRawValue @Schema(implementation = Object.class)
            String data) {}

    public record OrderFile(
            OrderNo orderNo,
            OrderKind kind,
            Fen refundableFen,

            @Schema(description = "What the customer owes on it, and staff can forgive")
            Fen owedFen,

            @Schema(description = "What its merchant has not got of its goods")
            Fen unpaidGoodsFen,

            @Schema(
                    description =
                            "Send it with a message, a refund or a waiver, which is then refused if the order has changed since")
            int version,

            List<OpenMatters.Matter> matters,
            List<PrintTask> tickets,
            List<Refund> refunds,
            List<Moment> timeline,
            OrderMoney.Shares shares,
            List<Charge> charges,
            List<Complaint> complaints,
            List<Photos.Photo> photos,
            Customers.Customer customer,

            @Schema(description = "The operator's own step at which it waits") @Nullable Sentence waitsAt,

            @Schema(description = "The message that ends that step") @Nullable String ownMessage,

            @JsonUnwrapped OrderParties.Parties parties) {}

    /**
     * Entries written by one transaction differ by milliseconds, so sorting by time keeps the order in which they were
     * written.
     */
    private static final String TIMELINE = """
            with asked (no) as (values (?))
            select * from (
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
                from decision, asked where order_no = no and kind in ('WRONG_AMOUNT', 'REFUND_UNRESOLVED', 'STRAY_PARCEL', 'CHARGE_UNPAID', 'PROCESS_STOPPED')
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
    private final Orders orders;
    private final OpenMatters attention;
    private final PrintTasks prints;
    private final Payments payments;
    private final Refunds refunds;
    private final OrderMoney money;
    private final ChargeTable charges;
    private final ComplaintTable complaints;
    private final Photos photos;
    private final Customers customers;
    private final OrderParties parties;
    private final OrderDiagrams diagrams;
    private final Waivers waivers;
    private final Liabilities liabilities;

    OrderFiles(
            Jdbc jdbc,
            Orders orders,
            OpenMatters attention,
            PrintTasks prints,
            Payments payments,
            Refunds refunds,
            OrderMoney money,
            ChargeTable charges,
            ComplaintTable complaints,
            Photos photos,
            Customers customers,
            OrderParties parties,
            OrderDiagrams diagrams,
            Waivers waivers,
            Liabilities liabilities) {
        this.jdbc = jdbc;
        this.orders = orders;
        this.attention = attention;
        this.prints = prints;
        this.payments = payments;
        this.refunds = refunds;
        this.money = money;
        this.charges = charges;
        this.complaints = complaints;
        this.photos = photos;
        this.customers = customers;
        this.parties = parties;
        this.diagrams = diagrams;
        this.waivers = waivers;
        this.liabilities = liabilities;
    }

    public OrderFile of(OrderNo asked) {
        Order order = orders.get(asked);
        Map<String, Sentence> labels = diagrams.of(order)
                .own()
                .messages()
                .collect(Collectors.toMap(OwnStep.Message::message, OwnStep::name, (one, other) -> one));
        var names = new HashMap<String, Optional<String>>();
        List<Moment> timeline = jdbc.sql(TIMELINE)
                .params(order.no(), MOST_MOMENTS)
                .query((row, n) -> new Moment(
                        Rows.instant(row, "at"),
                        Source.values()[row.getInt("source")],
                        row.getString("type"),
                        row.getString("who"),
                        names.computeIfAbsent(row.getString("who"), who -> Optional.ofNullable(parties.nameOf(who)))
                                .orElse(null),
                        row.getString("text_zh") == null
                                ? labels.get(row.getString("type"))
                                : Rows.sentence(row, "text"),
                        row.getString("data")))
                .list();
        return new OrderFile(
                order.no(),
                order.kind(),
                refunds.refundable(order.no()),
                waivers.owedOn(order),
                order.merchantId() == null ? Fen.ZERO : liabilities.unpaidGoodsOf(order),
                order.eventCount(),
                attention.about(order.no()),
                prints.of(order.no()),
                payments.refundsOf(order),
                timeline,
                money.sharesOf(order),
                charges.of(order),
                complaints.of(order.no()),
                photos.of(order.no()),
                customers.get(order.customerId()),
                diagrams.ownStepOf(order).map(OwnStep::name).orElse(null),
                diagrams.ownStepOf(order)
                        .map(step -> step instanceof OwnStep.Message awaited ? awaited.message() : null)
                        .orElse(null),
                parties.of(order));
    }
}
