package dev.baton.money.payment.charge;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.order.command.Command;
import dev.baton.order.command.OrderCommands;
import dev.baton.platform.idempotency.RequestKey;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.springframework.stereotype.Service;

/** Lets a customer add a tip until the order ends, and money for a purchase's goods until they are bought. */
@Service
public class OfferedCharges {
    private static final int MAX_OF_A_KIND = 10;

    @Schema(name = "CustomersChargeKind")
    public enum Kind {
        TIP,
        GOODS
    }

    @Schema(example = """
            {"kind": "TIP", "amountFen": 200}""")
    public record NewCharge(
            @NotNull Kind kind,
            @NotNull @Min(1) @Max(Fen.LIMIT) Long amountFen) implements OrderMessage {

        @Override
        public String name() {
            return "CHARGE";
        }
    }

    public record RaisedCharge(@JsonUnwrapped Charge charge, boolean duplicate) {}

    private final OrderTable orders;
    private final Charges charges;
    private final ChargeTable table;
    private final OrderCommands commands;

    OfferedCharges(OrderTable orders, Charges charges, ChargeTable table, OrderCommands commands) {
        this.orders = orders;
        this.charges = charges;
        this.table = table;
        this.commands = commands;
    }

    public RaisedCharge add(RequestKey key, OrderNo no, NewCharge request) {
        String chargeNo = charges.nextNumber();
        return commands.run(
                new Command<>(key, no, request, chargeNo),
                step -> {
                    Charge.Kind kind = Charge.Kind.valueOf(request.kind().name());
                    requireRoom(step.order(), kind);
                    charges.raise(chargeNo, step.orderNo(), kind, Fen.of(request.amountFen()), step.actor());
                    return new RaisedCharge(table.get(chargeNo), false);
                },
                (step, earlier) -> new RaisedCharge(table.get(earlier), true));
    }

    private void requireRoom(Order order, Charge.Kind kind) {
        if (kind == Charge.Kind.GOODS && !orders.get(order.kind(), order.no()).takesMoreForGoods()) {
            throw Code.OUT_OF_ORDER.because(
                    "只有尚未取件的代买订单可以追加货款",
                    "Money for goods can be added only to a purchase, and only before its pick-up");
        }
        if (order.status().isFinal()) {
            throw Code.OUT_OF_ORDER.because(
                    "%s，不能再加小费", "%s, so it takes no more tips", order.status().text());
        }
        if (table.of(order).stream().filter(charge -> charge.kind() == kind).count() >= MAX_OF_A_KIND) {
            throw Code.TOO_LARGE.because(
                    "每个订单最多追加 %s 次%s", "An order can have at most %s charges for %s", MAX_OF_A_KIND, kind.title());
        }
    }
}
