package dev.baton.errand;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.payment.Charge;
import dev.baton.money.payment.Charges;
import dev.baton.money.payment.GoodsBudget;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Screening;
import dev.baton.order.Step;
import dev.baton.platform.idempotency.RequestKey;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Keeps what a rider spends on goods near what the customer has paid for them, and settles the difference. */
@Service
class Purchases implements Screening, GoodsBudget {

    /** A rider may always spend this much more, and on a larger budget half as much again. */
    private static final Fen LEEWAY = Fen.of(2000);

    private final Errands errands;
    private final Settlements settlements;
    private final Charges charges;
    private final Feed feed;
    private final Orders orders;

    Purchases(Errands errands, Settlements settlements, Charges charges, Feed feed, Orders orders) {
        this.errands = errands;
        this.settlements = settlements;
        this.charges = charges;
        this.feed = feed;
        this.orders = orders;
    }

    static boolean isOverBudget(Fen cost, Fen budget) {
        Fen excess = cost.beyond(budget);
        return excess.exceeds(LEEWAY) && excess.times(2).exceeds(budget);
    }

    /** A customer who owes for goods gets no more on credit, not even on an order that they placed before. */
    private boolean mustWaitForMore(Errand errand, Fen cost) {
        return isOverBudget(cost, errand.goodsBudget())
                || (cost.exceeds(errand.goodsBudget())
                        && orders.owesForGoods(errand.order().customerId()));
    }

    /** The price that the rider has reported, for as long as the customer has paid less. */
    static Optional<Fen> stillAsked(Errand errand) {
        return Optional.ofNullable(errand.progress().goodsAsked())
                .filter(asked ->
                        errand.order().status() == OrderStatus.ACCEPTED && asked.exceeds(errand.goodsBudget()));
    }

    @Override
    public boolean takesMore(Order order) {
        return Set.of(OrderStatus.CREATED, OrderStatus.PAID, OrderStatus.ACCEPTED)
                        .contains(order.status())
                && hasItsOwnPrice(errands.get(order.no()));
    }

    @EventListener
    void addToBudget(Charge.Ended ended) {
        Charge charge = ended.charge();
        if (charge.addsToBudget() && charge.status() == Charge.Status.PAID) {
            errands.addToBudget(charge.orderNo(), charge.amountFen());
        }
    }

    /** The customer is told here, because a refusal from a delegate would roll the notice back. */
    @Override
    public Verdict screen(Step<?> step, RequestKey key) {
        if (!(step.message() instanceof ErrandMessage.Pickup scan)
                || scan.goodsFen() == null
                || step.order().status() != OrderStatus.ACCEPTED
                || !step.order().isHeldBy(key.caller())) {
            return new Pass();
        }
        Errand errand = errands.get(step.orderNo());
        Fen cost = Fen.of(scan.goodsFen());
        if (!hasItsOwnPrice(errand) || !mustWaitForMore(errand, cost)) {
            return new Pass();
        }
        if (!cost.equals(errand.progress().goodsAsked())) {
            errands.recordGoodsAsked(errand.no(), cost);
            feed.send(ErrandNotices.overBudget(errand, cost));
        }
        return new Refuse(overBudget(errand, cost));
    }

    /** Without a cost, the rider has spent the whole budget. */
    void recordCost(Errand errand, @Nullable Long costFen) {
        charges.voidDue(errand.order(), Charge::addsToBudget);
        Fen paid = errand.goodsBudget();
        Fen cost = Fen.orElse(costFen, paid);
        if (cost.equals(paid)) {
            return;
        }
        if (!hasItsOwnPrice(errand)) {
            throw Refusal.invalid("goodsFen", "只适用于骑手垫付的代买订单", "is only for a purchase that the rider pays for");
        }
        if (mustWaitForMore(errand, cost)) {
            throw overBudget(errand, cost);
        }
        errands.recordGoodsCost(errand.no(), cost);
        if (cost.exceeds(paid)) {
            charges.raise(
                    charges.nextNumber(), errand.no(), Charge.Kind.GOODS, cost.minus(paid), Actor.Unattended.BATON);
        } else {
            feed.send(ErrandNotices.cheaper(errand, cost, settlements.giveBack(errand.no(), paid.minus(cost))));
        }
    }

    /** Whether the goods' price is only known at the pick-up. */
    private static boolean hasItsOwnPrice(Errand errand) {
        return errand.consignment().type() == ErrandType.BUY && errand.isPurchase();
    }

    private static Refusal overBudget(Errand errand, Fen cost) {
        return Code.OVER_BUDGET.because(
                "%s 元超过顾客预付的 %s 元。请先不要购买，等顾客补付货款",
                "%s yuan is above the %s that the customer has paid. Do not buy until they have paid more",
                cost.yuan(),
                errand.goodsBudget().yuan());
    }
}
