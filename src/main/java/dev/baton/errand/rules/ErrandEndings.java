package dev.baton.errand.rules;

import static dev.baton.errand.rules.ErrandDeadlines.enter;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.Errand;
import dev.baton.money.complaint.Complaint;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.settlement.ExpectedShares.OnCancellation;
import dev.baton.money.settlement.Funds;
import dev.baton.money.settlement.Ruling;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlement.Share;
import dev.baton.money.settlement.Takings;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The three ways an errand ends, and who gets what of its money. The rest is the platform's. */
public final class ErrandEndings {

    private ErrandEndings() {}

    public static Optional<Refusal> againstSettling(Errand errand, Actor by) {
        if (!errand.terms().riderMaySettle() && by instanceof Caller sender && sender.role() == Role.COURIER) {
            return Optional.of(Code.FORBIDDEN.because(
                    "该订单在顾客确认收货后或到时自动结算", "This order is settled when its customer confirms, or by itself later"));
        }
        return errand.delivery().settlementBlocked()
                ? Optional.of(Code.OUT_OF_ORDER.because(
                        "该订单有问题待处理，调度员处理后才能结算", "A problem is open; a dispatcher must decide before settlement"))
                : Optional.empty();
    }

    public static Change<Errand> settle(Errand errand, Step<?> step, Takings takings) {
        againstSettling(errand, step.actor()).ifPresent(Refusal::raise);
        Settlement settlement = takings.divide(sharesOnCompletion(errand, takings.buyer()));
        return Change.of(step, "completed", enter(errand, OrderStatus.COMPLETED, step.at()))
                .moving(new MoneyMove.PayOut(settlement))
                .telling(ErrandNotices.earned(errand, errand.price().earning().plus(settlement.paidAs(EntryKind.TIP))));
    }

    /** The goods go to the merchant, or else to the rider who advanced the money, even if another has delivered. */
    public static List<Share> sharesOnCompletion(Errand errand, @Nullable Caller buyer) {
        Order order = errand.order();
        String no = order.no().value();
        Caller supplier = order.merchantId() == null ? buyer : Caller.merchant(order.merchantId());
        return Stream.concat(
                        Stream.ofNullable(order.courierId())
                                .map(rider -> new Share(
                                        Settlement.courierOf(order),
                                        errand.price().earning(),
                                        EntryKind.EARNING,
                                        no)),
                        Stream.ofNullable(supplier)
                                .map(owner ->
                                        new Share(new Account.Wallet(owner), errand.goodsShare(), EntryKind.GOODS, no)))
                .toList();
    }

    /**
     * The rider's fee is due if the customer wanted it. A merchant that has started is paid unless it cancels itself.
     */
    public static OnCancellation dueOnCancellation(Errand errand, Actor by, Instant now) {
        Optional<Instant> wantedAt = errand.order().customer().equals(by)
                ? Optional.of(now)
                : Optional.ofNullable(errand.cancelRequest())
                        .filter(request -> request.status() != CancelRequest.Status.DECLINED)
                        .map(CancelRequest::askedAt);
        boolean cooked = errand.startedBy(now)
                .filter(starter -> starter.role() == Role.MERCHANT && !starter.equals(by))
                .isPresent();
        return new OnCancellation(
                wantedAt.map(errand::cancelFeeAt).orElse(Fen.ZERO), cooked ? errand.goodsShare() : Fen.ZERO);
    }

    /**
     * @param mayPayMerchant false if a deadline cancels and the goods are beyond what Baton pays by itself. A deadline
     *     cannot be refused, so the customer is refunded and a person decides about the goods.
     */
    public static Change<Errand> cancel(
            Errand errand, Step<?> step, Funds funds, Ruling ruling, boolean mayPayMerchant) {
        CancelRules.againstCancelling(errand, step.actor(), step.at()).ifPresent(Refusal::raise);
        OnCancellation due = dueOnCancellation(errand, step.actor(), step.at());
        Settlement settlement = Rulings.forCancellation(
                funds, ruling, mayPayMerchant ? due : new OnCancellation(due.courierFee(), Fen.ZERO));
        Change<Errand> cancelled = callOff(errand, step, OrderStatus.CANCELLED, settlement);
        return mayPayMerchant
                ? cancelled
                : cancelled.moving(new MoneyMove.Dispute(Role.MERCHANT, Complaint.Kind.UNPAID_GOODS));
    }

    public static Change<Errand> fail(Errand errand, Step<?> step, Funds funds, Ruling ruling) {
        return callOff(errand, step, OrderStatus.FAILED, Rulings.forFailure(funds, ruling));
    }

    /** The reason that is logged if the errand's present wait runs out. */
    public static String reasonAtDeadline(Errand errand) {
        if (errand.status() == OrderStatus.CREATED) {
            return "UNPAID";
        }
        return errand.kitchen().mustAccept() ? "NOT_ACCEPTED" : "NOBODY_CAME";
    }

    private static Change<Errand> callOff(Errand errand, Step<?> step, OrderStatus ending, Settlement settlement) {
        return Change.of(step, ending.name().toLowerCase(Locale.ROOT), enter(errand, ending, step.at()))
                .moving(new MoneyMove.CallOff(settlement))
                .telling(ErrandNotices.ended(
                        errand, ending, step.actor(), step.message().reason(), settlement));
    }
}
