package dev.baton.money.settlement;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.settlement.Settlement.Share;
import dev.baton.order.Order;
import dev.baton.platform.support.Fields;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a dispatcher's ruling into a settlement. A preview and the decision itself use the same calculation. */
public final class Rulings {

    private Rulings() {}

    /** By default all that remains is refunded, and nobody else gets anything. */
    public static Settlement forFailure(Funds funds, Ruling ruling) {
        return forEnding(funds, ruling, Stream.empty());
    }

    /** By default all but the courier's fee is refunded. Whoever bore an earlier refund gets it back. */
    public static Settlement forCancellation(Funds funds, Ruling ruling, ExpectedShares.OnCancellation due) {
        Order order = funds.order();
        Fen fee = due.courierFee().atMost(funds.refundable());
        Stream<Share> returned = funds.borne().stream()
                .map(borne -> new Share(borne.from(), borne.amount(), EntryKind.LIABILITY_RETURNED, borne.reference()));
        Stream<Share> kept = fee.isZero()
                ? Stream.empty()
                : Stream.of(new Share(
                        Settlement.courierOf(order),
                        fee,
                        EntryKind.CANCEL_FEE,
                        order.no().value()));
        return forEnding(
                funds,
                ruling.orElse(funds.refundable().minus(fee), due.merchantGoods()),
                Stream.concat(returned, kept));
    }

    /** By default a customer gets all that is left to refund, and a merchant the rest of its goods. */
    public static Settlement forComplaint(Funds funds, Ruling ruling, Role complainant, String reference) {
        Settlement settlement = forAmendment(
                funds, complainant == Role.MERCHANT ? ruling.orElse(Fen.ZERO, funds.unpaidGoods()) : ruling, reference);
        if (!settlement.grant().isZero()) {
            Fields.required("liable", ruling.liable());
        }
        return settlement;
    }

    /**
     * The order's own money is divided already or still needed, so all of it falls on the liable party. Without any
     * amount, all that remains is refunded.
     */
    static Settlement forAmendment(Funds funds, Ruling ruling, String reference) {
        if (!Fen.orZero(ruling.courierFen()).isZero()) {
            throw Refusal.invalid(
                    "courierFen", "只能在终止或取消订单时填写", "can be given only when an order is failed or cancelled");
        }
        Optional<Share> merchants = merchantsShare(funds.order(), ruling, reference);
        Fen refund = ruling.refundFen() == null && (ruling.compensationFen() != null || merchants.isPresent())
                ? Fen.ZERO
                : refund(funds, ruling.refundFen());
        List<Share> shares = Stream.concat(
                        Stream.of(compensation(funds.order(), ruling, reference)), merchants.stream())
                .toList();
        return Settlement.of(Fen.ZERO, refund, shares, funds.liability(ruling, reference));
    }

    private static Settlement forEnding(Funds funds, Ruling ruling, Stream<Share> others) {
        Order order = funds.order();
        String no = order.no().value();
        Optional<Caller> lastCourier = funds.couriers().stream().findFirst().map(Caller::courier);
        List<Share> shares = Stream.of(
                        others,
                        Stream.of(compensation(order, ruling, no)),
                        share("courierFen", ruling.courierFen(), lastCourier, no).stream(),
                        merchantsShare(order, ruling, no).stream())
                .flatMap(some -> some)
                .toList();
        return Settlement.of(funds.held(), refund(funds, ruling.refundFen()), shares, funds.liability(ruling, no));
    }

    private static Fen refund(Funds funds, @Nullable Long asked) {
        Fen left = funds.refundable();
        if (asked != null && asked > left.value()) {
            throw Code.REFUND_TOO_LARGE
                    .because("该订单最多还能退 %s 元", "At most %s yuan is left to refund on this order", left.yuan())
                    .at(funds.order().status());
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
                Optional.ofNullable(order.merchantId()).map(Caller::merchant),
                reference);
    }

    private static Optional<Share> share(String field, @Nullable Long fen, Optional<Caller> party, String reference) {
        return Optional.of(Fen.orZero(fen)).filter(amount -> !amount.isZero()).map(amount -> {
            Caller owner = party.orElseThrow(
                    () -> Refusal.invalid(field, "须为 0：该订单没有这一方", "must be 0, since the order has no such party"));
            return new Share(new Account.Wallet(owner), amount, EntryKind.SHARE, reference + "/" + owner.role());
        });
    }
}
