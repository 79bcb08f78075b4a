package dev.baton.errand.rules;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.errand.Errand;
import dev.baton.errand.Goods;
import dev.baton.money.payment.charge.Charge;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps what a rider spends on goods near what the customer has paid for them, and settles the difference. */
public final class Purchases {

    /** A rider may always spend this much more, and on a larger budget half as much again. */
    private static final Fen LEEWAY = Fen.of(2000);

    private Purchases() {}

    /**
     * A customer who owes for goods may not exceed the budget at all, even on an order that was placed before the debt.
     */
    public static boolean mustWaitForMore(Errand errand, Fen cost, boolean customerOwes) {
        Fen excess = cost.beyond(errand.goodsBudget());
        return customerOwes
                ? !excess.isZero()
                : excess.exceeds(LEEWAY) && excess.times(2).exceeds(errand.goodsBudget());
    }

    /** Tells the customer once of each price. */
    public static Change<Errand> askForMore(Errand errand, Step<?> step, Fen cost) {
        Change<Errand> asked =
                Change.withoutEvent(step, errand.with(new Goods(errand.goods().added(), cost, null)));
        return cost.equals(errand.goods().asked()) ? asked : asked.telling(ErrandNotices.overBudget(errand, cost));
    }

    public static Refusal overBudget(Errand errand, Fen cost) {
        return Code.OVER_BUDGET.because(
                "%s 元超过顾客预付的 %s 元。请先不要购买，等顾客补付货款",
                "%s yuan is above the %s that the customer has paid. Do not buy until they have paid more",
                cost.yuan(),
                errand.goodsBudget().yuan());
    }

    /** The price that the rider has reported, for as long as the customer has paid less. */
    public static Optional<Fen> stillAsked(Errand errand) {
        return Optional.ofNullable(errand.goods().asked())
                .filter(asked -> errand.status() == OrderStatus.ACCEPTED && asked.exceeds(errand.goodsBudget()));
    }

    public static Errand addToBudget(Errand errand, Fen amount) {
        return errand.with(new Goods(
                errand.goods().added().plus(amount),
                errand.goods().asked(),
                errand.goods().cost()));
    }

    /** Without a cost, the rider has spent the whole budget. */
    static Change<Errand> settle(Change<Errand> pickUp, @Nullable Long costFen, Fen refundable) {
        Errand errand = pickUp.after();
        Change<Errand> closed = errand.hasItsOwnPrice() ? pickUp.moving(new MoneyMove.CloseBudget()) : pickUp;
        Fen paid = errand.goodsBudget();
        Fen cost = Fen.orElse(costFen, paid);
        if (cost.equals(paid)) {
            return closed;
        }
        if (!errand.hasItsOwnPrice()) {
            throw Refusal.invalid("goodsFen", "只适用于骑手垫付的代买订单", "is only for a purchase that the rider pays for");
        }
        Change<Errand> priced = closed.leaving(
                errand.with(new Goods(errand.goods().added(), errand.goods().asked(), cost)));
        if (cost.exceeds(paid)) {
            return priced.moving(new MoneyMove.Demand(Charge.Kind.GOODS, cost.minus(paid)));
        }
        Fen refund = paid.minus(cost).atMost(refundable);
        return priced.moving(new MoneyMove.GiveBack(refund)).telling(ErrandNotices.cheaper(errand, cost, refund));
    }
}
