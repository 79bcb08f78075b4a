package dev.baton.errand.rules;

import dev.baton.core.Actor;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.errand.Consignment;
import dev.baton.errand.Errand;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.settlement.Settlement;
import dev.baton.notification.feed.Notice;
import dev.baton.order.OrderStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What customers and riders are told. No text holds a pickup code or a phone, since it may be spoken aloud. */
public final class ErrandNotices {

    private ErrandNotices() {}

    static final Bilingual NO_CODE = new Bilingual(
            "该订单没有取件码可核对，请核对收件人姓名", "This order has no pickup code to check, so check the recipient's name");

    static Notice assigned(Errand errand, Id rider) {
        Consignment consignment = errand.consignment();
        return to(
                Caller.courier(rider),
                errand,
                "assigned",
                "%s已派给您：%s%s%s",
                "%sis yours: %s%s%s",
                dayNo(errand),
                consignment.summary(),
                errand.kitchen().readyAt() == null ? "" : new Bilingual("。商家已出餐", ". It is ready"),
                consignment.lacksCode() ? new Bilingual("。%s", ". %s").with(NO_CODE) : "");
    }

    public static Notice untaken(Errand errand) {
        return toCustomer(
                errand,
                "untaken",
                "暂时无人接单，调度员正在处理；加小费可能更快",
                "has no rider yet. A dispatcher is looking at it, and a tip may help");
    }

    static Notice cheaper(Errand errand, Fen cost, Fen refund) {
        return toCustomer(
                errand,
                "goods_cheaper",
                "的商品实付 %s 元，将退款 %s 元",
                "had goods for %s yuan, so %s yuan will be refunded",
                cost.yuan(),
                refund.yuan());
    }

    static Notice overBudget(Errand errand, Fen cost) {
        return toCustomer(
                errand,
                "over_budget",
                "的商品要 %s 元，请补付 %s 元货款，骑手才能购买",
                "has goods that cost %s yuan. Please add %s yuan, so that the rider can buy them",
                cost.yuan(),
                cost.minus(errand.goodsBudget()).yuan());
    }

    public static Notice askedToCancel(Errand errand, Caller starter, Duration within) {
        return to(
                starter,
                errand,
                "cancel_asked",
                "%s的顾客请求取消。请在 %s 分钟内同意或拒绝",
                "%shas a request to cancel from its customer. Please agree or decline within %s minutes",
                dayNo(errand),
                within.toMinutes());
    }

    public static List<Notice> notCancelled(Errand errand, Actor by) {
        return toOthers(errand, by, "cancel_declined", "未能取消，将继续配送", "is not cancelled, and will be delivered");
    }

    static List<Notice> resumed(Errand errand, Actor by) {
        return toOthers(errand, by, "resumed", "已由调度员核实，继续进行", "has been checked by a dispatcher and goes on");
    }

    /** For the merchant, if there is one. */
    static List<Notice> paid(Errand errand) {
        return Stream.ofNullable(errand.order().merchantId())
                .map(Caller::merchant)
                .map(merchant -> errand.kitchen().mustAccept()
                        ? to(
                                merchant,
                                errand,
                                "paid",
                                "%s已支付，请在 %s 前接单",
                                "%sis paid: please accept it by %s",
                                dayNo(errand),
                                errand.timetable().show(errand.order().deadline(), "HH:mm"))
                        : to(merchant, errand, "paid", "%s已支付，请备货", "%sis paid: please prepare it", dayNo(errand)))
                .toList();
    }

    static List<Notice> itemRefunded(Errand errand, Actor by, String name, int quantity, Fen refund) {
        return toOthers(
                errand,
                by,
                "item_refunded",
                "的 %s ×%s 已售完，将退款 %s 元",
                "will come without %s ×%s, which has run out. %s yuan will be refunded",
                name,
                quantity,
                refund.yuan());
    }

    static Notice acceptedByMerchant(Errand errand) {
        return toCustomer(errand, "merchant_accepted", "商家已接单", "is accepted by the merchant");
    }

    static Notice ready(Errand errand, Id rider) {
        return to(Caller.courier(rider), errand, "ready", "%s已出餐，请来取", "%sis ready to be picked up", dayNo(errand));
    }

    private static String dayNo(Errand errand) {
        return errand.kitchen().dayNo() == null ? "" : "#" + errand.kitchen().dayNo() + " ";
    }

