package dev.baton.errand;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.settlement.EarningsHold;
import dev.baton.money.settlement.ExpectedShares;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlements;
import dev.baton.order.CourierRules;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Who gets what of an errand's money when it completes or is cancelled. The rest is the platform's. */
@Component
class ErrandShares implements ExpectedShares, EarningsHold {

    private final Errands errands;
    private final CourierRules couriers;
    private final Clock clock;

    ErrandShares(Errands errands, CourierRules couriers, Clock clock) {
        this.errands = errands;
        this.couriers = couriers;
        this.clock = clock;
    }

    List<Settlement.Share> onCompletion(Errand errand) {
        String no = errand.no().value();
        return Stream.concat(
                        Stream.of(new Settlement.Share(
                                Settlements.courierOf(errand.order()),
                                errand.price().earning(),
                                EntryKind.EARNING,
                                no)),
                        supplierOf(errand).stream()
                                .map(supplier -> new Settlement.Share(
                                        new Account.Wallet(supplier), errand.goodsShare(), EntryKind.GOODS, no)))
                .toList();
    }

    /** The merchant, or else the rider who advanced the money, even if another has delivered. */
    private Optional<Caller> supplierOf(Errand errand) {
        return errand.goodsShare().isZero()
                ? Optional.empty()
                : Optional.ofNullable(errand.order().merchantId())
                        .map(Caller::merchant)
                        .or(() -> couriers.buyerOf(errand.order()));
    }

    @Override
    public Fen onCompletion(Order order, Caller party) {
        if (order.kind() != OrderKind.ERRAND) {
            return Fen.ZERO;
        }
        Errand errand = errands.get(order.no());
        return (order.isHeldBy(party) ? errand.price().earning() : Fen.ZERO)
                .plus(supplierOf(errand).equals(Optional.of(party)) ? errand.goodsShare() : Fen.ZERO);
    }

    @Override
    public OnCancellation onCancellation(Order order, Actor by) {
        return order.kind() == OrderKind.ERRAND
                ? onCancellation(errands.get(order.no()), by, clock.instant())
                : OnCancellation.NOTHING;
    }

    /**
     * The rider's fee is due if the customer wanted it. A merchant that has started is paid unless it cancels itself.
     */
    static OnCancellation onCancellation(Errand errand, Actor by, Instant now) {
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

    @Override
    public OrderKind kind() {
        return OrderKind.ERRAND;
    }

    @Override
    public Duration holdOf(Order order) {
        return Duration.ofSeconds(errands.asLastRead(order.no()).terms().holdEarningsSeconds());
    }
}
