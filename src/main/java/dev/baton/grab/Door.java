package dev.baton.grab;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.courier.Courier;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Who may take an order. Rules are tried in this order, and the first that fails is the answer. */
final class Door {

    private record Rule(Code code, boolean bindsDispatchers, Predicate<Courier> holds, String zh, String en) {}

    /** A dispatcher has spoken to the courier, so what the courier's app says does not bind them. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    Code.COURIER_DISABLED,
                    true,
                    Courier::enabled,
                    "账号已停用，请联系管理员",
                    "This account is disabled; ask an admin"),
            new Rule(Code.COURIER_OFFLINE, false, Courier::online, "尚未上线，请先开始接单", "You are offline; go online first"),
            new Rule(
                    Code.COURIER_NOT_APPROVED, true, Courier::approved, "资料尚未通过审核", "This courier is not approved yet"),
            new Rule(
                    Code.ONLINE_ORDERS_OFF,
                    false,
                    Courier::takesOnlineOrders,
                    "未开通线上接单",
                    "Online orders are switched off for you"),
            new Rule(
                    Code.ACCOUNT_BLOCKED,
                    true,
                    courier -> !courier.accountBlocked(),
                    "账户已冻结，请联系管理员",
                    "This account is blocked; ask an admin"));

    private Door() {}

    /** Why this courier may take no order at all. */
    static Optional<Refusal> bars(Courier courier, boolean byDispatcher) {
        return RULES.stream()
                .filter(rule -> (rule.bindsDispatchers() || !byDispatcher)
                        && !rule.holds().test(courier))
                .findFirst()
                .map(rule -> rule.code().because(rule.zh(), rule.en()));
    }

    static void admit(Courier courier, boolean byDispatcher, Id campusId) {
        bars(courier, byDispatcher).ifPresent(refusal -> {
            throw refusal;
        });
        if (!campusId.equals(courier.campusId())) {
            throw Code.WRONG_CAMPUS.because("该订单属于其他校区", "This order is on another campus");
        }
        if (courier.kind() != Courier.Kind.RIDER) {
            throw Code.NOT_OFFERED.because("跑腿订单只派给骑手", "Errands are offered to riders only");
        }
    }
}
