package dev.baton.money.payment;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.order.Order;
import dev.baton.order.OrderChanged;
import dev.baton.order.OrderTable;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.SerialNumbers;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;

/**
 * Tracks payments that customers have started at a provider. The provider's payment notification can get lost, so an
 * order with an open checkout is not cancelled as unpaid until the provider has been queried.
 */
@Repository
public class Checkouts {
    private static final String OF_ONE = "order_no = ? and charge_no is not distinct from ?::text";
    private static final Duration ASK_EVERY = Duration.ofMinutes(1);
    /**
     * After this long without an answer the order is cancelled anyway, and a payment that arrives later is refunded.
     */
    private static final Duration ASK_FOR = Duration.ofMinutes(30);

    /**
     * @param closing true once the payment deadline has passed, the charge is void, or it is superseded
     * @param superseded true if its order has ended or changed its amount. It does not keep a new one from being begun.
     */
    public record Checkout(
            String tradeNo,
            OrderNo orderNo,
            @Nullable String chargeNo,
            boolean open,
            boolean closing,
            boolean superseded) {}

    /** Read together under the order's lock, so that a new trade never carries an old amount. */
    public record Due(Checkout checkout, Fen amount) {}

    /** Published to start polling the provider for this payment. */
    public record Begun(Checkout checkout) {}

    /** Published to have the provider queried at once and the payment closed there. */
    public record Closing(Checkout checkout) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final OrderTable orders;
    private final Processes processes;
    private final ApplicationEventPublisher provider;
    private final Clock clock;
    private final ChargeTable charges;
    private final RecordTable<Checkout> table;
    private final SerialNumbers numbers;

    Checkouts(
            Jdbc jdbc,
            Transactions transactions,
            OrderTable orders,
            Processes processes,
            ApplicationEventPublisher provider,
            Clock clock,
            ChargeTable charges,
            SerialNumbers numbers) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.orders = orders;
        this.processes = processes;
        this.provider = provider;
        this.clock = clock;
        this.charges = charges;
        this.table = jdbc.table(
                "checkout", "trade_no", new RecordMapper<>(Checkout.class), "called_in_at is not null as closing");
        this.numbers = numbers;
    }

    /**
     * Returns the open checkout of the order or of its charge, or creates one. The first uses that number as its trade
     * number.
     */
    public Due begin(OrderNo orderNo, @Nullable String chargeNo, String appId) {
        return transactions.run(() -> {
            Order order = orders.lock(orderNo).orElseThrow(OrderTable::notFound);
            Fen amount = requireDue(order, chargeNo);
            leaveOtherApps(order.no(), chargeNo, appId);
            List<Checkout> earlier = table.where(OF_ONE, order.no(), chargeNo).list();
            if (earlier.stream().anyMatch(each -> each.closing() && !each.superseded())) {
                throw Code.OUT_OF_ORDER
                        .because("支付时限已过", "The time to pay is up")
                        .at(order.status());
            }
            Checkout checkout = earlier.stream()
                    .filter(each -> each.open() && !each.superseded())
                    .findAny()
                    .orElseGet(() -> open(
                            earlier.isEmpty()
                                    ? requireNonNullElse(chargeNo, order.no().value())
                                    : numbers.next('Z'),
                            order.no(),
                            chargeNo,
                            appId));
            return new Due(checkout, amount);
        });
    }

    public Fen requireDue(Order order, @Nullable String chargeNo) {
        return amountDue(order, chargeNo)
                .orElseThrow(() -> (chargeNo == null
                                ? order.outOfOrder("PAY")
                                : Code.OUT_OF_ORDER.because("这笔费用已支付或已作废", "This charge is paid or void"))
                        .at(order.status()));
    }

    /** Empty unless the order, or this charge of it, awaits payment. */
    public Optional<Fen> amountDue(Order order, @Nullable String chargeNo) {
        if (chargeNo == null) {
            return Optional.of(order.amount()).filter(amount -> order.isPayable());
        }
        Charge charge = charges.find(order, chargeNo).orElseThrow(ChargeTable::notFound);
        return Optional.of(charge.amountFen()).filter(amount -> charge.status() == Charge.Status.DUE);
    }

    /** A trade can be paid only in the app in which it was begun. */
    private void leaveOtherApps(OrderNo orderNo, @Nullable String chargeNo, String appId) {
        table.set(
                        "superseded = true, called_in_at = ? where " + OF_ONE
                                + " and open and called_in_at is null and app_id <> ?",
                        clock.instant(),
                        orderNo,
                        chargeNo,
                        appId)
                .list()
                .forEach(checkout -> provider.publishEvent(new Closing(checkout)));
    }

    private Checkout open(String tradeNo, OrderNo orderNo, @Nullable String chargeNo, String appId) {

        var checkout = new Checkout(tradeNo, orderNo, chargeNo, true, false, false);
        table.insert(checkout, "app_id", appId);
        provider.publishEvent(new Begun(checkout));
        return checkout;
    }

    public boolean hasOpenCheckout(OrderNo orderNo) {
        return jdbc.exists(
                "select from checkout where order_no = ? and charge_no is null and open and coalesce(called_in_at > ?, true)",
                orderNo,
                clock.instant().minus(ASK_FOR));
    }

    /**
     * Called at the order's payment deadline. Has the provider queried, and postpones the deadline to wait for the
     * answer.
     */
    public void ask(OrderNo orderNo) {
        startClosing(orderNo, null);
        orders.change(orderNo, unpaid -> unpaid.dueAt(clock.instant().plus(ASK_EVERY)));
    }

    @EventListener
    void closeWhenOrderEnds(OrderChanged change) {
        if (change.from() != null
                && change.from().awaitsPayment()
                && change.to().isCalledOff()) {
            supersede(change.orderNo());
        }
    }

    /** Has the provider close the trades that were prepared for the order as it was. */
    public void supersede(OrderNo orderNo) {
        jdbc.sql("update checkout set superseded = true where order_no = ? and charge_no is null", orderNo)
                .update();
        startClosing(orderNo, null);
    }

    @EventListener
    void closeWhenChargeIsVoid(Charge.Ended ended) {
        if (ended.charge().status() == Charge.Status.VOID) {
            startClosing(ended.charge().orderNo(), ended.charge().chargeNo());
        }
    }

    private void startClosing(OrderNo orderNo, @Nullable String chargeNo) {
        table.set(
                        "called_in_at = coalesce(called_in_at, ?) where " + OF_ONE + " and open",
                        clock.instant(),
                        orderNo,
                        chargeNo)
                .list()
                .forEach(checkout -> provider.publishEvent(new Closing(checkout)));
    }

    /**
     * Called once the provider has received the payment or no longer accepts it. A deadline that was postponed for this
     * answer becomes due now.
     */
    public void close(Checkout checkout) {
        transactions.run(() -> {
            Order order = orders.lock(checkout.orderNo()).orElseThrow();
            Checkout closed = table.set("open = false where trade_no = ?", checkout.tradeNo())
                    .single();
            if (closed.closing() && !closed.superseded() && closed.chargeNo() == null && order.isPayable()) {
                orders.change(order.no(), unpaid -> unpaid.dueAt(clock.instant()));
                processes.refreshTimers(order.no().value());
            }
            return closed;
        });
    }

    public Optional<Checkout> find(String tradeNo) {
        return table.find(tradeNo);
    }
}
