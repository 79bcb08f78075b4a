package dev.baton.money.settlement;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.payment.Refunds;
import dev.baton.money.settlement.Settlement.Share;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.Step;
import dev.baton.platform.http.Bodies;
import dev.baton.platform.support.Fields;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Turns a dispatcher's ruling into a settlement. A preview and the decision itself use the same calculation. */
@Service
public class Rulings {

    private final Settlements settlements;
    private final Refunds refunds;
    private final Liabilities liabilities;
    private final Bodies bodies;

    Rulings(Settlements settlements, Refunds refunds, Liabilities liabilities, Bodies bodies) {
        this.settlements = settlements;
        this.refunds = refunds;
        this.liabilities = liabilities;
        this.bodies = bodies;
    }

    /** Books the failure of an order, as its dispatcher decided it. */
    public Settlement fail(Step<OrderDecision> step) {
        return settlements.fail(step.order(), forFailure(step.order(), read(step)));
    }

    /** Books a refund or a compensation for an order that has completed. */
    public Settlement uphold(Step<OrderDecision> step) {
        Ruling ruling = read(step);
        Fields.required("liable", ruling.liable());
        String number = refunds.nextNumber();
        Settlement settlement = forAmendment(step.order(), ruling, number);
        settlements.amend(step.order(), settlement, number);
        return settlement;
    }

    /** By default all that remains is refunded, and nobody else gets anything. */
    Settlement forFailure(Order order, Ruling ruling) {
        String no = order.no().value();
        List<Share> shares = Stream.of(
                        Optional.of(compensation(order, ruling, no)),
                        share("courierFen", ruling.courierFen(), liabilities.lastCourierOf(order), no),
                        share(
                                "merchantFen",
                                ruling.merchantFen(),
                                Optional.ofNullable(order.merchantId()).map(Caller::merchant),
                                no))
                .flatMap(Optional::stream)
                .toList();
        return Settlement.of(
                settlements.held(order), refund(order, ruling.refundFen()), shares, liabilities.of(order, ruling, no));
    }

    /**
     * The order's own money is divided already or still needed, so all of it falls on the liable party. Without any
     * amount, all that remains is refunded.
     */
    Settlement forAmendment(Order order, Ruling ruling, String reference) {
        if (!Fen.orZero(ruling.courierFen())
                .plus(Fen.orZero(ruling.merchantFen()))
                .isZero()) {
            throw Refusal.invalid(
                    ruling.courierFen() == null ? "merchantFen" : "courierFen",
                    "只能在终止订单时填写",
                    "can be given only when an order is failed");
        }
        Fen refund = ruling.refundFen() == null && ruling.compensationFen() != null
                ? Fen.ZERO
                : refund(order, ruling.refundFen());
        return Settlement.of(
                Fen.ZERO,
                refund,
                List.of(compensation(order, ruling, reference)),
                liabilities.of(order, ruling, reference));
    }

    private Ruling read(Step<OrderDecision> step) {
        return bodies.read(step.message().details(), Ruling.class);
    }

    private Fen refund(Order order, @Nullable Long asked) {
        Fen left = refunds.refundable(order.no());
        if (asked != null && asked > left.value()) {
            throw Code.REFUND_TOO_LARGE
                    .because("该订单最多还能退 %s 元", "At most %s yuan is left to refund on this order", left.yuan())
                    .at(order.status());
        }
        return asked == null ? left : Fen.of(asked);
    }

    private static Share compensation(Order order, Ruling ruling, String reference) {
        return new Share(
                new Account.Wallet(order.customer()),
                Fen.orZero(ruling.compensationFen()),
                EntryKind.COMPENSATION,
                reference);
    }

    private static Optional<Share> share(String field, @Nullable Long fen, Optional<Caller> party, String orderNo) {
        return Optional.of(Fen.orZero(fen)).filter(amount -> !amount.isZero()).map(amount -> {
            Caller owner = party.orElseThrow(
                    () -> Refusal.invalid(field, "须为 0：该订单没有这一方", "must be 0, since the order has no such party"));
            return new Share(new Account.Wallet(owner), amount, EntryKind.SHARE, orderNo + "/" + owner.role());
        });
    }
}
