package dev.baton.money.payment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Account;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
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
import org.springframework.stereotype.Service;

/**
 * Full or partial refunds that a dispatcher orders and charges to a liable party. The order's status does not change.
 */
@Service
public class DispatcherRefunds {

    public enum Liable {
        PLATFORM,
        COURIER,
        MERCHANT
    }

    @Schema(example = """
            {"amountFen": 100, "reason": "外箱破损", "liable": "COURIER"}""")
    public record NewRefund(
            @NotNull @Min(1) @Max(Fen.MAX_PAYMENT) Long amountFen,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @NotNull Liable liable)
            implements OrderMessage {

        @Override
        public String name() {
            return "REFUND";
        }
    }

    public record Ordered(@JsonUnwrapped Refund refund, boolean duplicate) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final EventLog events;
    private final PaymentTable payments;
    private final Refunds refunds;
    private final Clock clock;

    DispatcherRefunds(
            Transactions transactions,
            RequestKeys keys,
            Orders orders,
            EventLog events,
            PaymentTable payments,
            Refunds refunds,
            Clock clock) {
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.events = events;
        this.payments = payments;
        this.refunds = refunds;
        this.clock = clock;
    }

    public Ordered order(RequestKey key, OrderNo no, NewRefund request) {
        String refundNo = refunds.nextNumber();
        return transactions.run(() -> {
            Optional<String> earlier = keys.bind(key, request, refundNo);
            if (earlier.isEmpty()) {
                Order order = orders.lock(no).orElseThrow(Orders::notFound);
                Fen amount = Fen.of(request.amountFen());
                refunds.start(refundNo, covering(order, amount), amount, account(order, request.liable()));
                events.append(
                        new Step<>(order, key.caller(), request, clock.instant()), order.state(), "refund_ordered");
            }
            return new Ordered(refunds.get(earlier.orElse(refundNo)), earlier.isPresent());
        });
    }

    private Payment covering(Order order, Fen amount) {
        Optional<Payment> payment = payments.dueFor(order.no());
        Fen left = payment.map(payments::unrefunded).orElse(Fen.ZERO);
        if (amount.value() > left.value()) {
            throw Code.REFUND_TOO_LARGE
                    .because("该订单最多还能退 %s 元", "At most %s yuan is left to refund on this order", left.yuan())
                    .at(order.status());
        }
        return payment.orElseThrow();
    }

    private static Account account(Order order, Liable liable) {
        Optional<Account> account = switch (liable) {
            case PLATFORM -> Optional.of(Account.Books.PLATFORM);
            case COURIER ->
                Optional.ofNullable(order.courierId()).map(Caller::courier).map(Account.Wallet::new);
            case MERCHANT ->
                Optional.ofNullable(order.merchantId()).map(Caller::merchant).map(Account.Wallet::new);
        };
        return account.orElseThrow(() -> Refusal.invalid("liable", "不是该订单的一方", "is no party to this order"));
    }
}
