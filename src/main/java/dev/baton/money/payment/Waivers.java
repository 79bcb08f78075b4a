package dev.baton.money.payment;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderVersions;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Lets staff forgive what a customer still owes on an order, so that they can order again. */
@Service
public class Waivers {

    @Schema(example = """
            {"reason": "司机并未到达上车点"}""")
    public record NewWaiver(
            @NotNull @Size(min = 1, max = OrderMessage.MAX_TEXT) String reason) {}

    public record Waived(Fen amountFen, boolean duplicate) {}

    private record Forgive(Fen amountFen, String reason) implements OrderMessage {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final EventLog events;
    private final Charges charges;
    private final ChargeTable table;
    private final Checkouts checkouts;
    private final Feed feed;
    private final Clock clock;
    private final OrderVersions versions;

    Waivers(
            Transactions transactions,
            RequestKeys keys,
            Orders orders,
            EventLog events,
            Charges charges,
            ChargeTable table,
            Checkouts checkouts,
            Feed feed,
            Clock clock,
            OrderVersions versions) {
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.events = events;
        this.charges = charges;
        this.table = table;
        this.checkouts = checkouts;
        this.feed = feed;
        this.clock = clock;
        this.versions = versions;
    }

    /** A fare that still awaits payment is not counted: it is forgiven by ending its ride. */
    public Fen owedOn(Order order) {
        return Fen.sum(table.of(order).stream()
                        .filter(charge -> charge.status() == Charge.Status.DUE && !charge.offered())
                        .map(Charge::amountFen))
                .plus(order.owed() ? order.amount() : Fen.ZERO);
    }

    public Waived waive(RequestKey key, OrderNo no, NewWaiver request, @Nullable Integer seen) {
        return transactions.run(() -> {
            Optional<String> earlier = keys.bind(key, request, "");
            if (earlier.isPresent()) {
                return new Waived(Fen.of(Long.parseLong(earlier.get())), true);
            }
            Order order = orders.lock(no).orElseThrow(Orders::notFound);
            versions.require(order, seen);
            Fen owed = owedOn(order);
            if (owed.isZero()) {
                throw Code.OUT_OF_ORDER
                        .because(
                                "该订单没有可免除的欠款。待付的车费请先报告问题，再终止订单",
                                "This order has no debt to forgive. For a fare that is still due, report a problem and end the ride")
                        .at(order.status());
            }
            forgive(new Step<>(order, key.caller(), new Forgive(owed, request.reason()), clock.instant()));
            keys.rebind(key, owed.value().toString());
            return new Waived(owed, false);
        });
    }

    private void forgive(Step<Forgive> step) {
        Order order = step.order();
        events.append(step, order.state(), "forgiven");
        charges.voidDue(order, charge -> !charge.offered());
        if (order.owed()) {
            orders.markOwed(order.no(), false);
            checkouts.supersede(order.no());
        }
        Sentence news = new Sentence("的欠款 %s 元已免除", "has had its debt of %s yuan forgiven")
                .with(step.message().amountFen().yuan());
        feed.send(order.parties()
                .map(party -> Notice.about(order, party, "forgiven", news))
                .toList());
    }
}
