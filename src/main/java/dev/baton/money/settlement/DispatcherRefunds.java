package dev.baton.money.settlement;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.money.payment.Refund;
import dev.baton.money.payment.Refunds;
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
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Full or partial refunds that a dispatcher orders and charges to a liable party. The order's status does not change.
 */
@Service
public class DispatcherRefunds {

    @Schema(example = """
        {"amountFen": 100, "reason": "外箱破损", "liable": "COURIER"}""")
    public record NewRefund(
            @NotNull @Min(1) @Max(Fen.MAX_PAYMENT) Long amountFen,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @NotNull Liable liable,

            @Schema(description = "Which of the order's holders is liable") @Nullable Id courierId,

            @Schema(description = "Lets the liable party bear more than it got from the order") @Nullable Boolean exceedShare)
            implements OrderMessage {
        @Override
        public String name() {
            return "REFUND";
        }

        Ruling ruling() {
            return new Ruling(amountFen, null, null, null, liable, courierId, exceedShare);
        }
    }

    /** If the amount had to be split over several payments, this is the first of its refunds. */
    public record Ordered(@JsonUnwrapped Refund refund, boolean duplicate) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final EventLog events;
    private final Rulings rulings;
    private final Settlements settlements;
    private final Refunds refunds;
    private final Clock clock;
    private final OrderVersions versions;

    DispatcherRefunds(
            Transactions transactions,
            RequestKeys keys,
            Orders orders,
            EventLog events,
            Rulings rulings,
            Settlements settlements,
            Refunds refunds,
            Clock clock,
            OrderVersions versions) {
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.events = events;
        this.rulings = rulings;
        this.settlements = settlements;
        this.refunds = refunds;
        this.clock = clock;
        this.versions = versions;
    }

    /** @param seen the order's version when the dispatcher looked at it */
    public Ordered order(RequestKey key, OrderNo no, NewRefund request, @Nullable Integer seen) {
        String refundNo = refunds.nextNumber();
        return transactions.run(() -> {
            Optional<String> earlier = keys.bind(key, request, refundNo);
            if (earlier.isEmpty()) {
                Order order = orders.lock(no).orElseThrow(Orders::notFound);
                versions.require(order, seen);
                settlements.amend(
                        order, key.caller(), rulings.forAmendment(order, request.ruling(), refundNo), refundNo);
                events.append(
                        new Step<>(order, key.caller(), request, clock.instant()), order.state(), "refund_ordered");
            }
            return new Ordered(refunds.get(earlier.orElse(refundNo)), earlier.isPresent());
        });
    }
}
