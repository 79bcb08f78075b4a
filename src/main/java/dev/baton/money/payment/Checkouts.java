package dev.baton.money.payment;

import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderChanged;
import dev.baton.order.Orders;
import dev.baton.order.Steps;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.SerialNumbers;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;

/**
 * Tracks payments that customers have started at a provider. The provider's payment notification can get lost, so an
 * order with an open checkout is not cancelled as unpaid until the provider has been queried.
 */
@Repository
public class Checkouts {
    private static final Duration ASK_EVERY = Duration.ofMinutes(1);
    /**
     * After this long without an answer the order is cancelled anyway, and a payment that arrives later is refunded.
     */
    private static final Duration ASK_FOR = Duration.ofMinutes(30);

    /** @param closing true once the payment deadline has passed or the order has ended unpaid */
    public record Checkout(String tradeNo, OrderNo orderNo, boolean open, boolean closing) {}

    /** Published to start polling the provider for this payment. */
    public record Begun(Checkout checkout) {}

    /** Published to have the provider queried at once and the payment closed there. */
    public record Closing(Checkout checkout) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Orders orders;
    private final Processes processes;
    private final ApplicationEventPublisher provider;
    private final BusinessZone zone;
    private final Clock clock;

    Checkouts(
            Jdbc jdbc,
            Transactions transactions,
            Orders orders,
            Processes processes,
            ApplicationEventPublisher provider,
            BusinessZone zone,
            Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.orders = orders;
        this.processes = processes;
        this.provider = provider;
        this.zone = zone;
        this.clock = clock;
    }

    /**
     * Returns the order's open checkout, or creates one. The first checkout uses the order number as its trade number.
     */
    public Checkout begin(OrderNo orderNo) {
        return transactions.run(() -> {
            Order order = orders.lock(orderNo).orElseThrow(Orders::notFound);
            if (!order.status().awaitsPayment()) {
                throw Steps.outOfOrder(order, "PAY").at(order.status());
            }
            List<Checkout> earlier = of(order.no());
            if (earlier.stream().anyMatch(Checkout::closing)) {
                throw Code.OUT_OF_ORDER
                        .because("支付时限已过", "The time to pay is up")
                        .at(order.status());
            }
            return earlier.stream()
                    .filter(Checkout::open)
                    .findAny()
                    .orElseGet(() -> open(
                            earlier.isEmpty() ? order.no().value() : SerialNumbers.next('Z', zone.day(clock.instant())),
                            order.no()));
        });
    }

    private Checkout open(String tradeNo, OrderNo orderNo) {
        jdbc.sql("insert into checkout (trade_no, order_no) values (?, ?)")
                .params(tradeNo, orderNo)
                .update();
        var checkout = new Checkout(tradeNo, orderNo, true, false);
        provider.publishEvent(new Begun(checkout));
        return checkout;
    }

    public boolean hasOpenCheckout(OrderNo orderNo) {
        return jdbc.sql(
                        "select exists (select from checkout where order_no = ? and open and coalesce(called_in_at > ?, true))")
                .params(orderNo, clock.instant().minus(ASK_FOR))
                .query(Boolean.class)
                .single();
    }

    /**
     * Called at the order's payment deadline. Has the provider queried, and postpones the deadline to wait for the
     * answer.
     */
    public void ask(OrderNo orderNo) {
        startClosing(orderNo);
        orders.postpone(orderNo, clock.instant().plus(ASK_EVERY));
    }

    @EventListener
    void closeWhenOrderEnds(OrderChanged change) {
        if (change.from() != null
                && change.from().awaitsPayment()
                && change.to().isCalledOff()) {
            startClosing(change.orderNo());
        }
    }

    private void startClosing(OrderNo orderNo) {
        jdbc.sql("update checkout set called_in_at = coalesce(called_in_at, ?) where order_no = ? and open returning *")
                .params(clock.instant(), orderNo)
                .query(Checkouts::checkout)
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
            Checkout closed = jdbc.sql("update checkout set open = false where trade_no = ? returning *")
                    .param(checkout.tradeNo())
                    .query(Checkouts::checkout)
                    .single();
            if (closed.closing() && order.status().awaitsPayment()) {
                orders.postpone(order.no(), clock.instant());
                processes.refreshTimers(order.no().value());
            }
            return closed;
        });
    }

    public Optional<Checkout> find(String tradeNo) {
        return jdbc.sql("select * from checkout where trade_no = ?")
                .param(tradeNo)
                .query(Checkouts::checkout)
                .optional();
    }

    private List<Checkout> of(OrderNo orderNo) {
        return jdbc.sql("select * from checkout where order_no = ?")
                .param(orderNo)
                .query(Checkouts::checkout)
                .list();
    }

    private static Checkout checkout(ResultSet row, int n) throws SQLException {
        return new Checkout(
                row.getString("trade_no"),
                Rows.orderNo(row),
                row.getBoolean("open"),
                row.getObject("called_in_at") != null);
    }
}
