package dev.baton.money.settlement;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.payment.Refunds;
import dev.baton.money.settlement.Settlement.Share;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.Step;
import dev.baton.platform.http.Bodies;
import dev.baton.platform.support.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
        return settlements.end(step, forFailure(step.order(), read(step)));
    }

    /** Books a cancellation. Only staff can give a ruling other than {@link Ruling#NONE}. */
    public Settlement cancel(Step<?> step, Ruling ruling, ExpectedShares.OnCancellation due) {
        return settlements.end(step, forCancellation(step.order(), ruling, due));
    }

    /**
     * Books what a complaint gets. By default a customer gets all that is left to refund, and a merchant the rest of
     * its goods.
     */
    public Settlement uphold(Step<OrderDecision> step, Role complainant) {
        Order order = step.order();
        Ruling ruling = complainant == Role.MERCHANT
                ? read(step).orElse(Fen.ZERO, liabilities.unpaidGoodsOf(order))
                : read(step);
        String number = refunds.nextNumber();
        Settlement settlement = forAmendment(order, ruling, number);
        if (!settlement.grant().isZero()) {
            Fields.required("liable", ruling.liable());
        }
        settlements.amend(order, step.actor(), settlement, number);
        return settlement;
    }

    /** By default all that remains is refunded, and nobody else gets anything. */
    Settlement forFailure(Order order, Ruling ruling) {
        return forEnding(order, ruling, List.of());
    }

    /** By default all but the courier's fee is refunded. Whoever bore an earlier refund gets it back. */
    Settlement forCancellation(Order order, Ruling ruling, ExpectedShares.OnCancellation due) {
        Fen refundable = refunds.refundable(order.no());
        Fen fee = due.courierFee().atMost(refundable);
        var shares = new ArrayList<>(liabilities.toReturn(order));
        if (!fee.isZero()) {
            shares.add(new Share(
                    Settlements.courierOf(order),
                    fee,
                    EntryKind.CANCEL_FEE,
                    order.no().value()));
        }
        return forEnding(order, ruling.orElse(refundable.minus(fee), due.merchantGoods()), shares);
    }

    private Settlement forEnding(Order order, Ruling ruling, List<Share> others) {
        String no = order.no().value();
        List<Share> shares = Stream.of(
                        others.stream(),
                        Stream.of(compensation(order, ruling, no)),
                        share("courierFen", ruling.courierFen(), () -> liabilities.lastCourierOf(order), no).stream(),
                        merchantsShare(order, ruling, no).stream())
                .flatMap(some -> some)
                .toList();
        return Settlement.of(
                settlements.held(order), refund(order, ruling.refundFen()), shares, liabilities.of(order, ruling, no));
    }

    /**
     * The order's own money is divided already or still needed, so all of it falls on the liable party. Without any
     * amount, all that remains is refunded.
     */
    Settlement forAmendment(Order order, Ruling ruling, String reference) {
        if (!Fen.orZero(ruling.courierFen()).isZero()) {
            throw Refusal.invalid(
                    "courierFen", "只能在终止或取消订单时填写", "can be given only when an order is failed or cancelled");
        }
        Optional<Share> merchants = merchantsShare(order, ruling, reference);
        Fen refund = ruling.refundFen() == null && (ruling.compensationFen() != null || merchants.isPresent())
                ? Fen.ZERO
                : refund(order, ruling.refundFen());
        return Settlement.of(
                Fen.ZERO,
                refund,
                Stream.concat(Stream.of(compensation(order, ruling, reference)), merchants.stream())
                        .toList(),
                liabilities.of(order, ruling, reference));
    }

    public Ruling read(Step<OrderDecision> step) {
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

    private static Optional<Share> merchantsShare(Order order, Ruling ruling, String reference) {
        return share(
                "merchantFen",
                ruling.merchantFen(),
                () -> Optional.ofNullable(order.merchantId()).map(Caller::merchant),
                reference);
    }

    private static Optional<Share> share(
            String field, @Nullable Long fen, Supplier<Optional<Caller>> party, String reference) {
        return Optional.of(Fen.orZero(fen)).filter(amount -> !amount.isZero()).map(amount -> {
            Caller owner = party.get()
                    .orElseThrow(() ->
                            Refusal.invalid(field, "须为 0：该订单没有这一方", "must be 0, since the order has no such party"));
            return new Share(new Account.Wallet(owner), amount, EntryKind.SHARE, reference + "/" + owner.role());
        });
    }
}
