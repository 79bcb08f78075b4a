package dev.baton.money.payment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Lets a customer add a tip until the order ends. */
@Service
public class Tips {

    private static final int MAX_FOR_AN_ORDER = 10;

    /** Baton raises the other kinds itself. */
    @Schema(name = "CustomersChargeKind")
    public enum Kind {
        TIP
    }

    @Schema(example = """
        {"kind": "TIP", "amountFen": 200}""")
    public record NewCharge(
            @NotNull Kind kind,
            @NotNull @Min(1) @Max(Fen.LIMIT) Long amountFen) {}

    public record RaisedCharge(@JsonUnwrapped Charge charge, boolean duplicate) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final Charges charges;
    private final ChargeTable table;

    Tips(Transactions transactions, RequestKeys keys, Orders orders, Charges charges, ChargeTable table) {
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.charges = charges;
        this.table = table;
    }

    public RaisedCharge add(RequestKey key, OrderNo no, NewCharge request) {
        String chargeNo = charges.nextNumber();
        return transactions.run(() -> {
            Optional<String> earlier = keys.bind(key, request, chargeNo);
            if (earlier.isEmpty()) {
                Order order = orders.lock(no)
                        .filter(found -> found.isPlacedBy(key.caller()))
                        .orElseThrow(Orders::notFound);
                requireRoomForATip(order);
                charges.raise(chargeNo, order.no(), Charge.Kind.TIP, Fen.of(request.amountFen()), key.caller());
            }
            return new RaisedCharge(table.get(earlier.orElse(chargeNo)), earlier.isPresent());
        });
    }

    private void requireRoomForATip(Order order) {
        if (order.status().isFinal()) {
            throw Code.OUT_OF_ORDER
                    .because(
                            "%s，不能再加小费",
                            "%s, so it takes no more tips", order.status().sentence())
                    .at(order.status());
        }
        if (table.of(order).stream()
                        .filter(charge -> charge.kind() == Charge.Kind.TIP)
                        .count()
                >= MAX_FOR_AN_ORDER) {
            throw Code.TOO_LARGE.because("每个订单最多加 %s 次小费", "An order takes at most %s tips", MAX_FOR_AN_ORDER);
        }
    }
}
