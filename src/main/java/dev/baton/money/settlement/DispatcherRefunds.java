package dev.baton.money.settlement;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.money.payment.refund.Refund;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.order.EventLog;
import dev.baton.order.OrderMessage;
import dev.baton.order.command.Command;
import dev.baton.order.command.OrderCommands;
import dev.baton.platform.idempotency.RequestKey;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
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

            @Schema(description = "Which of the order's couriers is liable") @Nullable Id courierId,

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

    private final EventLog events;
    private final Settlements settlements;
    private final Refunds refunds;
    private final OrderCommands commands;
    private final FundsReader funds;

    DispatcherRefunds(
            EventLog events, Settlements settlements, Refunds refunds, OrderCommands commands, FundsReader funds) {
        this.events = events;
        this.settlements = settlements;
        this.refunds = refunds;
        this.commands = commands;
        this.funds = funds;
    }

    /** @param seen the order's version when the dispatcher looked at it */
    public Ordered order(RequestKey key, OrderNo no, NewRefund request, @Nullable Integer seen) {
        String refundNo = refunds.nextNumber();
        return commands.run(
                new Command<>(key, no, request, refundNo).onVersion(seen),
                step -> {
                    settlements.amend(
                            step, Rulings.forAmendment(funds.of(step.order()), request.ruling(), refundNo), refundNo);
                    events.note(step, "refund_ordered");
                    return new Ordered(refunds.get(refundNo), false);
                },
                (step, earlier) -> new Ordered(refunds.get(earlier), true));
    }
}
