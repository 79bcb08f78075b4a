package dev.baton.money.payment.charge;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.payment.Checkouts;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.order.command.Command;
import dev.baton.order.command.OrderCommands;
import dev.baton.platform.idempotency.RequestKey;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Lets staff forgive what a customer still owes on an order, so that they can order again. */
@Service
public class Waivers {

    @Schema(example = """
            {"reason": "司机并未到达上车点"}""")
    public record NewWaiver(
            @NotNull @Size(min = 1, max = OrderMessage.MAX_TEXT) String reason) implements OrderMessage {

        @Override
        public String name() {
            return "FORGIVE";
        }
    }

    public record Waived(Fen amountFen, boolean duplicate) {}

    private record Forgive(Fen amountFen, String reason) implements OrderMessage {}

    private final EventLog events;
    private final Charges charges;
    private final ChargeTable table;
    private final Checkouts checkouts;
    private final Feed feed;
    private final OrderCommands commands;

    Waivers(
            EventLog events,
            Charges charges,
            ChargeTable table,
            Checkouts checkouts,
            Feed feed,
            OrderCommands commands) {
        this.events = events;
        this.charges = charges;
        this.table = table;
        this.checkouts = checkouts;
        this.feed = feed;
        this.commands = commands;
    }

    /** A fare that still awaits payment is not counted: it is forgiven by ending its ride. */
    public Fen owedOn(Order order) {
        return Fen.sum(table.of(order).stream()
                        .filter(charge -> charge.status() == Charge.Status.DUE && !charge.offered())
                        .map(Charge::amountFen))
                .plus(order.owed() ? order.amount() : Fen.ZERO);
    }

    public Waived waive(RequestKey key, OrderNo no, NewWaiver request, @Nullable Integer seen) {
        return commands.run(
                new Command<>(key, no, request, "").onVersion(seen),
                step -> {
                    Fen owed = owedOn(step.order());
                    if (owed.isZero()) {
                        throw Code.OUT_OF_ORDER.because(
                                "该订单没有可免除的欠款。待付的车费请先报告问题，再终止订单",
                                "This order has no debt to forgive. For a fare that is still due, report a problem and end the ride");
                    }
                    forgive(step.with(new Forgive(owed, request.reason())));
                    commands.remember(key, owed.value().toString());
                    return new Waived(owed, false);
                },
                (step, earlier) -> new Waived(Fen.of(Long.parseLong(earlier)), true));
    }

    private void forgive(Step<Forgive> step) {
        Order order = step.order();
        events.append(step, order.owing(false), "forgiven");
        charges.voidDue(order, charge -> !charge.offered());
        if (order.owed()) {

            checkouts.supersede(order.no());
        }
        Bilingual news = new Bilingual("的欠款 %s 元已免除", "has had its debt of %s yuan forgiven")
                .with(step.message().amountFen().yuan());
        feed.send(order.parties()
                .map(party -> Notice.about(order, party, "forgiven", news))
                .toList());
    }
}
