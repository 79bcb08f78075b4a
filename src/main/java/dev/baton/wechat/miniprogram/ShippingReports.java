package dev.baton.wechat.miniprogram;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.BusinessZone;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/** Under trade management WeChat freezes a payment until it is reported as shipped, which is due within 48 hours. */
@Service
public class ShippingReports {

    private static final Duration ASK_AFTER = Duration.ofHours(24);
    private static final Set<OrderStatus> NOT_UNDER_WAY =
            Set.of(OrderStatus.CREATED, OrderStatus.PAID, OrderStatus.ACCEPTED);

    /** Taken, or reported before. */
    private static final Set<Integer> DONE = Set.of(0, 10060023, 10060002, 10060003);

    /** Busy, or the payment has not reached that system yet. */
    private static final Set<Integer> LATER = Set.of(-1, 10060001, 10060012, 10060019);

    private static final int WRONG_STATE = 10060004;
    private static final int BY_TRANSACTION = 2;
    private static final int SAME_CITY = 2;
    private static final int NOTHING_PHYSICAL = 3;
    private static final int WHOLE = 1;

    @Schema(name = "ShippingOutcome")
    public enum Outcome {
        REPORT_NOW,
        REPORTED
    }

    @Schema(example = "{\"outcome\": \"REPORTED\", \"reason\": \"已在小程序后台录入\"}")
    public record ShippingDecision(
            @NotNull Outcome outcome,

            @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason) {}

    @Schema(name = "DecidedShipment")
    public record Decided(boolean duplicate) {}

    record Call(String transactionId) {
        static final String TYPE = "wechat.shipping";
    }

    private record Question(String appid) {}

    private record Lookup(@JsonProperty("transaction_id") String transactionId) {}

    private record OrderKey(
            @JsonProperty("order_number_type") int type,
            @JsonProperty("transaction_id") String transactionId) {}

    private record Item(@JsonProperty("item_desc") String description) {}

    private record Payer(String openid) {}

    private record Upload(
            @JsonProperty("order_key") OrderKey key,
            @JsonProperty("logistics_type") int logistics,
            @JsonProperty("delivery_mode") int mode,
            @JsonProperty("shipping_list") List<Item> items,
            @JsonProperty("upload_time") String time,
            Payer payer) {}

    private final ShippingReportTable table;
    private final MiniProgram wechat;
    private final OutboundCalls calls;
    private final Orders orders;
    private final Transactions transactions;
    private final RequestKeys keys;
    private final BusinessZone zone;
    private final Clock clock;
    private final StaffLog log;

    ShippingReports(
            ShippingReportTable table,
            MiniProgram wechat,
            OutboundCalls calls,
            Orders orders,
            Transactions transactions,
            RequestKeys keys,
            BusinessZone zone,
            Clock clock,
            StaffLog log) {
        this.table = table;
        this.wechat = wechat;
        this.calls = calls;
        this.orders = orders;
        this.transactions = transactions;
        this.keys = keys;
        this.zone = zone;
        this.clock = clock;
        this.log = log;
    }

    /** Safe to repeat. */
    public void expect(String transactionId, String appId, String openid) {
        transactions.run(() -> table.add(transactionId, appId, openid) && queue(transactionId));
    }

    private boolean queue(String transactionId) {
        calls.make(Call.TYPE, Call.TYPE, transactionId, new Call(transactionId), Duration.ZERO);
        return true;
    }

    /** Oldest first; of one order, or of all. */
    public List<ShippingReport> needingAPerson(@Nullable OrderNo orderNo, int limit) {
        return table.refusedOrPaidBefore(clock.instant().minus(ASK_AFTER), orderNo, limit);
    }

    public Decided decide(RequestKey key, String transactionId, ShippingDecision decision) {
        return transactions.run(() -> {
            if (keys.bind(key, decision, transactionId).isPresent()) {
                return new Decided(true);
            }
            if (table.findOpen(transactionId).isEmpty()) {
                throw Code.NOT_FOUND.because("这笔款项无须上报，或已经上报", "This payment needs no report, or has been reported");
            }
            calls.cancel(Call.TYPE, transactionId);
            if (decision.outcome() == Outcome.REPORTED) {
                table.move(transactionId, ShippingReport.State.REPORTED, decision.reason(), key.caller());
            } else {
                table.move(transactionId, ShippingReport.State.DUE, null, key.caller());
                table.ship(transactionId, clock.instant());
                queue(transactionId);
            }
            log.record(StaffAction.of(StaffAction.Kind.DECISION, "SHIPMENT_" + decision.outcome(), transactionId)
                    .because(decision.reason()));
            return new Decided(false);
        });
    }

    @Bean
    Subscription<Call> reportShipments() {
        return new Subscription<>(
                Call.TYPE,
                Call.class,
                call -> table.findOpen(call.transactionId()).ifPresent(this::follow));
    }

    private void follow(ShippingReport report) {
        String id = report.transactionId();
        if (report.refunded() || (report.state() == ShippingReport.State.NEW && !isManaged(report.appId()))) {
            table.move(id, ShippingReport.State.NOT_NEEDED, null, null);
            return;
        }
        Order order = orders.get(report.orderNo());
        if (!report.shipped() && NOT_UNDER_WAY.contains(order.status())) {
            table.move(id, ShippingReport.State.DUE, null, null);
            throw new RetryLater("not picked up yet");
        }
        MiniProgram.Answer answer =
                wechat.post(report.appId(), "/wxa/sec/order/upload_shipping_info", uploadOf(report, order));
        if (DONE.contains(answer.errcode()) || (answer.errcode() == WRONG_STATE && isPastShipping(report))) {
            table.move(id, ShippingReport.State.REPORTED, null, null);
        } else if (LATER.contains(answer.errcode())) {
            table.move(id, ShippingReport.State.DUE, answer.remark(), null);
            throw new RetryLater(answer.remark());
        } else {
            table.move(id, ShippingReport.State.REFUSED, answer.remark(), null);
        }
    }

    private Upload uploadOf(ShippingReport report, Order order) {
        boolean ride = order.kind() == OrderKind.RIDE;
        return new Upload(
                new OrderKey(BY_TRANSACTION, report.transactionId()),
                ride || order.status().isCalledOff() ? NOTHING_PHYSICAL : SAME_CITY,
                WHOLE,
                List.of(new Item((ride ? "代驾服务 " : "跑腿服务 ") + order.no())),
                zone.local(table.ship(report.transactionId(), clock.instant()))
                        .format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSxxx")),
                new Payer(report.openid()));
    }

    private boolean isPastShipping(ShippingReport report) {
        MiniProgram.Shipment there = wechat.post(
                        report.appId(), "/wxa/sec/order/get_order", new Lookup(report.transactionId()))
                .order();
        return there != null && there.state() > 1;
    }

    boolean isManaged(String appId) {
        return ask(appId, "is_trade_managed").tradeManaged();
    }

    boolean isAuthorised(String appId) {
        return ask(appId, "is_trade_management_confirmation_completed").completed();
    }

    private MiniProgram.Answer ask(String appId, String question) {
        MiniProgram.Answer answer = wechat.post(appId, "/wxa/sec/order/" + question, new Question(appId));
        if (answer.errcode() != 0) {
            throw new RetryLater(answer.remark());
        }
        return answer;
    }
}
