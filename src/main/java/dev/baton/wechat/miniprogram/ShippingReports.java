package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.CampusChoice;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderChanged;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Under trade management WeChat freezes a payment until it is reported as shipped, which is due within 48 hours. */
@Service
public class ShippingReports {

    private static final Duration ASK_AHEAD = Duration.ofHours(24);
    private static final Duration DUE_WITHIN = Duration.ofDays(2);
    private static final Set<String> MAKE_A_REPORT_DUE =
            Set.of("errand.picked", "errand.cancelled", "errand.failed", "errand.rescheduled");
    private static final Set<OrderStatus> NOT_UNDER_WAY =
            Set.of(OrderStatus.CREATED, OrderStatus.PAID, OrderStatus.ACCEPTED);

    /** WeChat takes a pre-sale's date only from 15 to 330 days after the payment. */
    private static final Duration EARLIEST_PROMISE = Duration.ofDays(16);

    private static final Duration LATEST_PROMISE = Duration.ofDays(330);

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

    private final ShippingReportTable table;
    private final ShippingCalls wechat;
    private final OutboundCalls calls;
    private final OrderTable orders;
    private final Transactions transactions;
    private final RequestKeys keys;
    private final Clock clock;
    private final StaffLog log;
    private final MiniProgramAccount account;

    ShippingReports(
            ShippingReportTable table,
            ShippingCalls wechat,
            OutboundCalls calls,
            OrderTable orders,
            Transactions transactions,
            RequestKeys keys,
            Clock clock,
            StaffLog log,
            MiniProgramAccount account) {
        this.table = table;
        this.wechat = wechat;
        this.calls = calls;
        this.orders = orders;
        this.transactions = transactions;
        this.keys = keys;
        this.clock = clock;
        this.log = log;
        this.account = account;
    }

    /** Safe to repeat. */
    public void expect(String transactionId, String appId, String openid) {
        transactions.run(() -> table.add(transactionId, appId, openid) && queue(transactionId));
    }

    private boolean queue(String transactionId) {
        calls.replace(Call.TYPE, transactionId, new Call(transactionId));
        return true;
    }

    /** Oldest first; of one order, or of all. */
    public List<ShippingReport> needingAPerson(CampusChoice campuses, @Nullable OrderNo orderNo, int limit) {
        return table.refusedOrDueBefore(clock.instant().plus(ASK_AHEAD), campuses, orderNo, limit);
    }

    /** Nothing polls while an order waits, which may be for months. */
    @EventListener
    void wake(OrderChanged change) {
        if (account.isSet() && MAKE_A_REPORT_DUE.contains(change.type())) {
            table.forEachOpenOf(change.orderNo(), this::queue);
        }
    }

    public Decided decide(RequestKey key, String transactionId, ShippingDecision decision) {
        return keys.once(
                key,
                decision,
                transactionId,
                () -> {
                    if (table.findOpen(transactionId).isEmpty()) {
                        throw Code.NOT_FOUND.because(
                                "这笔款项无须上报，或已经上报", "This payment needs no report, or has been reported");
                    }
                    calls.cancel(Call.TYPE, transactionId);
                    if (decision.outcome() == Outcome.REPORTED) {
                        table.move(transactionId, ShippingReport.State.REPORTED, decision.reason(), key.caller());
                    } else {
                        table.move(transactionId, ShippingReport.State.DUE, null, key.caller());
                        table.ship(transactionId, clock.instant());
                        queue(transactionId);
                    }
                    log.record(
                            StaffAction.of(StaffAction.Kind.DECISION, "SHIPMENT_" + decision.outcome(), transactionId)
                                    .because(decision.reason()));
                    return new Decided(false);
                },
                earlier -> new Decided(true));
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
        if (report.refund() == ShippingReport.Refund.MADE
                || (report.state() == ShippingReport.State.NEW && !wechat.isManaged(report.appId()))) {
            table.move(id, ShippingReport.State.NOT_NEEDED, null, null);
            return;
        }
        table.move(id, ShippingReport.State.DUE, report.remark(), null);
        // Under the lock, so that a pick-up is either seen here or finds this report.
        Order order = transactions.run(() -> orders.lock(report.orderNo()).orElseThrow());
        // Read again, since a cancellation that has just committed brings its refund with it.
        if (!report.shipped()
                && table.findOpen(id)
                        .filter(now -> now.refund() == ShippingReport.Refund.NONE)
                        .isEmpty()) {
            throw new RetryLater("its refund is under way");
        }
        try {
            if (report.shipped() || !NOT_UNDER_WAY.contains(order.status())) {
                upload(report, order);
            } else {
                promiseIfBooked(report);
            }
        } catch (RetryLater busy) {
            table.move(id, ShippingReport.State.DUE, busy.remark(), null);
            throw busy;
        }
    }

    private void upload(ShippingReport report, Order order) {
        Optional<String> refusal = wechat.upload(report, order, table.ship(report.transactionId(), clock.instant()));
        table.move(
                report.transactionId(),
                refusal.isEmpty() ? ShippingReport.State.REPORTED : ShippingReport.State.REFUSED,
                refusal.orElse(null),
                null);
    }

    /** If WeChat refuses, the report stays due after 48 hours, and a person is asked in time. */
    private void promiseIfBooked(ShippingReport report) {
        Instant due = requireNonNullElse(report.promisedFor(), report.paidAt().plus(DUE_WITHIN));
        if (report.bookedFor() != null
                && report.bookedFor().plus(Duration.ofHours(1)).isAfter(due)) {
            Instant wanted = Collections.max(
                    List.of(report.bookedFor().plus(DUE_WITHIN), report.paidAt().plus(EARLIEST_PROMISE)));
            Instant until = Collections.min(List.of(wanted, report.paidAt().plus(LATEST_PROMISE)));
            Optional<String> refusal = wechat.declarePreSale(report, until);
            table.move(report.transactionId(), ShippingReport.State.DUE, refusal.orElse(null), null);
            if (refusal.isEmpty()) {
                table.promise(report.transactionId(), until);
            }
        }
    }
}