    static Notice accepted(Errand errand) {
        return toCustomer(errand, "accepted", "已有骑手接单", "has a rider");
    }

    static Notice takenAway(Errand errand) {
        return to(Caller.courier(errand.order().assignee()), errand, "released", "已不再由您配送", "is no longer yours");
    }

    static Notice released(Errand errand) {
        return toCustomer(errand, "released", "正在重新寻找骑手", "is looking for another rider");
    }

    static Notice picked(Errand errand) {
        return toCustomer(errand, "picked", "已取件，正在配送", "is picked up and on its way");
    }

    static Notice unreachable(Errand errand, @Nullable String storagePlace) {
        return storagePlace == null
                ? toCustomer(errand, "unreachable", "的骑手联系不上您，请留意来电", "is waiting: the rider cannot reach you")
                : toCustomer(
                        errand,
                        "unreachable",
                        "的骑手联系不上您，包裹暂存于：%s",
                        "is waiting: the rider cannot reach you and has left it at %s",
                        storagePlace);
    }

    static Notice delivered(Errand errand) {
        return toCustomer(
                errand,
                "delivered",
                "已送达 %s",
                "has been delivered to %s",
                errand.consignment().building().spoken());
    }

    static Notice earned(Errand errand, Fen earning) {
        return to(
                Caller.courier(errand.order().assignee()),
                errand,
                "completed",
                "已结算，收入 %s 元",
                "is settled: you earned %s yuan",
                earning.yuan());
    }

    static List<Notice> rescheduled(Errand errand, Actor by, Instant appointment) {
        String time = errand.timetable().show(appointment, "MM-dd HH:mm");
        return toOthers(errand, by, "rescheduled", "已改约至 %s", "is rescheduled to %s", time);
    }

    static List<Notice> corrected(Errand errand, Actor by, Consignment consignment) {
        return toOthers(errand, by, "corrected", "的信息已更正：%s", "has corrected details: %s", consignment.summary());
    }

    static List<Notice> ended(
            Errand errand, OrderStatus ending, Actor by, @Nullable String reason, Settlement settlement) {
        Fen refund = settlement.refund();
        Bilingual cancelled = settlement.shares().stream()
                .filter(share -> share.kind() == EntryKind.CANCEL_FEE)
                .findAny()
                .map(fee -> new Bilingual("已取消，取消费 %s 元归骑手", "is cancelled, with a fee of %s yuan for the rider")
                        .with(fee.amount().yuan()))
                .orElse(cancelled(errand, by, reason));
        Bilingual what = ending == OrderStatus.CANCELLED ? cancelled : new Bilingual("已因故终止", "has failed");
        String type = ending.name().toLowerCase(Locale.ROOT);
        Notice customer = refund.isZero()
                ? toCustomer(errand, type, "%s", "%s", what)
                : toCustomer(errand, type, "%s，将退款 %s 元", "%s; %s yuan will be refunded", what, refund.yuan());
        return errand.order()
                .parties()
                .map(party -> party.equals(customer.recipient()) ? customer : to(party, errand, type, "%s", "%s", what))
                .toList();
    }

    private static Bilingual cancelled(Errand errand, Actor by, @Nullable String reason) {
        if (by instanceof Caller sender && sender.role() == Role.MERCHANT) {
            return reason == null
                    ? new Bilingual("已被商家取消", "is cancelled by the merchant")
                    : new Bilingual("已被商家取消（%s）", "is cancelled by the merchant (%s)").with(reason);
        }
        return by == Actor.Unattended.DEADLINE
                        && errand.order().status() == OrderStatus.PAID
                        && errand.kitchen().mustAccept()
                ? new Bilingual("商家未及时接单，已取消", "is cancelled, since the merchant did not accept it in time")
                : new Bilingual("已取消", "is cancelled");
    }

    private static List<Notice> toOthers(
            Errand errand, Actor by, String type, String zh, String en, Object... arguments) {
        return errand.order()
                .parties()
                .filter(person -> !person.equals(by))
                .map(person -> to(person, errand, type, zh, en, arguments))
                .toList();
    }

    private static Notice toCustomer(Errand errand, String type, String zh, String en, Object... arguments) {
        return to(errand.order().customer(), errand, type, zh, en, arguments);
    }

    private static Notice to(Caller person, Errand errand, String type, String zh, String en, Object... arguments) {
        return Notice.about(errand.order(), person, type, new Bilingual(zh, en).with(arguments));
    }
}
