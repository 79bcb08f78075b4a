package dev.baton.errand.rules;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Actor;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.errand.Errand;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Who may cancel an errand, ask for that, or answer the request. Each method gives the reason why not. */
public final class CancelRules {
    private static final Duration COOKED_AHEAD = Duration.ofMinutes(30);

    private CancelRules() {}

    public static Optional<Refusal> againstCancelling(Errand errand, Actor by, Instant now) {
        if (errand.order().customer().equals(by)) {
            return errand.startedBy(now)
                    .map(starter -> Code.ALREADY_STARTED.because(
                            "%s，不能直接取消%s",
                            "%s, so you cannot cancel directly%s",
                            starter.role() == Role.MERCHANT
                                    ? new Bilingual("商家已开始备餐", "The merchant has started on it")
                                    : new Bilingual("骑手已去购买", "The rider has set off to buy it"),
                            errand.cancelRequest() == null ? new Bilingual("，请申请取消", ". Ask to cancel instead") : ""));
        }
        return by instanceof Caller rider
                        && rider.role() == Role.COURIER
                        && againstAnswering(errand, rider).isPresent()
                ? Optional.of(Code.FORBIDDEN.because(
                        "骑手只能在顾客申请取消代买订单时取消", "A rider may cancel only a purchase whose customer has asked for that"))
                : Optional.empty();
    }

    /** Moving a cooked meal to a time when no rider is out would cancel it at the platform's expense. */
    public static Optional<Refusal> againstRescheduling(Errand errand, Actor by, Instant now) {
        Instant wanted = requireNonNullElse(errand.consignment().appointmentAt(), now);
        return errand.startedBy(now)
                .filter(starter -> starter.role() == Role.MERCHANT
                        && errand.order().customer().equals(by)
                        && wanted.isBefore(now.plus(COOKED_AHEAD)))
                .map(merchant -> Code.ALREADY_STARTED.because(
                        "商家已开始备餐，改约请联系调度员", "The merchant has started on it. Ask a dispatcher to move it"));
    }

    public static Optional<Refusal> againstAsking(Errand errand, Instant now) {
        return errand.startedBy(now).isPresent()
                ? Optional.empty()
                : Optional.of(Code.OUT_OF_ORDER.because(
                        "还没有人开始准备，可以直接取消", "Nobody has started on it, so you can simply cancel it"));
    }

    public static Optional<Refusal> againstAnswering(Errand errand, Caller by) {
        if (by.role() == Role.COURIER && errand.order().merchantId() != null) {
            return Optional.of(Code.FORBIDDEN.because(
                    "外卖订单的取消申请由商家答复", "The merchant answers a request to cancel a takeaway order"));
        }
        return errand.isAskedToCancel()
                ? Optional.empty()
                : Optional.of(Code.OUT_OF_ORDER.because("该订单没有待答复的取消申请", "This order has no open request to cancel"));
    }
}
