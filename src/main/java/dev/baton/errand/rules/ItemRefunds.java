package dev.baton.errand.rules;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.Goods;
import dev.baton.errand.OrderItem;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A merchant has run out of something that an order has paid for. */
public final class ItemRefunds {

    private ItemRefunds() {}

    public static Optional<Refusal> against(Errand errand) {
        return errand.consignment().items().isEmpty()
                ? Optional.of(Code.OUT_OF_ORDER.because("该订单不是外卖订单", "This is no takeaway order"))
                : Optional.empty();
    }

    /**
     * The customer gets its price back out of the merchant's share, and the commission shrinks with the goods.
     *
     * @param refundable what is left of the order's payments
     */
    public static Change<Errand> refund(Errand errand, Step<ErrandMessage.RefundItem> step, Fen refundable) {
        against(errand).ifPresent(Refusal::raise);
        List<OrderItem> items = new ArrayList<>(errand.consignment().items());
        Fen goodsBefore = OrderItem.total(items);
        int line = step.message().line();
        if (line >= items.size()) {
            throw Refusal.invalid(
                    "line", "须小于 items 的行数 %s", "must be less than the number of items, %s", items.size());
        }
        OrderItem before = items.get(line);
        OrderItem after = before.withRefunded(step.message().quantity());
        if (after.supplied() < 0) {
            throw Refusal.invalid(
                    "quantity", "不能超过订购的 %s 份", "must not exceed the %s that were ordered", before.quantity());
        }
        if (after.supplied() >= before.supplied()) {
            throw Code.OUT_OF_ORDER.because(
                    "%s 已退过 %s 份", "%s: %s refunded already", before.name(), before.quantity() - before.supplied());
        }
        items.set(line, after);
        if (items.stream().allMatch(item -> item.supplied() == 0)) {
            throw Code.OUT_OF_ORDER.because(
                    "这样就没有可送的了，请取消整单", "That would leave nothing to deliver. Cancel the order instead");
        }
        Fen goods = OrderItem.total(items);
        Fen refund = goodsBefore.minus(goods);
        if (refund.exceeds(refundable)) {
            throw Code.REFUND_TOO_LARGE.because(
                    "该订单最多还能退 %s 元", "At most %s yuan is left to refund on this order", refundable.yuan());
        }
        Errand smaller = errand.with(errand.consignment().withItems(List.copyOf(items)))
                .with(errand.kitchen().forFewerGoods(goodsBefore, goods))
                .with(new Goods(Fen.ZERO, null, goods));
        return Change.of(step, "item_refunded", smaller)
                .moving(new MoneyMove.GiveBack(refund))
                .telling(ErrandNotices.itemRefunded(
                        errand, step.actor(), before.name(), before.supplied() - after.supplied(), refund));
    }
}
