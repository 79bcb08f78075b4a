package dev.baton.errand.process;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.rules.ErrandEndings;
import dev.baton.errand.store.ErrandTable;
import dev.baton.money.settlement.ExpectedShares;
import dev.baton.money.settlement.FundsReader;
import dev.baton.money.settlement.Grants;
import dev.baton.money.settlement.Ruling;
import dev.baton.money.settlement.Settlement;
import dev.baton.order.CourierRules;
import dev.baton.order.Order;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderKind;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import java.time.Clock;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Loads the money facts for the rules that end an errand, and tells the desk's previews what those rules would pay. */
@Component
record ErrandMoney(FundsReader funds, Grants grants) {

    Change<Errand> settle(Errand errand, Step<?> step) {
        return ErrandEndings.settle(errand, step, funds.takingsOf(errand.order(), errand.isPurchase()));
    }

    /** The message is a CANCEL, or a dispatcher's decision to cancel. */
    Change<Errand> cancel(Errand errand, Step<?> step) {
        Ruling ruling = step.message() instanceof ErrandMessage.Cancel sent
                ? sent.ruling()
                : funds.rulingIn((OrderDecision) step.message());
        Fen goods =
                ErrandEndings.dueOnCancellation(errand, step.actor(), step.at()).merchantGoods();
        boolean mayPayMerchant =
                step.actor() instanceof Caller || goods.isZero() || grants.admits(step.actor(), errand.order(), goods);
        return ErrandEndings.cancel(errand, step, funds.of(errand.order()), ruling, mayPayMerchant);
    }

    Change<Errand> fail(Errand errand, Step<OrderDecision> step) {
        return ErrandEndings.fail(errand, step, funds.of(errand.order()), funds.rulingIn(step.message()));
    }

    @Bean
    static ExpectedShares expectedShares(ErrandTable errands, CourierRules couriers, Clock clock) {
        return new ExpectedShares() {
            @Override
            public List<Settlement.Share> onCompletion(Order order) {
                return order.kind() == OrderKind.ERRAND
                        ? ErrandEndings.sharesOnCompletion(
                                errands.get(order.no()), couriers.buyerOf(order).orElse(null))
                        : List.of();
            }

            @Override
            public OnCancellation onCancellation(Order order, Actor by) {
                return order.kind() == OrderKind.ERRAND
                        ? ErrandEndings.dueOnCancellation(errands.get(order.no()), by, clock.instant())
                        : OnCancellation.NOTHING;
            }
        };
    }
}
