package dev.baton.grab;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Ledger;
import dev.baton.order.Assignee;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Position;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Who may take an order. Rules are tried in this order, and the first that fails is the answer. */
@Component
public class Eligibility {

    private record Rule(Code code, boolean bindsDispatchers, Predicate<Courier> holds, String zh, String en) {}

    /** A dispatcher who assigns an order has spoken to the courier, so the two rules about being online are skipped. */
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

    private final GrabLimits limits;
    private final Clock clock;
    private final Ledger ledger;

    Eligibility(GrabLimits limits, Clock clock, Ledger ledger) {
        this.limits = limits;
        this.clock = clock;
        this.ledger = ledger;
    }

    /** Whether the courier may take orders, of this campus or else rides. */
    public static boolean serves(Courier courier, @Nullable Id campusId) {
        return refusalFor(courier, false)
                .or(() -> campusId == null
                        ? refusalToDrive(courier)
                        : refusalFor(courier, new ServiceRange.OnCampus(campusId, false)))
                .isEmpty();
    }

    /** Whether a dispatcher could give this courier any order. */
    public static boolean mayWork(Courier courier) {
        return refusalFor(courier, true).isEmpty();
    }

    /** Why this assignment cannot be made, capacity aside. */
    public Optional<Refusal> refusalFor(Courier courier, ServiceRange range, Assignee assignee) {
        return refusalFor(courier, assignee.byDispatcher())
                .or(() -> refusalFor(courier, range))
                .or(() -> range.purchase() && !assignee.hasTheParcel() ? refusalToBuy(courier) : Optional.empty());
    }

    /** Why this courier may take no order at all. */
    static Optional<Refusal> refusalFor(Courier courier, boolean byDispatcher) {
        return RULES.stream()
                .filter(rule -> (rule.bindsDispatchers() || !byDispatcher)
                        && !rule.holds().test(courier))
                .findFirst()
                .map(rule -> rule.code().because(rule.zh(), rule.en()));
    }

    /** Why this courier may take no order in this service range, even if a dispatcher assigns it. */
    static Optional<Refusal> refusalFor(Courier courier, ServiceRange range) {
        if (!(range instanceof ServiceRange.OnCampus campus)) {
            return refusalToDrive(courier);
        }
        return unless(
                        campus.campusId().equals(courier.campusId()),
                        Code.WRONG_CAMPUS,
                        "该订单属于其他校区",
                        "This order is on another campus")
                .or(() -> unless(
                        courier.kind() == Courier.Kind.RIDER,
                        Code.NOT_OFFERED,
                        "跑腿订单只派给骑手",
                        "Errands are offered to riders only"));
    }

    static Optional<Refusal> refusalToDrive(Courier courier) {
        return unless(
                courier.kind() == Courier.Kind.DRIVER,
                Code.NOT_OFFERED,
                "代驾订单只派给司机",
                "Rides are offered to drivers only");
    }

    /** Why this courier may not take this listing at its present stage. */
    Optional<Refusal> refusalFor(Courier courier, ListingTable.Listed listed) {
        return refusalFor(courier, listed.range())
                .or(() -> listed.range() instanceof ServiceRange.Around around
                        ? refusalFor(courier, around, listed.stage())
                        : Optional.empty());
    }

    private Optional<Refusal> refusalFor(Courier driver, ServiceRange.Around ride, @Nullable OfferStage stage) {
        Integer meters = positionOf(driver).map(ride.point()::metersTo).orElse(null);
        if (meters == null) {
            return Optional.of(
                    Code.OUT_OF_RANGE.because("您的位置已过期，请重新定位", "Your position is out of date; report it again"));
        }
        boolean offered = stage == OfferStage.POOL
                || driver.id().equals(ride.preferred())
                || (stage == OfferStage.NEARBY && meters <= limits.nearbyMeters());
        return unless(meters <= limits.poolMeters(), Code.OUT_OF_RANGE, "该订单离您太远", "This order is too far from you")
                .or(() -> unless(
                        offered, Code.NOT_OFFERED, "该订单正优先派给其他司机", "This order is on offer to other drivers first"));
    }

    /** The courier's last reported position. Empty if there is none or it is too old. */
    Optional<Position> positionOf(Courier courier) {
        return Optional.ofNullable(courier.lastSeen())
                .filter(seen -> seen.at().plus(limits.positionFreshFor()).isAfter(clock.instant()))
                .map(Courier.Sighting::position);
    }

    /** Whoever owes money must not be trusted with more of a customer's. */
    Optional<Refusal> refusalToBuy(Courier rider) {
        return unless(
                inDebtAmong(List.of(rider.id())).isEmpty(),
                Code.WALLET_IN_DEBT,
                "钱包有欠款，还清之前不能接代买订单",
                "The wallet is in debt, so no purchase can be taken until that is cleared");
    }

    Set<Id> inDebtAmong(List<Id> riderIds) {
        return ledger.inDebtAmong(riderIds.stream().map(Caller::courier).toList()).stream()
                .map(Caller::subject)
                .collect(Collectors.toSet());
    }

    /** Whoever takes an order sees its phone, so taking and dropping orders must not be a way to collect them. */
    Optional<Refusal> refusalFor(Courier courier, AssignmentTable.Load load) {
        if (limits.releasesADay() > 0 && load.droppedInADay() >= limits.releasesADay()) {
            return Optional.of(Code.TOO_MANY_RELEASES.because(
                    "24 小时内已退回或超时 %s 单，暂时只能由调度员派单",
                    "You have given back or let lapse %s orders in 24 hours. For now only a dispatcher can give you one",
                    load.droppedInADay()));
        }
        return load.held() < courier.capacity() ? Optional.empty() : Optional.of(busy(courier));
    }

    private static Optional<Refusal> unless(boolean holds, Code code, String zh, String en) {
        return holds ? Optional.empty() : Optional.of(code.because(zh, en));
    }

    static Refusal busy(Courier courier) {
        return Code.COURIER_BUSY.because(
                "手上的订单已满（最多 %s 单）", "No room for another order (at most %s at once)", courier.capacity());
    }
}
